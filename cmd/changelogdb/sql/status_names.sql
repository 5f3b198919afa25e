SELECT project FROM changelog.bi_freshness ORDER BY project
