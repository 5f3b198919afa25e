CREATE OR REPLACE VIEW changelog.bi_findings AS
SELECT
    h.cluster, h.project, h.version, h.type, h.id, h.status, h.fixed_in, h.rating, h.score, h.text,
    h.first_seen_at, h.patchable_at, h.cleared_at, h.cleared_because, h.cleared_at IS NULL AS is_open,
    round(extract(epoch FROM coalesce(h.cleared_at, now()) - h.first_seen_at) / 86400, 1) AS days_open,
    CASE WHEN h.cleared_because = 'your upgrade' THEN round(extract(epoch FROM h.cleared_at - h.patchable_at) / 86400, 1) END AS days_to_patch,
    a.reason AS accepted
FROM changelog.finding_history h
LEFT JOIN changelog.accepted_findings((now() AT TIME ZONE 'UTC')::date, NULL) AS a
    ON (a.cluster, a.project, a.version, a.type, a.id) = (h.cluster, h.project, h.version, h.type, h.id) AND h.cleared_at IS NULL;

COMMENT ON VIEW changelog.bi_findings IS 'One row for each spell in which a cluster had a CVE, a regression or an end of life. It lasts through upgrades that do not clear it, or whose release is not loaded.';
COMMENT ON COLUMN changelog.bi_findings.cluster IS 'Its name in the fleet file.';
COMMENT ON COLUMN changelog.bi_findings.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_findings.version IS 'The version that last had it.';
COMMENT ON COLUMN changelog.bi_findings.type IS 'cve, regression or end-of-life.';
COMMENT ON COLUMN changelog.bi_findings.id IS 'The CVE, the PR that fixes the regression, or the minor.';
COMMENT ON COLUMN changelog.bi_findings.status IS 'As exposure last had it.';
COMMENT ON COLUMN changelog.bi_findings.fixed_in IS 'The next release that fixes it.';
COMMENT ON COLUMN changelog.bi_findings.rating IS 'The CVSS rating of a CVE.';
COMMENT ON COLUMN changelog.bi_findings.score IS 'Its score.';
COMMENT ON COLUMN changelog.bi_findings.text IS 'What it is.';
COMMENT ON COLUMN changelog.bi_findings.first_seen_at IS 'When a load first saw it.';
COMMENT ON COLUMN changelog.bi_findings.patchable_at IS 'When a load first saw a patch for it.';
COMMENT ON COLUMN changelog.bi_findings.cleared_at IS 'When a load first saw it gone.';
COMMENT ON COLUMN changelog.bi_findings.cleared_because IS '"your upgrade", "left the fleet", "sources changed", "forgotten" or "our rules".';
COMMENT ON COLUMN changelog.bi_findings.is_open IS 'It is not cleared.';
COMMENT ON COLUMN changelog.bi_findings.days_open IS 'From first_seen_at to cleared_at, or to now.';
COMMENT ON COLUMN changelog.bi_findings.days_to_patch IS 'From patchable_at to the upgrade that cleared it.';
COMMENT ON COLUMN changelog.bi_findings.accepted IS 'The reason, if it is open and accepted today.';
