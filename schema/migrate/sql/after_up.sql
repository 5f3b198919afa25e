-- A migration or a new definition may have changed any row.
DO $$
DECLARE
    name regclass;
BEGIN
    IF NOT EXISTS (SELECT FROM changelog.projects) THEN
        RETURN;
    END IF;

    -- The planner knows nothing of new columns, and autovacuum waits for writes.
    -- Statistics that call a new table empty would mislead the load that fills it.
    SET LOCAL default_statistics_target = 20;
    FOR name IN SELECT oid FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'r' AND pg_relation_size(oid) > 0 LOOP
        EXECUTE format('ANALYZE %s', name);
    END LOOP;

    -- An upgrade has no row in loads, and takes a number from the same series.
    PERFORM changelog.stamp_rows(relation, NULL, load_id)
    FROM nextval(pg_get_serial_sequence('changelog.loads', 'id')) AS load_id, unnest('{change_details,entry_details}'::text[]) AS relation;
END
$$
