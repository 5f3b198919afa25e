-- Postgres checks a foreign key row by row, which is a quarter of a first load. As pg_restore does, the
-- run that makes the tables adds their keys once they are full, and so checks each in one pass.

CREATE TEMP TABLE foreign_keys ON COMMIT DROP AS
SELECT conrelid::regclass AS of_table, conname AS name, pg_get_constraintdef(oid) AS definition
FROM pg_constraint
WHERE contype = 'f' AND connamespace = 'changelog'::regnamespace;

DO $$
DECLARE
    key record;
BEGIN
    FOR key IN TABLE foreign_keys LOOP
        EXECUTE format('ALTER TABLE %s DROP CONSTRAINT %I', key.of_table, key.name);
    END LOOP;
END
$$;
