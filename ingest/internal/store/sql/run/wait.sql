-- No timeout interrupts a server that is waiting for a frozen client in the middle
-- of a COPY. So the holder of the lock shows its deadline, and whoever waits enforces it.
SELECT pg_stat_clear_snapshot();

SELECT pg_terminate_backend(a.pid)
FROM pg_locks l
JOIN pg_stat_activity a USING (pid)
WHERE l.locktype = 'advisory' AND l.granted AND (l.classid::bigint << 32) + l.objid::bigint = 7163082334141770863
    AND a.datname = current_database() AND a.usename = current_user
    AND substring(a.application_name FROM '^changelogdb until ([0-9]+)$')::numeric < extract(epoch FROM clock_timestamp());

SELECT pg_sleep(0.1);
