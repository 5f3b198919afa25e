UPDATE changelog.schema_migrations SET definitions = $1
