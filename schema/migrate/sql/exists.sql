-- A query on the catalog sees what another session has just committed; a cached name lookup may not.
SELECT EXISTS (
    SELECT FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname = 'changelog' AND c.relname = 'schema_migrations'
)
