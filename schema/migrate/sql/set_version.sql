WITH cleared AS (DELETE FROM changelog.schema_migrations)
INSERT INTO changelog.schema_migrations (version, dirty)
SELECT $1::bigint, false WHERE $1::bigint > 0
