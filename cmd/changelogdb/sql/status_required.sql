-- An empty project stands for all.
SELECT
    f.project, required.kind, coalesce(h.checked_at IS NOT NULL OR h.stalest_source IS NOT NULL, false) AS is_loaded,
    coalesce(h.is_empty, true) AS is_empty, coalesce(h.empty_source, '') AS empty_source,
    coalesce(h.trouble, (SELECT min(t.trouble) FROM changelog.source_troubles(f.project) AS t WHERE t.kind = required.kind), '') AS trouble,
    coalesce(h.stalest_source, '') AS stalest_source, extract(epoch FROM now() - h.checked_at)::float8 AS seconds
FROM changelog.bi_freshness f
CROSS JOIN unnest(@kinds::text[]) AS required (kind)
LEFT JOIN changelog.source_health(f.project) AS h ON h.kind = changelog.kind_listed_by(required.kind)
WHERE @project::text IN ('', f.project)
ORDER BY f.project, required.kind
