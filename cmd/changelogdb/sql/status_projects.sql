-- $1 is a project, or empty for all.
SELECT
    f.project,
    (SELECT count(*) FROM changelog.versions WHERE project_id = p.id) AS releases,
    (SELECT version FROM changelog.versions WHERE project_id = p.id ORDER BY version_order DESC LIMIT 1) AS newest_release,
    (SELECT count(*) FROM changelog.entries WHERE project_id = p.id) AS entries,
    (SELECT count(*) FROM changelog.changes WHERE project_id = p.id) AS changes,
    date_trunc('second', f.last_good_load_at) AS last_good_load_at,
    date_trunc('second', f.last_load_at) AS last_load_at,
    f.last_load_status, f.entries_added, f.entries_updated, f.entries_removed, f.message,
    (
        SELECT coalesce(json_agg(s), '[]') FROM (
            SELECT source, kind, to_char(last_good_check_at, 'YYYY-MM-DD"T"HH24:MI:SS"Z"') AS last_good_check_at, trouble
            FROM changelog.source_troubles(f.project) AS c
            ORDER BY c.last_good_check_at NULLS FIRST, kind, length(source), source COLLATE "C", source_id
        ) AS s
    ) AS sources,
    p.history
FROM changelog.bi_freshness f
LEFT JOIN changelog.projects p ON p.name = f.project
WHERE $1::text IN ('', f.project)
ORDER BY f.project
