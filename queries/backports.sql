-- Which releases have this change?
--
-- One row for each release that lists it, with the PRs and the wording there.
-- linked_by says why the note is in the change: it is the original, or is linked
-- to that by its pr, by equal wording, or by similar-wording.
--
-- Near matches follow, marked "not linked": up to five other changes, in minors that
-- do not list this one, with a near PR and most of its words. Judge them by reading.
--
-- param: pr pr required: The number of the original PR or of any backport.
-- param: linked flag: Leave out the near matches.
-- example: changelogdb query backports --pr 122815
WITH listed AS MATERIALIZED (
    SELECT e.id, e.change_id, e.search, v.minor, v.is_patch, pr.number, pr.repository
    FROM changelog.entries e
    LEFT JOIN changelog.versions v ON v.id = e.version_id
    LEFT JOIN changelog.entry_prs pr ON pr.entry_id = e.id AND pr.position = 1
    WHERE e.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND e.change_id IN (
        SELECT e.change_id FROM changelog.entry_prs JOIN changelog.entries e ON e.id = entry_id WHERE number = @pr
    )
), wordings AS MATERIALIZED (
    SELECT DISTINCT tsvector_to_array(search) AS words FROM listed
), nearby AS MATERIALIZED (
    SELECT e.id, e.change_id, e.search, abs(pr.number - @pr) AS distance
    FROM changelog.entry_prs pr
    -- The offset keeps this a look-up for each near PR, in place of a scan of the project's entries.
    CROSS JOIN LATERAL (SELECT id, change_id, version_id, search FROM changelog.entries WHERE id = pr.entry_id OFFSET 0) AS e
    JOIN changelog.versions v ON v.id = e.version_id
    WHERE NOT @linked AND pr.position = 1 AND pr.number BETWEEN @pr::bigint - 4000 AND @pr::bigint + 4000
        AND pr.repository = ANY (ARRAY(SELECT DISTINCT repository FROM listed))
        AND v.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND (v.is_patch OR (SELECT bool_and(is_patch) FROM listed))
), near_matches AS (
    SELECT n.change_id
    FROM nearby n
    CROSS JOIN wordings w
    CROSS JOIN LATERAL (
        SELECT length(n.search) - length(ts_delete(n.search, w.words)) AS shared, least(length(n.search), cardinality(w.words)) AS shorter
    ) AS words
    WHERE shared >= 3 AND shared >= 0.6 * shorter AND NOT EXISTS (
        SELECT FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id
        WHERE e.change_id = n.change_id AND v.minor IN (SELECT minor FROM listed)
    )
    GROUP BY n.change_id
    ORDER BY max(shared::real / nullif(shorter, 0)) DESC, min(n.distance), (SELECT prs FROM changelog.changes WHERE id = n.change_id)
    LIMIT 5
), shown AS (
    SELECT id AS entry_id, true AS is_linked FROM listed
    UNION ALL
    SELECT id, false FROM changelog.entries WHERE change_id IN (TABLE near_matches)
)
SELECT version AS release, released_on, prs, authors, text, CASE WHEN is_linked THEN linked_by ELSE 'not linked' END AS linked_by
FROM shown JOIN changelog.entry_details USING (entry_id)
ORDER BY is_linked DESC, version_order, prs, text COLLATE "C";

-- notice when empty: No rows must not read as "not backported".
SELECT format('No note that is loaded credits #%s. A PR with no release note is in no changelog.', @pr);
