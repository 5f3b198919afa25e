-- Which known CVEs and regressions does my release still have?
--
-- "fixed in a later patch" is what a later release of your minor fixes. A
-- regression is left out only if that release's note blames a patch after yours.
--
-- "no fix in this minor" is what only later minors fix: regressions introduced
-- in your release or before it, and CVEs, which may or may not apply to you.
-- Advisories list only the minors that were supported, so none is ruled out.
--
-- "named again later" is a CVE that you have a fix for, and that another change in
-- a later minor names too. Read that note: yours may have been partial.
--
-- An empty result is no all-clear. This knows only the changelogs that are
-- loaded: not CVEs that no note names, nor those fixed only in lower minors, nor
-- regressions that no label or note confirms, nor a later minor's regressions
-- whose notes blame no version. A note that names a CVE is taken as a fix for it.
--
-- param: release release required: The release you run.
-- param: patchable flag: Only what a later patch of your minor fixes.
-- example: changelogdb query exposure --release 1.28.11 --patchable --fail-on-rows
WITH cve_fixes AS (
    SELECT f.*, changelog.contains(changelog.version_order(@release), version_order) AS have
    FROM changelog.cve_fixes f
    WHERE project = @project
), open_cves AS (
    SELECT DISTINCT ON (cve) cve, version, minor, change_id
    FROM cve_fixes f
    WHERE version_order > changelog.version_order(@release) AND NOT EXISTS (
        -- A note may be about a partial fix, so it does not hide a different change that
        -- names the CVE. But what a patch of this minor has, a later minor's note only rewords.
        SELECT FROM cve_fixes had
        WHERE had.have AND had.cve = f.cve AND (
            had.evidence <> 'note' OR had.change_id = f.change_id
            OR f.minor <> changelog.minor(@release) AND had.version !~ '^v\d+\.\d+\.0'
        )
    )
    ORDER BY cve, minor <> changelog.minor(@release), version LIKE '%-%', version_order, change_id IS NULL,
        (SELECT prs FROM changelog.changes WHERE id = change_id)
), regression_fixes AS (
    SELECT
        c.id AS change_id, c.first_order, v.version, v.minor, v.version_order, v.is_prerelease, c.introduced_in,
        e.introduced_in AS blamed,
        bool_or(changelog.contains(changelog.version_order(@release), v.version_order)) OVER (PARTITION BY c.id) AS have
    FROM changelog.changes c
    JOIN changelog.entries e ON e.change_id = c.id
    JOIN changelog.versions v ON v.id = e.version_id
    WHERE c.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND c.regression_evidence IN ('label', 'text') AND c.last_order > changelog.version_order(@release)
), next_fixes AS (
    SELECT DISTINCT ON (change_id) *
    FROM regression_fixes
    WHERE NOT have AND version_order > changelog.version_order(@release)
    ORDER BY change_id, minor <> changelog.minor(@release), is_prerelease, version_order, blamed
), open_regressions AS (
    -- Without its last four digits, an order makes no difference between a release and its pre-releases.
    SELECT * FROM next_fixes
    WHERE CASE
        WHEN minor = changelog.minor(@release) THEN (
            changelog.minor(blamed) = minor AND changelog.version_order(blamed) / 10000 > changelog.version_order(@release) / 10000
        ) IS NOT TRUE
        -- If a lower minor needed the fix, the regression is older than this one.
        ELSE changelog.version_order(introduced_in) / 10000 <= changelog.version_order(@release) / 10000
            OR first_order < changelog.version_order(@release)
    END
), found AS (
    SELECT 'cve' AS type, o.minor, o.version, o.cve, a.rating, a.score, NULL AS introduced_in, o.change_id, a.title
    FROM open_cves o
    LEFT JOIN changelog.advisories a ON a.id = o.cve AND a.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    UNION ALL
    SELECT 'regression', minor, version, NULL, NULL, NULL,
        CASE WHEN minor = changelog.minor(@release) THEN coalesce(blamed, introduced_in) ELSE introduced_in END, change_id, NULL
    FROM open_regressions
)
SELECT
    f.type,
    CASE
        WHEN f.minor = changelog.minor(@release) THEN 'fixed in a later patch'
        WHEN f.cve IN (SELECT cve FROM cve_fixes WHERE have) THEN 'named again later'
        ELSE 'no fix in this minor'
    END AS status,
    f.version AS fixed_in, f.cve, f.rating, f.score, f.introduced_in, coalesce(c.prs, '{}') AS prs, coalesce(f.title, c.text) AS text
FROM found f
LEFT JOIN changelog.changes c ON c.id = f.change_id
WHERE f.minor = changelog.minor(@release) OR NOT @patchable
ORDER BY f.minor <> changelog.minor(@release), f.type, f.score DESC NULLS LAST, changelog.version_order(f.version), f.cve, c.prs, c.text COLLATE "C";
