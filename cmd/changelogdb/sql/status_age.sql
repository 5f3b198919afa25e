SELECT extract(epoch FROM now() - max(finished_at))::float8
FROM changelog.loads
WHERE command = 'load' AND status = 'ok' AND $1::text IN ('', project)
