CREATE OR REPLACE VIEW changelog.bi_change_releases AS
SELECT
    b.change_id, b.project, v.version, v.minor, v.version_order, v.minor_order, v.released_on,
    v.is_prerelease, v.is_patch AS is_backport, v.version_order = b.first_order AS is_first_release,
    b.kind, b.is_regression, b.regression_evidence, b.introduced_in, b.action_required, b.deprecates, b.sig_list, b.pr, b.pr_url, b.text
FROM (SELECT DISTINCT change_id, version_id FROM changelog.entries) AS listed
JOIN changelog.bi_changes b USING (change_id)
JOIN changelog.versions v ON v.id = listed.version_id;

COMMENT ON VIEW changelog.bi_change_releases IS 'One row for each change and release that lists it. Rows count changes within one release; across releases, count distinct change_id or keep is_first_release.';
COMMENT ON COLUMN changelog.bi_change_releases.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_change_releases.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_change_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_change_releases.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_change_releases.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_change_releases.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_change_releases.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_change_releases.is_backport IS 'The release is a patch release.';
COMMENT ON COLUMN changelog.bi_change_releases.is_first_release IS 'True on one row for each change.';
COMMENT ON COLUMN changelog.bi_change_releases.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_change_releases.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_change_releases.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_change_releases.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_change_releases.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_change_releases.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.bi_change_releases.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
