-- Which patch of each minor fixes a CVE?
--
-- One row for each CVE and minor, newest CVE first. The evidence is a block about
-- the CVE in that release, the Fixed Versions list of a block elsewhere, an OSV
-- record, or only a note. A note that merely cites the CVE is no fix.
--
-- A minor that branched after the fix has no row. With --id, a CVE that has no fix
-- yet is one row with no minor, and an id that nothing names gives no row and says so.
--
-- project: one or all
-- param: id text: Only this CVE, by any of its ids.
-- param: minor minor: Only this minor.
-- needs: advisories
-- example: changelogdb query cves --id CVE-2024-5321
WITH asked AS (
    SELECT cve FROM changelog.cves_called(@project, ARRAY[@id]) WHERE @id IS NOT NULL
), fixes AS (
    SELECT * FROM changelog.bi_cve_first_fixes WHERE project = @project AND (@id IS NULL OR cve = ANY (ARRAY(TABLE asked)))
), answer AS (
    SELECT cve, minor, fixed_in, version_order, released_on, evidence, rating, score, title, 'fixed' AS status
    FROM fixes
    WHERE @minor IS NULL OR minor = @minor
    UNION ALL
    SELECT a.id, NULL, NULL, NULL, NULL, 'record', a.rating, a.score, a.title, CASE
        WHEN EXISTS (
            SELECT FROM changelog.advisory_ranges r WHERE (r.project_id, r.cve) = (a.project_id, a.id) AND coalesce(r.fixed, r.last_affected) IS NOT NULL
        ) THEN 'no fixed release named'
        ELSE 'no fix yet'
    END
    FROM changelog.advisories a JOIN changelog.projects p ON p.id = a.project_id
    WHERE p.name = @project AND a.id IN (TABLE asked) AND a.id NOT IN (SELECT cve FROM fixes)
)
SELECT cve, minor, fixed_in, released_on, evidence, rating, score, title AS text, status
FROM answer
-- The length puts CVE-2024-10220 above CVE-2024-9042.
ORDER BY cve NOT LIKE 'CVE-%', split_part(cve, '-', 2) COLLATE "C" DESC, length(cve) DESC, cve COLLATE "C" DESC, version_order;

-- notice when empty: Say why an id has no row.
WITH asked AS (
    SELECT p.id AS project_id, min(cve) AS id
    FROM changelog.projects p, changelog.cves_called(p.name, ARRAY[@id])
    WHERE p.name = @project AND @id IS NOT NULL
    GROUP BY p.id
)
SELECT CASE
    WHEN EXISTS (SELECT FROM changelog.stored_cve_fixes WHERE project_id = asked.project_id AND cve = asked.id) THEN (
        SELECT CASE status
            WHEN 'inherited' THEN format('%s branched after %s was fixed, so it has the fix from %s on.', minor, cve, fixed_in)
            WHEN 'no fix' THEN format('%s has %s, and no fix for it. Leave out --minor to see which minors have one.', minor, cve)
            ELSE format('No source says that %s has %s.', minor, cve)
        END
        FROM changelog.cves_by_minor(@project, @minor) WHERE @minor IS NOT NULL AND cve = asked.id
    )
    WHEN EXISTS (
        SELECT FROM changelog.source_advisories a JOIN changelog.sources s ON s.id = a.source_id, unnest(a.cves || a.aliases) AS known
        WHERE s.project_id = asked.project_id AND a.is_withdrawn AND upper(known) = upper(asked.id)
    ) THEN format('The advisory for %s was withdrawn.', asked.id)
    WHEN EXISTS (
        SELECT FROM changelog.mentions m JOIN changelog.entries e ON e.id = m.entry_id
        WHERE m.type = 'cve' AND m.name = asked.id AND e.project_id = asked.project_id
    ) THEN format('Notes mention %s, but none fixes it, and no advisory is about it.', asked.id)
    ELSE format('%s is unknown: no note or advisory that is loaded names it. That does not show that you are safe from it.', asked.id)
END
FROM asked;

-- notice: The list is of fixes, so it leaves these out.
SELECT format('No release is named as fixing these, so they have no row: %s.', string_agg(a.id, ', ' ORDER BY a.id))
FROM changelog.advisories a JOIN changelog.projects p ON p.id = a.project_id
WHERE p.name = @project AND @id IS NULL AND a.fixed_in = '{}'
    AND NOT EXISTS (SELECT FROM changelog.stored_cve_fixes WHERE (project_id, cve) = (p.id, a.id))
HAVING count(*) > 0;

-- notice: Many CVEs are in no changelog.
SELECT changelog.no_advisory_notice(@project);

-- gap newer-release, stale: A patch that is not loaded may fix more.
SELECT gap, message FROM changelog.patch_gaps(@project, 'v' || @minor || '.0') WHERE @minor IS NOT NULL;
