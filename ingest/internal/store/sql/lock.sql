-- $1 is the milliseconds that the run has left, or 0 for no limit.
-- Settings are local to the transaction, so they are safe behind PgBouncer.
SELECT pg_try_advisory_xact_lock(7163082334141770863) -- migrations take it too
FROM (SELECT least($1::bigint, 2147483647) AS left_ms) AS run,
    set_config('statement_timeout', left_ms::text, true) AS a,
    set_config('idle_in_transaction_session_timeout', left_ms::text, true) AS b,
    set_config('application_name', CASE WHEN left_ms = 0 THEN 'changelogdb' ELSE
        'changelogdb until ' || ceil(extract(epoch FROM clock_timestamp()) + left_ms / 1000.0) END, true) AS c,
    set_config('work_mem', '64MB', true) AS d,
    set_config('jit', 'off', true) AS e,
    set_config('default_statistics_target', '20', true) AS f,
    -- Statistics lag behind a transaction that fills the tables, and one wrong
    -- guess of "one row" makes a nested loop quadratic. Hash joins are always linear.
    set_config('enable_nestloop', 'off', true) AS g
