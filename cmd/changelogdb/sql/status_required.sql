-- An empty project stands for all. A source with no id has only ever failed.
SELECT
    f.project, required.kind, count(c.source_id) > 0 AS is_loaded,
    extract(epoch FROM now() - max(c.last_good_check_at))::float8 AS seconds
FROM changelog.bi_freshness f
CROSS JOIN unnest(@kinds::text[]) AS required (kind)
LEFT JOIN changelog.source_checks(f.project) AS c ON c.kind = required.kind
WHERE @project::text IN ('', f.project)
GROUP BY f.project, required.kind
ORDER BY f.project, required.kind
