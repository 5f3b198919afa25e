-- Before schema 9 there is no column definitions, so it is read by way of JSON.
SELECT coalesce(max(version), 0), coalesce(bool_or(dirty), false), coalesce(max(to_jsonb(m) ->> 'definitions'), '')
FROM changelog.schema_migrations m
