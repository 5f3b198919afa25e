CREATE OR REPLACE VIEW changelog.bi_change_releases AS
SELECT
    b.change_id, b.project, v.version, v.minor, v.version_order, v.minor_order, v.released_on,
    v.is_prerelease, changelog.is_backport(p.history, v.is_patch, v.minor, c.versions) AS is_backport,
    v.version_order = b.first_order AS is_first_release,
    b.kind, b.is_regression, b.regression_evidence, b.introduced_in, b.action_required, b.deprecates, b.sig_list, b.pr, b.pr_url, b.text,
    b.developed_in, b.shipped_in, b.shipped_on, b.keps, b.owning_sig, b.introduced_version, b.introduced_minor, v.is_patch
FROM (SELECT DISTINCT change_id, version_id FROM changelog.entries) AS listed
JOIN changelog.bi_changes b USING (change_id)
JOIN changelog.versions v ON v.id = listed.version_id
JOIN changelog.changes c ON c.id = listed.change_id
JOIN changelog.projects p ON p.id = c.project_id;

COMMENT ON VIEW changelog.bi_change_releases IS 'One row for each change and release that lists it. Rows count changes within one release; across releases, count distinct change_id or keep is_first_release.';
COMMENT ON COLUMN changelog.bi_change_releases.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_change_releases.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_change_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_change_releases.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_change_releases.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_change_releases.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_change_releases.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_change_releases.is_backport IS 'A patch lists it, and the work was done for a higher minor. Where projects.history is branches, as for Kubernetes, that is any note of a patch; where it is linear, a higher minor must list it too.';
COMMENT ON COLUMN changelog.bi_change_releases.is_first_release IS 'True on one row for each change: its lowest release, often a backport. For the first to ship it, use version = shipped_in.';
COMMENT ON COLUMN changelog.bi_change_releases.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_change_releases.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_change_releases.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';
COMMENT ON COLUMN changelog.bi_change_releases.introduced_in IS 'The earliest version that the wording blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';
COMMENT ON COLUMN changelog.bi_change_releases.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_change_releases.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_change_releases.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_change_releases.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.bi_change_releases.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
COMMENT ON COLUMN changelog.bi_change_releases.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';
COMMENT ON COLUMN changelog.bi_change_releases.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';
COMMENT ON COLUMN changelog.bi_change_releases.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';
COMMENT ON COLUMN changelog.bi_change_releases.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';
COMMENT ON COLUMN changelog.bi_change_releases.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.introduced_minor IS 'The minor that the wording blames for a regression, 1.28; the earliest, if its notes differ. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.is_patch IS 'The release is a patch release.';
