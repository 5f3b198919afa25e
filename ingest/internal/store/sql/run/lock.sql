-- Takes the lock if it is free, and tells the server the run's deadline. 0 milliseconds is no limit.
SELECT pg_try_advisory_xact_lock(7163082334141770863) -- migrations take it too
FROM (SELECT least(@milliseconds_left::bigint, 2147483647) AS left_ms) AS run,
    set_config('statement_timeout', left_ms::text, true) AS each_statement,
    set_config('idle_in_transaction_session_timeout', left_ms::text, true) AS between_statements,
    set_config('application_name', CASE
        WHEN left_ms = 0 THEN 'changelogdb'
        ELSE 'changelogdb until ' || ceil(extract(epoch FROM clock_timestamp()) + left_ms / 1000.0)
    END, true) AS shown_to_waiting_runs
