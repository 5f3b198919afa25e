DO $$
DECLARE
    name regclass;
BEGIN
    -- Statistics that call a new table empty would mislead the load that fills it.
    FOR name IN SELECT oid FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'r' AND pg_relation_size(oid) > 0 LOOP
        EXECUTE format('ANALYZE %s', name);
    END LOOP;
END
$$
