DELETE FROM changelog.clusters WHERE name = ANY (@names::text[])
