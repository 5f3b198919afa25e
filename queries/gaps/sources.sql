-- What an answer rests on, for a report.
SELECT project, kind, source, date_trunc('second', last_good_check_at) AS last_good_check_at,
    floor(extract(epoch FROM now() - last_good_check_at))::bigint AS age_seconds, trouble
FROM (
    SELECT p.name AS project, c.kind, c.source, c.source_id, c.last_good_check_at, c.trouble
    FROM changelog.projects p, changelog.source_checks(p.name) AS c
    WHERE @project::text IN (p.name, 'all')
    UNION ALL
    SELECT 'fleet', 'fleet', location, file_id, last_good_check_at, trouble FROM changelog.fleet_file_checks() WHERE @with_fleet::boolean
) AS sources
ORDER BY kind <> 'fleet', project, kind, length(source), source COLLATE "C", source_id
