-- Which Go built each release?
--
-- As far as the notes say: what the latest release that it contains states. Of
-- several notes there, the latest PR wins, since a newer Go is sometimes reverted.
-- An update or a revert with no note is missed, so an old stated_in, or a release
-- candidate of Go, is weak.
--
-- param: minor minor: Only this minor.
-- example: changelogdb query go-versions --minor 1.30
WITH project AS (
    SELECT id, history FROM changelog.projects WHERE name = @project
), stated AS MATERIALIZED (
    SELECT DISTINCT ON (v.version_order) v.version, v.version_order, v.earliest_date, e.go_version
    FROM changelog.entries e
    JOIN changelog.versions v ON v.id = e.version_id
    WHERE e.project_id = (SELECT id FROM project) AND e.go_version IS NOT NULL
    ORDER BY
        v.version_order, (SELECT max(number) FROM changelog.entry_prs WHERE entry_id = e.id) DESC NULLS LAST,
        changelog.semver_key(e.go_version) DESC, e.go_version
)
SELECT v.version AS release, v.released_on, s.go_version, s.version AS stated_in
FROM project p
JOIN changelog.versions v ON v.project_id = p.id
LEFT JOIN LATERAL (
    SELECT * FROM stated
    WHERE changelog.contains(p.history, v.version_order, v.latest_date, stated.version_order, stated.earliest_date)
    ORDER BY stated.version_order DESC
    LIMIT 1
) AS s ON true
WHERE NOT v.is_prerelease AND (@minor IS NULL OR v.minor = @minor)
ORDER BY v.version_order DESC;
