CREATE OR REPLACE VIEW changelog.bi_releases AS
SELECT
    p.name AS project, v.version, v.minor, v.version_order, v.minor_order, v.released_on, v.is_patch, v.is_prerelease,
    listed.changes, listed.regressions, listed.actions_required,
    (SELECT count(DISTINCT cve) FROM changelog.stored_cve_fixes f WHERE (f.project_id, f.version) = (p.id, v.version)) AS cves,
    (SELECT count(*) FROM changelog.dependency_changes WHERE version_id = v.id) AS dependency_changes,
    v.is_yanked,
    v.alias
FROM changelog.versions v
JOIN changelog.projects p ON p.id = v.project_id
CROSS JOIN LATERAL (
    SELECT
        count(*) AS changes,
        count(*) FILTER (WHERE c.is_regression) AS regressions,
        count(*) FILTER (WHERE c.action_required) AS actions_required
    FROM changelog.changes c
    WHERE c.id IN (SELECT change_id FROM changelog.entries WHERE version_id = v.id)
) AS listed;

COMMENT ON VIEW changelog.bi_releases IS 'One row for each release whose notes are loaded; release_dates may have newer ones. Its counts do not add up across releases, which share changes.';
COMMENT ON COLUMN changelog.bi_releases.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_releases.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_releases.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_releases.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_releases.released_on IS 'The date that upstream gives the release, mistakes included; load_warnings names the doubtful ones. NULL if it gives no certain day, or only a month.';
COMMENT ON COLUMN changelog.bi_releases.is_patch IS 'A patch release, or a pre-release of one.';
COMMENT ON COLUMN changelog.bi_releases.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_releases.changes IS 'The changes that it lists.';
COMMENT ON COLUMN changelog.bi_releases.regressions IS 'The confirmed regressions that it fixes.';
COMMENT ON COLUMN changelog.bi_releases.actions_required IS 'The changes that it lists which require action.';
COMMENT ON COLUMN changelog.bi_releases.cves IS 'The CVEs that it fixes.';
COMMENT ON COLUMN changelog.bi_releases.dependency_changes IS 'The Go modules that it adds, changes or removes.';
COMMENT ON COLUMN changelog.bi_releases.is_yanked IS 'The release was shipped, and then withdrawn.';
COMMENT ON COLUMN changelog.bi_releases.alias IS 'The other name of the release, where its heading gives two.';
