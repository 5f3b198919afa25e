-- The rows of every table that a load fills from its input, less what depends on the run or on the server.
CREATE FUNCTION pg_temp.rows_of(name text) RETURNS SETOF jsonb LANGUAGE plpgsql AS $$
BEGIN
    RETURN QUERY EXECUTE format('SELECT jsonb_strip_nulls(to_jsonb(t)) FROM changelog.%I t', name);
END
$$;

SELECT (tablename || ' ' || (row - '{id,entry_id,change_id,version_id,source_id,project_id,search}'::text[])::text) COLLATE "C"
FROM pg_tables, pg_temp.rows_of(tablename) AS row
WHERE schemaname = 'changelog' AND tablename NOT IN ('loads', 'load_warnings', 'sources', 'source_kinds', 'schema_migrations', 'row_stamps')
ORDER BY 1
