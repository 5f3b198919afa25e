-- Run once, in single-user mode, where a blank line ends each statement.
CREATE ROLE changelogdb LOGIN;

CREATE ROLE changelogdb_reader LOGIN PASSWORD :'password';

ALTER ROLE changelogdb_reader SET default_transaction_read_only = on;

CREATE DATABASE changelogdb OWNER changelogdb;

REVOKE TEMPORARY ON DATABASE changelogdb FROM PUBLIC;

\connect changelogdb

ALTER DEFAULT PRIVILEGES FOR ROLE changelogdb GRANT USAGE ON SCHEMAS TO changelogdb_reader;

ALTER DEFAULT PRIVILEGES FOR ROLE changelogdb GRANT SELECT ON TABLES TO changelogdb_reader;

