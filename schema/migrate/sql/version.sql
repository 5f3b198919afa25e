SELECT coalesce(max(version), 0) FROM changelog.schema_migrations
