CREATE OR REPLACE VIEW changelog.bi_loads AS
SELECT
    l.id AS load_id, l.command, l.project, l.status, l.started_at, l.finished_at,
    round(extract(epoch FROM l.finished_at - l.started_at), 3) AS seconds,
    l.entries_added, l.entries_updated, l.entries_removed,
    (SELECT count(*) FROM changelog.load_warnings WHERE load_id = l.id) AS warnings,
    l.message,
    l.changes_updated
FROM changelog.loads l;

COMMENT ON VIEW changelog.bi_loads IS 'One row for each run of load or forget that ended.';
COMMENT ON COLUMN changelog.bi_loads.load_id IS 'The run.';
COMMENT ON COLUMN changelog.bi_loads.command IS 'load or forget.';
COMMENT ON COLUMN changelog.bi_loads.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_loads.status IS 'ok, partial, refused or failed.';
COMMENT ON COLUMN changelog.bi_loads.started_at IS 'When the run started.';
COMMENT ON COLUMN changelog.bi_loads.finished_at IS 'When the run ended.';
COMMENT ON COLUMN changelog.bi_loads.seconds IS 'How long the run took.';
COMMENT ON COLUMN changelog.bi_loads.entries_added IS 'Entries that the run added.';
COMMENT ON COLUMN changelog.bi_loads.entries_updated IS 'Entries that the run updated.';
COMMENT ON COLUMN changelog.bi_loads.entries_removed IS 'Entries that the run removed.';
COMMENT ON COLUMN changelog.bi_loads.warnings IS 'How many warnings the run gave.';
COMMENT ON COLUMN changelog.bi_loads.message IS 'Why the run was refused or failed.';
COMMENT ON COLUMN changelog.bi_loads.changes_updated IS 'Changes that were there before, and whose row in change_details the run altered, as a new label or rule may.';
