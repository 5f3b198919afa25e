-- What --max-age objects to. An empty project stands for all.
SELECT format('--max-age: %s is stale: ', project) || CASE
    WHEN last_good_load_at IS NULL
        THEN 'no load of a changelog has succeeded; if the name is a slip, remove it with: changelogdb forget --project ' || project
    ELSE format('the last good load was %s ago, going by %s', date_trunc('second', now() - last_good_load_at), stalest_source)
END
FROM changelog.bi_freshness
WHERE @project::text IN ('', project) AND (last_good_load_at IS NULL OR now() - last_good_load_at > @max_age::interval)
ORDER BY project
