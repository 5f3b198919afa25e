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

-- The stored changes have none of these until they are summed up again.
UPDATE changelog.projects SET rules_version = 0;

-- Proposals.

CREATE TABLE changelog.source_keps (
    source_id integer NOT NULL REFERENCES changelog.sources,
    number integer NOT NULL,
    title text NOT NULL,
    owning_sig text COLLATE "C",
    status text COLLATE "C",
    stage text COLLATE "C",
    alpha_in text COLLATE "C",
    beta_in text COLLATE "C",
    stable_in text COLLATE "C",
    deprecated_in text COLLATE "C",
    removed_in text COLLATE "C",
    feature_gates text[] COLLATE "C" NOT NULL,
    PRIMARY KEY (source_id, number)
);
COMMENT ON TABLE changelog.source_keps IS 'Internal: What each file of proposals says of each. The view keps has the winner.';
COMMENT ON COLUMN changelog.source_keps.source_id IS 'The file.';
COMMENT ON COLUMN changelog.source_keps.number IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.title IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.owning_sig IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.status IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.stage IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.alpha_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.beta_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.stable_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.deprecated_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.removed_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.feature_gates IS 'As in keps.';

-- Dates from GitHub's releases.

ALTER TABLE changelog.source_dates ADD is_fallback boolean NOT NULL DEFAULT false;
ALTER TABLE changelog.release_dates ADD is_fallback boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN changelog.source_dates.is_fallback IS 'As in release_dates.';
COMMENT ON COLUMN changelog.release_dates.is_fallback IS 'It is the day on which GitHub published the release, which counts only if its heading has no date.';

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
