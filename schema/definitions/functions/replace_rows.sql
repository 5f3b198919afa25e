-- Rows are compared whole, as values of the row type of wanted, in which NULL equals NULL.
-- Of several wanted rows with one key, the first counts.
CREATE OR REPLACE FUNCTION changelog.replace_rows(target regclass, wanted regclass, condition text, OUT written int)
LANGUAGE plpgsql
SET enable_nestloop = off -- wanted has no statistics
AS $$
DECLARE
    columns text := (SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FROM pg_attribute WHERE attrelid = wanted AND attnum > 0);
    outdated tid[];
    missing tid[];
BEGIN
    EXECUTE format($statement$
        SELECT array_agg(stored.ctid) FILTER (WHERE new.ctid IS NULL), array_agg(new.ctid) FILTER (WHERE stored.ctid IS NULL)
        FROM (SELECT ctid, ROW(%s)::%s AS whole FROM %s WHERE %s) AS stored
        FULL JOIN %2$s AS new ON new = stored.whole
    $statement$, columns, wanted, target, condition) INTO outdated, missing;

    EXECUTE format('DELETE FROM %s WHERE ctid = ANY ($1)', target) USING outdated;
    EXECUTE format('INSERT INTO %s (%s) SELECT * FROM %s WHERE ctid = ANY ($1) ON CONFLICT DO NOTHING', target, columns, wanted) USING missing;
    GET DIAGNOSTICS written = ROW_COUNT;
END
$$;

COMMENT ON FUNCTION changelog.replace_rows IS 'Internal: Makes the rows of target that meet a condition equal to those of the table wanted, and returns how many it wrote. A row that is right is left alone.';
