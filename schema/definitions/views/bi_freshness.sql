CREATE OR REPLACE VIEW changelog.bi_freshness AS
SELECT
    named.project,
    stalest.as_of AS last_good_load_at,
    stalest.source AS stalest_source,
    last_load.finished_at AS last_load_at,
    last_load.status AS last_load_status,
    last_load.entries_added, last_load.entries_updated, last_load.entries_removed, last_load.message
FROM (SELECT name AS project FROM changelog.projects UNION SELECT project FROM changelog.loads WHERE status <> 'ok') AS named
LEFT JOIN changelog.projects p ON p.name = named.project
CROSS JOIN LATERAL (
    SELECT * FROM changelog.loads WHERE project = named.project AND command = 'load' ORDER BY id DESC LIMIT 1
) AS last_load
LEFT JOIN LATERAL (
    -- The changelog that new releases arrive in. It is not a draft, whose release has no heading.
    SELECT s.id
    FROM changelog.sources s
    LEFT JOIN changelog.versions v ON v.source_id = s.id AND v.project_id = p.id
    WHERE s.project_id = p.id AND s.kind = 'changelog'
    ORDER BY v.line > 0 DESC NULLS LAST, v.version_order DESC, s.load_id DESC
    LIMIT 1
) AS newest ON true
LEFT JOIN LATERAL (
    SELECT coalesce(c.last_good_check_at, c.first_failed_at) AS as_of, c.source
    FROM changelog.source_checks(named.project) AS c
    WHERE newest.id IS NOT NULL AND (c.source_id = newest.id OR c.trouble IS NOT NULL AND c.kind IN ('changelog', 'index'))
    ORDER BY as_of, c.source COLLATE "C"
    LIMIT 1
) AS stalest ON true
-- A project that no load has made is shown until it is forgotten.
WHERE p.id IS NOT NULL OR last_load.status <> 'ok' AND NOT EXISTS (
    SELECT FROM changelog.loads WHERE project = named.project AND id > last_load.id AND status = 'ok'
);

COMMENT ON VIEW changelog.bi_freshness IS 'One row for each project: how old its changelogs are, and how its last load went. status --max-age judges by it.';
COMMENT ON COLUMN changelog.bi_freshness.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_freshness.last_good_load_at IS 'The oldest last good check of the changelog with its newest release, and of any changelog in trouble. NULL without changelogs.';
COMMENT ON COLUMN changelog.bi_freshness.stalest_source IS 'The source that last_good_load_at is of.';
COMMENT ON COLUMN changelog.bi_freshness.last_load_at IS 'When its last load ended, however it went.';
COMMENT ON COLUMN changelog.bi_freshness.last_load_status IS 'ok, partial, refused or failed.';
COMMENT ON COLUMN changelog.bi_freshness.entries_added IS 'Entries that the run added.';
COMMENT ON COLUMN changelog.bi_freshness.entries_updated IS 'Entries that the run updated.';
COMMENT ON COLUMN changelog.bi_freshness.entries_removed IS 'Entries that the run removed.';
COMMENT ON COLUMN changelog.bi_freshness.message IS 'Why the run was refused or failed.';
