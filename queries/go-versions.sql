-- Which Go built each release?
--
-- As far as the notes say: what the latest release that it contains states. Of
-- several notes there, the highest Go wins. An update or a revert with no note is
-- missed, so an old stated_in, or a release candidate of Go, is weak.
--
-- param: minor minor: Only this minor.
-- example: changelogdb query go-versions --minor 1.30
WITH stated AS MATERIALIZED (
    SELECT v.version, v.version_order, e.go_version
    FROM changelog.entries e
    JOIN changelog.versions v ON v.id = e.version_id
    WHERE e.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND e.go_version IS NOT NULL
), keys AS MATERIALIZED (
    SELECT go_version, changelog.semver_key(go_version) AS go_key FROM stated GROUP BY go_version
)
SELECT DISTINCT ON (v.version_order) v.version AS release, v.released_on, s.go_version, s.version AS stated_in
FROM changelog.versions v
LEFT JOIN (stated JOIN keys USING (go_version)) AS s ON changelog.contains(v.version_order, s.version_order)
WHERE v.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    AND NOT v.is_prerelease AND (@minor IS NULL OR v.minor = @minor)
ORDER BY v.version_order DESC, s.version_order DESC, s.go_key DESC, s.go_version;
