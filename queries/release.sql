-- What is in one release?
--
-- A summary, the CVEs that it fixes, and then each change that it lists, the most
-- pressing first. A notice is prose, such as a warning not to use the release.
-- A change has one topic, so is_regression also marks a regression that requires action.
--
-- param: release release required: The release.
-- example: changelogdb query release --release 1.30.6
WITH release AS (
    SELECT * FROM changelog.versions
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND version = @release
), listed AS (
    SELECT DISTINCT ON (c.id) c.prs, e.text, e.kind, c.is_regression, CASE
        WHEN c.action_required THEN 'action required'
        WHEN c.prs = '{}' AND e.kind = 'other' AND (e.section = '' OR e.section LIKE 'Downloads%') THEN 'notice'
        WHEN c.is_regression THEN 'regression'
        WHEN c.deprecates THEN 'deprecation'
        ELSE e.kind::text
    END AS topic
    FROM changelog.entries e
    JOIN changelog.changes c ON c.id = e.change_id
    WHERE e.version_id = (SELECT id FROM release)
    ORDER BY c.id, e.line_offset
), topics (names) AS (
    VALUES ('{release,changes,modules,notice,cve,security,action required,known-issue,regression,theme,deprecation,api-change,feature,bug}'::text[])
), counts AS (
    SELECT topic, count(*) AS n FROM listed GROUP BY topic
)
SELECT topic, prs, text, is_regression
FROM topics, (
    SELECT 'release' AS topic, '{}'::int[] AS prs,
        concat(version, ', released on ' || released_on, ', with notes since ' || base_version, CASE WHEN is_yanked THEN ', and later yanked' END) AS text,
        false AS is_regression
    FROM release
    UNION ALL
    SELECT 'changes', '{}', concat(coalesce(sum(n), 0), ' in all', ': ' || string_agg(n || ' ' || topic, ', ' ORDER BY n DESC, topic COLLATE "C")), false
    FROM counts
    UNION ALL
    SELECT 'modules', '{}', count(*) || ' added, changed or removed', false
    FROM changelog.dependency_changes WHERE version_id = (SELECT id FROM release) HAVING count(*) > 0
    UNION ALL
    SELECT 'cve', '{}', concat(cve, ' (' || rating || ')', CASE WHEN rating IS NOT NULL OR evidence <> 'note' THEN ': ' || title END), false
    FROM changelog.bi_cve_releases
    WHERE project = @project AND version_order = (SELECT version_order FROM release)
        AND cve = ANY (ARRAY(SELECT cve FROM changelog.stored_cve_fixes JOIN release USING (project_id, version_order))) -- or the view dates them all
    UNION ALL
    SELECT topic, prs, text, is_regression FROM listed
) AS glance
ORDER BY array_position(names, topic), topic COLLATE "C", prs, text COLLATE "C";
