SELECT project, coalesce(stalest_source, '') AS source, extract(epoch FROM now() - last_good_load_at)::float8 AS seconds
FROM changelog.bi_freshness
WHERE @project::text IN ('', project)
ORDER BY project
