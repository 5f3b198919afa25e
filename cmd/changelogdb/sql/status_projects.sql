-- $1 is a project, or empty for all. One whose every load failed is shown too.
WITH last_loads AS (
    SELECT DISTINCT ON (project) project, status, finished_at, entries_added, entries_updated, entries_removed, message
    FROM changelog.loads
    WHERE command = 'load' AND $1::text IN ('', project)
    ORDER BY project, finished_at DESC
)
SELECT
    l.project,
    (SELECT count(*) FROM changelog.versions WHERE project_id = p.id) AS releases,
    (SELECT version FROM changelog.versions WHERE project_id = p.id ORDER BY version_order DESC LIMIT 1) AS newest_release,
    (SELECT count(*) FROM changelog.entries WHERE project_id = p.id) AS entries,
    (SELECT count(*) FROM changelog.changes WHERE project_id = p.id) AS changes,
    date_trunc('second', good.finished_at) AS last_good_load_at,
    date_trunc('second', l.finished_at) AS last_load_at,
    l.status AS last_load_status,
    l.entries_added, l.entries_updated, l.entries_removed, l.message
FROM last_loads l
LEFT JOIN changelog.projects p ON p.name = l.project
CROSS JOIN LATERAL (
    SELECT max(finished_at) AS finished_at FROM changelog.loads
    WHERE project = l.project AND command = 'load' AND status = 'ok' AND source_ids <> '{}'
) AS good
WHERE p.id IS NOT NULL OR l.status <> 'ok'
ORDER BY l.project
