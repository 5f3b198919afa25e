-- A note of an upgrade guide has both a release and a source, and a release may be known from guides alone.
ALTER TABLE changelog.entries
    DROP CONSTRAINT belongs_to_a_release_or_a_source,
    ADD CONSTRAINT belongs_to_a_release_or_a_source CHECK (version_id IS NOT NULL OR source_id IS NOT NULL);
CREATE INDEX entries_of_guides ON changelog.entries (project_id) WHERE source_id IS NOT NULL AND version_id IS NOT NULL;
COMMENT ON COLUMN changelog.entries.source_id IS 'The source, for a note with no release and for one of an upgrade guide. A release knows its own.';
COMMENT ON COLUMN changelog.entries.line_offset IS 'Lines below its release''s heading, so that a new release above it changes nothing here. With a source_id, its line.';

ALTER TABLE changelog.versions ALTER source_id DROP NOT NULL;
COMMENT ON COLUMN changelog.versions.source_id IS 'The source that gave it last. NULL if only upgrade guides name it.';

ALTER TABLE changelog.entries
    DROP CONSTRAINT action_evidence_is_known,
    ADD CONSTRAINT action_evidence_is_known
        CHECK (action_evidence IN ('heading', 'breaking', 'warning-sign', 'major-release', 'guide', 'text', 'before-upgrade'));
COMMENT ON COLUMN changelog.entries.action_evidence IS 'The rule by which it requires action, or NULL. See entry_details.';

ALTER TABLE changelog.changes
    DROP CONSTRAINT action_evidence_is_known,
    ADD CONSTRAINT action_evidence_is_known
        CHECK (action_evidence IN ('heading', 'breaking', 'warning-sign', 'major-release', 'guide', 'text', 'before-upgrade', 'label'));
COMMENT ON COLUMN changelog.changes.action_evidence IS 'The surest rule by which one of its notes requires action, or NULL. See entry_details.';
