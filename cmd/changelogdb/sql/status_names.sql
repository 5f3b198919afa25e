-- The projects that a typed name may mean. Freshness is worked out for no others.
SELECT project FROM changelog.bi_freshness WHERE @typed::text IN (project, split_part(project, '/', 2)) ORDER BY project
