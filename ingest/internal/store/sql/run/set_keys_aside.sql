-- Postgres checks a foreign key row by row, which is a quarter of a first load. As pg_restore does, the
-- run that makes the tables adds their keys once they are full, and so checks each in one pass.

CREATE TEMP TABLE foreign_keys ON COMMIT DROP AS
SELECT
    format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS to_drop,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS to_add
FROM pg_constraint
WHERE contype = 'f' AND connamespace = 'changelog'::regnamespace;

DO $$
BEGIN
    EXECUTE (SELECT string_agg(to_drop, '; ') FROM foreign_keys);
END
$$;
