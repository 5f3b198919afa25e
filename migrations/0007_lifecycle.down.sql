DROP FUNCTION changelog.metric_spellings, changelog.events_until, changelog.gate_lists, changelog.event_order;
DROP VIEW changelog.event_details;
DROP TABLE changelog.name_events, changelog.source_gates, changelog.source_apis, changelog.entry_events;
DROP DOMAIN changelog.event, changelog.name_type;

DELETE FROM changelog.sources WHERE kind IN ('apis', 'feature-gates');
DELETE FROM changelog.source_kinds WHERE name IN ('apis', 'feature-gates');

DELETE FROM changelog.mentions WHERE is_inferred OR type IN ('api', 'admission-plugin');
ALTER TABLE changelog.mentions
    DROP is_inferred,
    DROP CONSTRAINT type_is_known,
    ADD CONSTRAINT type_is_known CHECK (type IN ('component', 'flag', 'feature-gate', 'metric', 'cve', 'kep'));
COMMENT ON COLUMN changelog.mentions.type IS 'component, flag, feature-gate, metric, cve or kep.';

CALL changelog.drop_view_column('change_details', 'action_evidence');
CALL changelog.drop_view_column('entry_details', 'action_evidence');
ALTER TABLE changelog.changes DROP action_evidence;
ALTER TABLE changelog.entries DROP names, DROP action_evidence;
COMMENT ON COLUMN changelog.entries.deprecates IS 'Its kind or its text says that something is deprecated, removed, no longer served or now off by default.';

-- So that the next load after migrating up again fills what was dropped.
UPDATE changelog.projects SET rules_version = 0;
