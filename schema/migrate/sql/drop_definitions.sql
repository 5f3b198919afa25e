-- Drops every view and function that no table needs. It reads the catalog, since another release may have made them.
-- There is no CASCADE, so a user's view stops this and is not lost.
DO $$
DECLARE
    statement text;
    dropped_any boolean;
    obstacles text[];
    obstacle text;
BEGIN
    -- Each round drops those that nothing rests on any more.
    LOOP
        dropped_any := false;
        obstacles := '{}';
        FOR statement IN
            SELECT format('DROP VIEW %s', oid::regclass) FROM pg_class
            WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'v'
            UNION ALL
            SELECT format('DROP FUNCTION %s', oid::regprocedure) FROM pg_proc
            WHERE pronamespace = 'changelog'::regnamespace AND NOT EXISTS (
                SELECT FROM pg_depend
                WHERE (refclassid, refobjid) = ('pg_proc'::regclass, pg_proc.oid)
                    AND classid IN ('pg_class'::regclass, 'pg_attrdef'::regclass, 'pg_constraint'::regclass, 'pg_trigger'::regclass)
            )
        LOOP
            BEGIN
                EXECUTE statement;
                dropped_any := true;
            EXCEPTION WHEN dependent_objects_still_exist THEN
                GET STACKED DIAGNOSTICS obstacle = PG_EXCEPTION_DETAIL;
                obstacles := obstacles || string_to_array(obstacle, E'\n');
            END;
        END LOOP;
        EXIT WHEN NOT dropped_any;
    END LOOP;
    IF obstacles <> '{}' THEN
        RAISE 'going down drops the views and functions, and other objects depend on them'
        USING DETAIL = (SELECT string_agg(DISTINCT line, E'\n') FROM unnest(obstacles) AS line);
    END IF;
END
$$
