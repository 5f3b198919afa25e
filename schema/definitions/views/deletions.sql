CREATE OR REPLACE VIEW changelog.deletions AS
SELECT load_id, relation, id FROM changelog.row_stamps WHERE digest IS NULL;

COMMENT ON VIEW changelog.deletions IS 'One row for each row that went from change_details or entry_details: by a merge of changes, an edit by upstream, or forget. An id is never used again.';
COMMENT ON COLUMN changelog.deletions.load_id IS 'The run that removed it, counted as updated_load_id is.';
COMMENT ON COLUMN changelog.deletions.relation IS 'change_details or entry_details.';
COMMENT ON COLUMN changelog.deletions.id IS 'Its change_id or its entry_id.';
