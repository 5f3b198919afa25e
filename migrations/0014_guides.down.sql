-- A guide's notes stay, with no release. The older program's next load reads the guide again, and concludes again.
UPDATE changelog.sources SET sha256 = NULL WHERE id IN (SELECT source_id FROM changelog.entries WHERE version_id IS NOT NULL);
UPDATE changelog.projects SET rules_version = 0;
UPDATE changelog.entries SET version_id = NULL WHERE source_id IS NOT NULL AND version_id IS NOT NULL;
DELETE FROM changelog.versions WHERE source_id IS NULL;
UPDATE changelog.entries SET action_evidence = 'text' WHERE action_evidence NOT IN ('heading', 'breaking', 'text');
UPDATE changelog.changes SET action_evidence = 'text' WHERE action_evidence NOT IN ('heading', 'breaking', 'text', 'label');
SET CONSTRAINTS ALL IMMEDIATE;

ALTER TABLE changelog.changes
    DROP CONSTRAINT action_evidence_is_known,
    ADD CONSTRAINT action_evidence_is_known CHECK (action_evidence IN ('heading', 'breaking', 'text', 'label'));
COMMENT ON COLUMN changelog.changes.action_evidence IS 'The first of heading, breaking, text and label that says that action is required, or NULL.';

ALTER TABLE changelog.entries
    DROP CONSTRAINT action_evidence_is_known,
    ADD CONSTRAINT action_evidence_is_known CHECK (action_evidence IN ('heading', 'breaking', 'text'));
COMMENT ON COLUMN changelog.entries.action_evidence IS 'What says that action is required: heading, breaking (a mark of a breaking change) or text. NULL if nothing does.';

ALTER TABLE changelog.versions ALTER source_id SET NOT NULL;
COMMENT ON COLUMN changelog.versions.source_id IS 'The source that gave it last.';

DROP INDEX changelog.entries_of_guides;
ALTER TABLE changelog.entries
    DROP CONSTRAINT belongs_to_a_release_or_a_source,
    ADD CONSTRAINT belongs_to_a_release_or_a_source CHECK ((version_id IS NULL) <> (source_id IS NULL));
COMMENT ON COLUMN changelog.entries.source_id IS 'The source, for a note with no release. A release knows its own.';
COMMENT ON COLUMN changelog.entries.line_offset IS 'Lines below its release''s heading, so that a new release above it changes nothing here.';
