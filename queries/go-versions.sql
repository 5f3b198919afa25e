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
), notes AS (
    SELECT
        version_id, go_version,
        rank() OVER (PARTITION BY version_id ORDER BY (SELECT max(number) FROM changelog.entry_prs WHERE entry_id = e.id) DESC NULLS LAST) AS recency
    FROM changelog.entries e
    WHERE project_id = (SELECT id FROM project) AND go_version IS NOT NULL
), last_notes AS (
    SELECT version_id, array_agg(DISTINCT go_version) AS go_versions FROM notes WHERE recency = 1 GROUP BY version_id
), stated AS MATERIALIZED (
    SELECT v.version, v.version_order, v.earliest_date, CASE
        WHEN cardinality(go_versions) = 1 THEN go_versions[1]
        ELSE (SELECT go FROM unnest(go_versions) AS go ORDER BY changelog.semver_key(go) DESC, go LIMIT 1)
    END AS go_version
    FROM last_notes JOIN changelog.versions v ON v.id = version_id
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
WHERE NOT v.is_prerelease AND (@minor IS NULL OR v.minor = @minor) AND EXISTS (TABLE stated)
ORDER BY v.version_order DESC;

-- notice when empty: Not every project is written in Go, or says which.
SELECT 'No loaded note of this project says which Go builds it.'
WHERE NOT EXISTS (
    SELECT FROM changelog.entries WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND go_version IS NOT NULL
);
