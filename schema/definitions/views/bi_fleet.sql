CREATE OR REPLACE VIEW changelog.bi_fleet AS
SELECT
    h.cluster, h.project, h.version, h.release, changelog.minor(h.release) AS minor,
    h.first_seen_at, h.cleared_at, h.cleared_at IS NULL AS is_current,
    r.vendor, r.support, r.end_of_life, r.go_to, c.cves, c.patchable_cves, c.max_score, c.regressions, cardinality(r.breaks) AS breaks
FROM changelog.version_history h
LEFT JOIN changelog.fleet_on((now() AT TIME ZONE 'UTC')::date, NULL, NULL) AS r
    ON (r.cluster, r.project, r.version) = (h.cluster, h.project, h.version) AND h.cleared_at IS NULL
LEFT JOIN changelog.judged_counts() AS c ON (c.project, c.release) = (r.project, r.release);

COMMENT ON VIEW changelog.bi_fleet IS 'One row for each spell in which a cluster ran a version of a project. The columns from vendor on are as of today, and NULL once it is gone.';
COMMENT ON COLUMN changelog.bi_fleet.cluster IS 'Its name in the fleet file.';
COMMENT ON COLUMN changelog.bi_fleet.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_fleet.version IS 'As it was written.';
COMMENT ON COLUMN changelog.bi_fleet.release IS 'The release that it stands for; NULL if that was never loaded.';
COMMENT ON COLUMN changelog.bi_fleet.minor IS '1.28.';
COMMENT ON COLUMN changelog.bi_fleet.first_seen_at IS 'When a load first saw it.';
COMMENT ON COLUMN changelog.bi_fleet.cleared_at IS 'When a load first saw it gone.';
COMMENT ON COLUMN changelog.bi_fleet.is_current IS 'The cluster runs it now.';
COMMENT ON COLUMN changelog.bi_fleet.vendor IS 'Whose support dates count.';
COMMENT ON COLUMN changelog.bi_fleet.support IS 'Its status, as the question support has it.';
COMMENT ON COLUMN changelog.bi_fleet.end_of_life IS 'The day after which it gets no fixes.';
COMMENT ON COLUMN changelog.bi_fleet.go_to IS 'As in the question fleet.';
COMMENT ON COLUMN changelog.bi_fleet.cves IS 'Its open CVEs, accepted ones too; NULL if it is not loaded.';
COMMENT ON COLUMN changelog.bi_fleet.patchable_cves IS 'Those that a later patch fixes.';
COMMENT ON COLUMN changelog.bi_fleet.max_score IS 'The highest score among its open CVEs.';
COMMENT ON COLUMN changelog.bi_fleet.regressions IS 'Its open regressions.';
COMMENT ON COLUMN changelog.bi_fleet.breaks IS 'How many names in its files the next minor breaks.';
