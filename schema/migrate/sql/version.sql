SELECT coalesce(max(version), 0), coalesce(bool_or(dirty), false) FROM changelog.schema_migrations
