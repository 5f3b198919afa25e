-- A small run leaves the statistics true, so it may look its rows up, and need not read every project's. See begin.sql.
SELECT set_config('enable_nestloop', 'on', true)
WHERE (SELECT count(*) FROM plan) + (SELECT count(*) FROM regrouped) + (SELECT count(*) FROM staged_facts) <= 4000
    AND NOT EXISTS (SELECT FROM concluded_again)
    AND NOT EXISTS (SELECT FROM forgotten_sources);
