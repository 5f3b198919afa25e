-- A small run leaves the statistics true, so it may look its rows up, and need not read every project's.
-- It is small if it has few rows, or few beside those stored. The upper bound caps the cost of a wrong guess. See run/begin.sql.
SELECT set_config('enable_nestloop', 'on', true)
FROM (
    SELECT (SELECT count(*) FROM plan) + (SELECT count(*) FROM concluded_again) + (SELECT count(*) FROM regrouped) + (SELECT count(*) FROM staged_facts) AS rows
) AS this_run, (SELECT reltuples AS rows FROM pg_class WHERE oid = 'changelog.entries'::regclass) AS stored
WHERE this_run.rows <= least(greatest(4000, stored.rows / 10), 20000) AND NOT EXISTS (SELECT FROM forgotten_sources);
