-- A fleet file of 500 clusters. Each runs one of the 20 newest releases of each of ten projects, and every tenth accepts a CVE.
WITH projects AS (
    SELECT p.id, p.name FROM changelog.projects p
    ORDER BY p.name <> 'kubernetes/kubernetes', (SELECT count(*) FROM changelog.advisories WHERE project_id = p.id) DESC, p.name
    LIMIT 10
), releases AS (
    SELECT name, ARRAY(SELECT version FROM changelog.versions WHERE project_id = projects.id AND NOT is_prerelease ORDER BY version_order DESC LIMIT 20) AS newest
    FROM projects
), clusters AS (
    SELECT n, jsonb_object_agg(name, newest[1 + abs(hashtext(name || n)) % cardinality(newest)]) AS runs FROM generate_series(1, 500) AS n, releases GROUP BY n
)
SELECT jsonb_build_object('clusters', jsonb_agg(jsonb_build_object(
    'name', 'cluster-' || n, 'runs', runs,
    'accept', CASE WHEN n % 10 = 0 THEN '[{"id": "CVE-2025-5187", "reason": "timing"}]'::jsonb ELSE '[]' END
) ORDER BY n))
FROM clusters
