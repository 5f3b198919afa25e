DROP TABLE changelog.name_spans;

-- The older schema has no place for references, pages of gates, or the stage alpha.
CREATE TEMP TABLE newer_sources ON COMMIT DROP AS
SELECT id FROM changelog.sources
WHERE kind IN ('reference', 'reference-index') OR id IN (SELECT source_id FROM changelog.source_names WHERE evidence = 'gate page');

DELETE FROM changelog.source_names WHERE says = 'alpha' OR source_id IN (TABLE newer_sources);
DELETE FROM changelog.sources WHERE id IN (TABLE newer_sources);
DELETE FROM changelog.source_kinds WHERE name IN ('reference', 'reference-index');
UPDATE changelog.source_kinds SET ages_by = 'oldest' WHERE name = 'feature-gates';

DELETE FROM changelog.name_events WHERE entry_id IS NULL AND (event = 'alpha' OR evidence NOT IN ('api list', 'gate list'));
DELETE FROM changelog.name_verdicts;
DELETE FROM changelog.known_names;
UPDATE changelog.projects SET rules_version = 0;

ALTER DOMAIN changelog.event DROP CONSTRAINT event_is_known;
ALTER DOMAIN changelog.event ADD CONSTRAINT event_is_known CHECK (VALUE IN (
    'added', 'beta', 'stable', 'default-on', 'default-off', 'locked', 'deprecated', 'renamed', 'removed'
));
ALTER TABLE changelog.name_events DROP detail;
ALTER TABLE changelog.name_types DROP is_key;
ALTER TABLE changelog.projects DROP reference_files;
