-- The lock that loads take too. The number spells "changelo".
SELECT pg_advisory_xact_lock(7163082334141770863);

-- A statement that waits for a table makes every new reader wait behind it.
SET LOCAL lock_timeout = '5s';

-- The migrations' regular expressions hold backslashes.
SET LOCAL standard_conforming_strings = on;

DO $$
BEGIN
    -- IF NOT EXISTS would need the right to create a schema even where an administrator has made it.
    IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'changelog') THEN
        CREATE SCHEMA changelog;
    END IF;
    IF NOT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'changelog' AND tablename = 'schema_migrations') THEN
        CREATE TABLE changelog.schema_migrations (version bigint PRIMARY KEY, dirty boolean NOT NULL);
        COMMENT ON TABLE changelog.schema_migrations IS 'The schema version, in the layout of golang-migrate.';
        COMMENT ON COLUMN changelog.schema_migrations.version IS 'The last migration that was applied.';
        COMMENT ON COLUMN changelog.schema_migrations.dirty IS 'Always false: migrations commit whole or not at all.';
    END IF;
END
$$;
