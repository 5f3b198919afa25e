DROP VIEW changelog.bi_freshness;
DROP FUNCTION changelog.source_checks;
DROP TABLE changelog.load_failures;
DROP INDEX changelog.loads_of_a_project, changelog.loads_in_trouble;
UPDATE changelog.loads SET status = 'ok', message = NULL WHERE status = 'partial';
ALTER TABLE changelog.loads
    DROP CONSTRAINT status_is_known,
    ADD CONSTRAINT status_is_known CHECK (status IN ('ok', 'refused', 'failed'));
COMMENT ON COLUMN changelog.loads.status IS 'ok; refused, for bad input; or failed, for the database or the network.';
COMMENT ON COLUMN changelog.bi_loads.status IS 'ok, refused or failed.';

DELETE FROM changelog.sources WHERE kind = 'labels-index';
DROP TABLE changelog.source_dates, changelog.source_labels, changelog.entry_rereadings;

ALTER TABLE changelog.sources
    DROP records,
    DROP CONSTRAINT sources_kind_fkey,
    ADD CONSTRAINT kind_is_known CHECK (kind IN ('changelog', 'labels', 'dates', 'index'));
DROP TABLE changelog.source_kinds;

ALTER TABLE changelog.entries DROP marks;
ALTER TABLE changelog.projects DROP rules_version, DROP modules;

-- What is dropped here comes back only from the files, so the next load reads them all.
UPDATE changelog.sources SET parser_version = 0;

COMMENT ON COLUMN changelog.entries.fingerprint IS 'A hash of all that was read from it, but its line.';
COMMENT ON TABLE changelog.entry_revisions IS 'What an entry said before a run updated or removed it.';
COMMENT ON COLUMN changelog.sources.kind IS 'changelog, labels, dates, or index: upstream''s list of changelogs.';
COMMENT ON COLUMN changelog.sources.held IS 'The releases of a changelog, of which a later copy must lack none; the files of an index.';
COMMENT ON COLUMN changelog.pr_labels.source_id IS 'The source that gave it last.';
COMMENT ON COLUMN changelog.release_dates.source_id IS 'The source that gave it last.';
