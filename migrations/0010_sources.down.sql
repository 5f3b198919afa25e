SET CONSTRAINTS ALL IMMEDIATE; -- a table with checks pending cannot be altered

-- A guide's notes stay, with no release. The older program's next load reads the guide again.
UPDATE changelog.sources SET sha256 = NULL WHERE id IN (SELECT source_id FROM changelog.entries WHERE version_id IS NOT NULL);
UPDATE changelog.entries SET version_id = NULL WHERE source_id IS NOT NULL AND version_id IS NOT NULL;
DELETE FROM changelog.versions WHERE source_id IS NULL;

ALTER TABLE changelog.versions ALTER source_id SET NOT NULL;
COMMENT ON COLUMN changelog.versions.source_id IS 'The source that gave it last.';

DROP INDEX changelog.entries_of_guides;
ALTER TABLE changelog.entries
    DROP CONSTRAINT belongs_to_a_release_or_a_source,
    ADD CONSTRAINT belongs_to_a_release_or_a_source CHECK ((version_id IS NULL) <> (source_id IS NULL));
COMMENT ON COLUMN changelog.entries.source_id IS 'The source, for a note with no release. A release knows its own.';
COMMENT ON COLUMN changelog.entries.line_offset IS 'Lines below its release''s heading, so that a new release above it changes nothing here.';

DROP TABLE changelog.source_keps;
DELETE FROM changelog.sources WHERE kind = 'keps';
DELETE FROM changelog.source_kinds WHERE name = 'keps';

-- The older schema has no place for these rows. Their sources are read again when they are next offered.
UPDATE changelog.sources SET sha256 = NULL
WHERE kind = 'advisories'
    OR id IN (SELECT source_id FROM changelog.source_dates WHERE is_fallback)
    OR id IN (SELECT source_id FROM changelog.source_support WHERE vendor IS NOT NULL);
DELETE FROM changelog.release_dates WHERE is_fallback;
DELETE FROM changelog.source_dates WHERE is_fallback;
DELETE FROM changelog.source_support WHERE vendor IS NOT NULL;

-- An older program would take a record that is only kept as a candidate for the project's own.
DELETE FROM changelog.source_advisories WHERE jsonb_path_exists(ranges, '$[*] ? (exists(@.family) || exists(@.is_part) || exists(@.unreadable))');

ALTER TABLE changelog.release_dates DROP is_fallback;
ALTER TABLE changelog.source_dates DROP is_fallback;
ALTER TABLE changelog.source_support DROP vendor, DROP end_of_standard_support;
ALTER TABLE changelog.source_advisories DROP score;
ALTER TABLE changelog.loads DROP is_superseded;
ALTER TABLE changelog.sources DROP others, DROP left_out;
ALTER TABLE changelog.source_kinds DROP ages_by;
