-- Refuses a new database that would fail at the first note with an arrow or an emoji.
-- SQL_ASCII, the default under the C locale, stores any bytes as they come.
DO $$
BEGIN
    IF getdatabaseencoding() NOT IN ('UTF8', 'SQL_ASCII') AND NOT EXISTS (SELECT FROM changelog.projects) THEN
        RAISE 'the database has the encoding %, and changelogs need UTF8; make one with: %',
            getdatabaseencoding(), 'CREATE DATABASE changelogdb ENCODING ''UTF8'' LOCALE ''C'' TEMPLATE template0';
    END IF;
END
$$;
