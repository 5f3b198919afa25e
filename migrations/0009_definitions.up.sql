-- From here on, views and functions come from their files in schema/definitions.

ALTER TABLE changelog.schema_migrations ADD definitions text;
COMMENT ON COLUMN changelog.schema_migrations.definitions IS 'A hash of the views and functions that were applied. NULL until they are.';

DROP ROUTINE
    changelog.add_view_column, changelog.replace_view_column, changelog.drop_view_column, changelog.comment_view_columns,
    changelog.view_parts, changelog.view_column_number, changelog.view_dependents;
