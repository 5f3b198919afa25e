-- From here on, views and functions come from their files in schema/definitions.

ALTER TABLE changelog.schema_migrations ADD definitions text;
COMMENT ON COLUMN changelog.schema_migrations.definitions IS 'A hash of the views and functions that were applied. NULL until they are.';

DROP ROUTINE
    changelog.add_view_column, changelog.replace_view_column, changelog.drop_view_column, changelog.comment_view_columns,
    changelog.view_parts, changelog.view_column_number, changelog.view_dependents;

-- The loader's bookkeeping, which docs/schema.md sets apart by this first word.
COMMENT ON TABLE changelog.entry_events IS 'Internal: What each note, read alone, says happened to a name. name_events weighs them against each other and the lists.';
COMMENT ON TABLE changelog.source_advisories IS 'Internal: Each OSV record about its project that each file has. Of several copies, the one modified last gives advisories and advisory_ranges, unless it is withdrawn.';
COMMENT ON TABLE changelog.source_dates IS 'Internal: What each dates file says of each release. release_dates has the winner.';
COMMENT ON TABLE changelog.source_labels IS 'Internal: What each label file says of each PR. pr_labels has the winner.';
COMMENT ON TABLE changelog.source_support IS 'Internal: What each support file says of each release cycle. support_dates has the winner.';
COMMENT ON TABLE changelog.stored_cve_fixes IS 'Internal: The rows of the view cve_fixes, which each load stores so that open_cves need not work them out.';
