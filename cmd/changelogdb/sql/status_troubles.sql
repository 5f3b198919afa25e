SELECT f.project, c.source, c.kind, date_trunc('second', c.last_good_check_at) AS last_good_check_at, c.trouble
FROM changelog.bi_freshness f, changelog.source_troubles(f.project) AS c
WHERE $1::text IN ('', f.project) AND c.trouble IS NOT NULL
ORDER BY f.project, c.kind, length(c.source), c.source COLLATE "C"
