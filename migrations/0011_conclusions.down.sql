SET CONSTRAINTS ALL IMMEDIATE; -- a table with checks pending cannot be altered

ALTER TABLE changelog.loads DROP changes_updated;
DROP TABLE changelog.row_stamps, changelog.stored_minors, changelog.advisory_doubts;
DROP INDEX changelog.versions_by_name, changelog.changes_requiring_action, changelog.changes_of_proposals;

ALTER TABLE changelog.changes
    DROP developed_in, DROP shipped_in, DROP shipped_on, DROP keps, DROP owning_sig,
    DROP label_kinds, DROP areas, DROP kep_urls, DROP is_security;
ALTER TABLE changelog.entries DROP traits;

UPDATE changelog.entries SET action_evidence = 'text' WHERE action_evidence NOT IN ('heading', 'breaking', 'text');
UPDATE changelog.changes SET action_evidence = 'text' WHERE action_evidence NOT IN ('heading', 'breaking', 'text', 'label');

ALTER TABLE changelog.changes
    DROP CONSTRAINT action_evidence_is_known,
    ADD CONSTRAINT action_evidence_is_known CHECK (action_evidence IN ('heading', 'breaking', 'text', 'label'));
COMMENT ON COLUMN changelog.changes.action_evidence IS 'The first of heading, breaking, text and label that says that action is required, or NULL.';

ALTER TABLE changelog.entries
    DROP CONSTRAINT action_evidence_is_known,
    ADD CONSTRAINT action_evidence_is_known CHECK (action_evidence IN ('heading', 'breaking', 'text'));
COMMENT ON COLUMN changelog.entries.action_evidence IS 'What says that action is required: heading, breaking (a mark of a breaking change) or text. NULL if nothing does.';

-- The older program concludes again by its own rules.
UPDATE changelog.projects SET rules_version = 0;
