-- An index is built faster from full tables than row by row. Like run/set_keys_aside.sql, this is only for the run that made the tables.

CREATE TEMP TABLE plain_indexes ON COMMIT DROP AS
SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition
FROM pg_index
WHERE NOT indisunique AND indrelid = ANY ('{changelog.entries,changelog.entry_prs,changelog.entry_authors,changelog.mentions}'::regclass[]);

DO $$
BEGIN
    EXECUTE (SELECT 'DROP INDEX ' || string_agg(name, ', ') FROM plain_indexes);
END
$$;
