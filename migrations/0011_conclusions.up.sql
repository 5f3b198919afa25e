-- What a load works out once, so that questions look it up.

-- From a note's wording.

ALTER TABLE changelog.entries ADD traits text[] COLLATE "C" NOT NULL DEFAULT '{}';
COMMENT ON COLUMN changelog.entries.traits IS 'What its wording shows it to be, beyond its kind, such as changes-default.';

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

-- What a change's entries sum up to.

ALTER TABLE changelog.changes
    ADD developed_in text COLLATE "C",
    ADD shipped_in text COLLATE "C",
    ADD shipped_on date,
    ADD keps integer[] NOT NULL DEFAULT '{}',
    ADD owning_sig text COLLATE "C",
    ADD label_kinds text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD areas text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD kep_urls text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD is_security boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN changelog.changes.developed_in IS 'As in change_details.';
COMMENT ON COLUMN changelog.changes.shipped_in IS 'As in change_details.';
COMMENT ON COLUMN changelog.changes.shipped_on IS 'As in change_details.';
COMMENT ON COLUMN changelog.changes.keps IS 'As in change_details.';
COMMENT ON COLUMN changelog.changes.owning_sig IS 'As in change_details.';
COMMENT ON COLUMN changelog.changes.label_kinds IS 'As in change_details.';
COMMENT ON COLUMN changelog.changes.areas IS 'As in change_details.';
COMMENT ON COLUMN changelog.changes.kep_urls IS 'As in change_details.';
COMMENT ON COLUMN changelog.changes.is_security IS 'As in change_details.';
CREATE INDEX changes_requiring_action ON changelog.changes (project_id) WHERE action_required;
CREATE INDEX changes_of_proposals ON changelog.changes (project_id) WHERE keps <> '{}';

-- Advisories and releases.

CREATE TABLE changelog.advisory_doubts (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    cve text COLLATE "C" NOT NULL,
    ids text[] COLLATE "C" NOT NULL,
    reason text COLLATE "C" NOT NULL,
    fixed_by date,
    PRIMARY KEY (project_id, cve)
);
COMMENT ON TABLE changelog.advisory_doubts IS 'Internal: the advisories whose records do not say which releases of the project they affect.';
COMMENT ON COLUMN changelog.advisory_doubts.project_id IS 'The project.';
COMMENT ON COLUMN changelog.advisory_doubts.cve IS 'CVE-2024-5321, or the id of a record that has none.';
COMMENT ON COLUMN changelog.advisory_doubts.reason IS 'What the record gives in place of releases.';
COMMENT ON COLUMN changelog.advisory_doubts.ids IS 'That, and its other ids.';
COMMENT ON COLUMN changelog.advisory_doubts.fixed_by IS 'A minor that started after this day has the fix. NULL if there is no fix, or no telling when it came.';

CREATE TABLE changelog.stored_minors (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    minor text COLLATE "C" NOT NULL,
    minor_order bigint,
    released_on date,
    newest_loaded text COLLATE "C",
    newest_release text COLLATE "C",
    unloaded text[] COLLATE "C" NOT NULL,
    left_out_tag text,
    PRIMARY KEY (project_id, minor)
);
COMMENT ON TABLE changelog.stored_minors IS 'Internal: One row for each minor that is loaded, or of which some source names a release.';
COMMENT ON COLUMN changelog.stored_minors.project_id IS 'The project.';
COMMENT ON COLUMN changelog.stored_minors.minor IS '1.28.';
COMMENT ON COLUMN changelog.stored_minors.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.stored_minors.released_on IS 'The date of its .0, if that is loaded.';
COMMENT ON COLUMN changelog.stored_minors.newest_loaded IS 'Its newest loaded release: a final one that is not yanked, if it has any.';
COMMENT ON COLUMN changelog.stored_minors.newest_release IS 'Its newest release that any source names.';
COMMENT ON COLUMN changelog.stored_minors.unloaded IS 'Its final releases that some source names, and whose notes are not loaded; newest first.';
COMMENT ON COLUMN changelog.stored_minors.left_out_tag IS 'The tag of one of those, if it is left out for its prefix.';

-- Nearly every function starts by finding a release by its name, and a plan does so for each step.
CREATE INDEX versions_by_name ON changelog.versions (project_id, version);

-- Increments.

CREATE TABLE changelog.row_stamps (
    id bigint NOT NULL,
    load_id bigint NOT NULL,
    relation text COLLATE "C" NOT NULL,
    digest bytea,
    PRIMARY KEY (id, relation)
);
CREATE INDEX ON changelog.row_stamps (load_id);
COMMENT ON TABLE changelog.row_stamps IS 'Internal: When each row of change_details and entry_details last changed, or went. stamp_rows keeps it.';
COMMENT ON COLUMN changelog.row_stamps.id IS 'The change_id or the entry_id.';
COMMENT ON COLUMN changelog.row_stamps.load_id IS 'The run that changed the row, or a number that an upgrade took from the same series.';
COMMENT ON COLUMN changelog.row_stamps.relation IS 'change_details or entry_details.';
COMMENT ON COLUMN changelog.row_stamps.digest IS 'A hash of all that the row says. NULL once it is gone.';

ALTER TABLE changelog.loads ADD changes_updated integer NOT NULL DEFAULT 0;
COMMENT ON COLUMN changelog.loads.changes_updated IS 'Changes that were there before, and whose row in change_details the run altered, as a new label or rule may.';

-- The upgrade concludes again from the stored notes, which fills all of this.
UPDATE changelog.projects SET rules_version = 0;
