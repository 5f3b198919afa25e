-- The scripts that follow, and the first questions after a large load, need statistics before
-- autovacuum comes round. A table gets them if it has grown by a tenth since it was last measured.
DO $$
DECLARE
    grown regclass;
BEGIN
    FOR grown IN
        SELECT oid FROM pg_class
        WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'r'
            AND pg_relation_size(oid) > 1.1 * relpages * current_setting('block_size')::int
    LOOP
        EXECUTE format('ANALYZE %s', grown);
    END LOOP;
END
$$;
