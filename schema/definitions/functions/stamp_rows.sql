-- A row is compared by a hash of all its columns, so no rule or column that is added later can change it unseen.
CREATE OR REPLACE FUNCTION changelog.stamp_rows(relation text, ids bigint[], load_id bigint, OUT added int, OUT updated int, OUT removed int)
LANGUAGE plpgsql
SET enable_nestloop = on -- the planner sees how many ids there are
SET jit = off
AS $$
DECLARE
    id_column text := replace(relation, '_details', '_id');
    other_columns text := (
        SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum)
        FROM pg_attribute
        WHERE attrelid = format('changelog.%I', relation)::regclass AND attnum > 0 AND attname <> 'updated_load_id'
    );
BEGIN
    EXECUTE format($statement$
        WITH present AS MATERIALIZED ( -- which spares the view its join to row_stamps
            SELECT %1$I AS id, int8send(hash_record_extended(ROW(%2$s), 1)) AS digest
            FROM changelog.%3$I
            WHERE $2 IS NULL OR %1$I = ANY ($2)
        ), stamped AS (
            SELECT id, digest FROM changelog.row_stamps WHERE relation = $1 AND ($2 IS NULL OR id = ANY ($2))
        ), differing AS (
            SELECT id, present.digest, stamped.id IS NULL AS is_new
            FROM present FULL JOIN stamped USING (id)
            WHERE present.digest IS DISTINCT FROM stamped.digest
        ), inserted AS (
            INSERT INTO changelog.row_stamps (id, load_id, relation, digest) SELECT id, $3, $1, digest FROM differing WHERE is_new ORDER BY id
        ), restamped AS (
            INSERT INTO changelog.row_stamps (id, load_id, relation, digest) SELECT id, $3, $1, digest FROM differing WHERE NOT is_new
            ON CONFLICT (id, relation) DO UPDATE SET (load_id, digest) = (excluded.load_id, excluded.digest)
        )
        SELECT count(*) FILTER (WHERE is_new), count(digest) FILTER (WHERE NOT is_new), count(*) - count(digest) FROM differing
    $statement$, id_column, other_columns, relation)
    INTO added, updated, removed
    USING relation, ids, load_id;
END
$$;

COMMENT ON FUNCTION changelog.stamp_rows IS 'Internal: Gives load_id to the rows of change_details or entry_details that are new, changed or gone, among those with these ids; with NULL, among all. The caller holds the lock of loads.';
