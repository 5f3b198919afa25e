-- Two of these at once would collide in the catalog.
SELECT pg_advisory_xact_lock(hashtext('changelogdb allow_dump'));

-- pg_dump reads where each sequence stands. SELECT allows that, and does not allow nextval.
ALTER DEFAULT PRIVILEGES GRANT SELECT ON SEQUENCES TO changelogdb_reader;

-- The sequences that there already are. A new folder has none, and no schema yet.
DO $$
BEGIN
    IF to_regnamespace('changelog') IS NOT NULL THEN
        GRANT SELECT ON ALL SEQUENCES IN SCHEMA changelog TO changelogdb_reader;
    END IF;
END
$$;
