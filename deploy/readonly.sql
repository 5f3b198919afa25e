-- Gives a login SELECT on all of changelogdb, now and after later migrations.
-- Run it after the first load, as a role that may create roles and act as the
-- schema's owner, such as a superuser. Running it again is safe, and resets the password.
--
--   CHANGELOGDB_READER_PASSWORD=... psql "$ADMIN_URL" -f deploy/readonly.sql
--
-- The login is changelogdb_reader, unless you pass -v reader=NAME.
\set ON_ERROR_STOP on
\if :{?reader}
\else
    \set reader changelogdb_reader
\endif
\set password ''
\getenv password CHANGELOGDB_READER_PASSWORD

SELECT :'password' = '' AS no_password, NOT EXISTS (SELECT FROM pg_roles WHERE rolname = :'reader') AS is_new,
    to_regnamespace('changelog') IS NULL AS no_schema \gset
\if :no_password
    DO $$ BEGIN RAISE 'set CHANGELOGDB_READER_PASSWORD to the password for the login'; END $$;
\elif :no_schema
    DO $$ BEGIN RAISE 'this database has no schema changelog; run changelogdb load or changelogdb migrate up first'; END $$;
\endif
SELECT pg_get_userbyid(relowner) AS owner FROM pg_class WHERE oid = 'changelog.schema_migrations'::regclass \gset

BEGIN;
\if :is_new
    CREATE ROLE :"reader";
\endif
ALTER ROLE :"reader" LOGIN PASSWORD :'password';
ALTER ROLE :"reader" IN DATABASE :"DBNAME" SET default_transaction_read_only = on;
ALTER ROLE :"reader" IN DATABASE :"DBNAME" SET search_path = "$user", public, changelog;
GRANT CONNECT ON DATABASE :"DBNAME" TO :"reader";
GRANT USAGE ON SCHEMA changelog TO :"reader";
GRANT SELECT ON ALL TABLES IN SCHEMA changelog TO :"reader";
ALTER DEFAULT PRIVILEGES FOR ROLE :"owner" IN SCHEMA changelog GRANT SELECT ON TABLES TO :"reader";
-- pg_dump reads where each sequence stands. SELECT allows that, and does not allow nextval.
GRANT SELECT ON ALL SEQUENCES IN SCHEMA changelog TO :"reader";
ALTER DEFAULT PRIVILEGES FOR ROLE :"owner" IN SCHEMA changelog GRANT SELECT ON SEQUENCES TO :"reader";
COMMIT;
