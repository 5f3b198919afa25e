-- $1 is a project, or empty for all. The longest unchecked come first.
SELECT p.name AS project, s.name AS source, s.kind, date_trunc('second', checked.finished_at) AS last_good_check_at
FROM changelog.sources s
JOIN changelog.projects p ON p.id = s.project_id
LEFT JOIN LATERAL (
    SELECT finished_at FROM changelog.loads WHERE id >= s.load_id AND s.id = ANY (source_ids) ORDER BY id DESC LIMIT 1
) AS checked ON true
WHERE $1::text IN ('', p.name)
ORDER BY p.name, checked.finished_at, s.kind, length(s.name), s.name, s.release
