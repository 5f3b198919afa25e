-- What --require objects to. An empty project stands for all, and max_age is NULL without that flag.
SELECT format('--require %s: %s %s', required.kind, f.project, problem)
FROM changelog.bi_freshness f
CROSS JOIN unnest(@kinds::text[]) AS required (kind)
LEFT JOIN changelog.source_health(f.project) AS h ON h.kind = changelog.kind_listed_by(required.kind)
CROSS JOIN LATERAL (
    SELECT coalesce(h.trouble, min(t.trouble)) AS trouble FROM changelog.source_troubles(f.project) AS t WHERE t.kind = required.kind
) AS failed
CROSS JOIN LATERAL (
    SELECT CASE
        WHEN h.checked_at IS NULL AND h.stalest_source IS NULL THEN 'has no source of that kind loaded'
        WHEN h.empty_source IS NOT NULL THEN format('has no record in %s; load a whole copy, or forget --source it', h.empty_source)
        WHEN h.is_empty IS NOT FALSE THEN 'has no record in any source of that kind'
        WHEN failed.trouble IS NOT NULL THEN 'has a source of that kind in trouble: ' || failed.trouble
        WHEN @max_age::interval IS NULL THEN NULL
        WHEN h.checked_at IS NULL THEN format('is stale: no good check of %s is on record', h.stalest_source)
        WHEN now() - h.checked_at > @max_age::interval THEN format(
            'is stale: the last good check of %s was %s ago; load it, or forget --source it',
            h.stalest_source, date_trunc('second', now() - h.checked_at))
    END AS problem
) AS judged
WHERE @project::text IN ('', f.project) AND problem IS NOT NULL
ORDER BY f.project, required.kind
