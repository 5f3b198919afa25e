-- A load that could fetch none of its sources ends with warnings only, but has checked nothing.
SELECT extract(epoch FROM now() - max(finished_at))::float8
FROM changelog.loads
WHERE command = 'load' AND status = 'ok' AND source_ids <> '{}' AND $1::text IN ('', project)
