-- What an answer rests on, for a report.
SELECT p.name AS project, c.kind, c.source, date_trunc('second', c.last_good_check_at) AS last_good_check_at,
    floor(extract(epoch FROM now() - c.last_good_check_at))::bigint AS age_seconds, c.trouble
FROM changelog.projects p, changelog.source_checks(p.name) AS c
WHERE @project::text IN (p.name, 'all')
ORDER BY p.name, c.kind, length(c.source), c.source COLLATE "C", c.source_id
