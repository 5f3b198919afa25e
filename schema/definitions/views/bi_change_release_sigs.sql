CREATE OR REPLACE VIEW changelog.bi_change_release_sigs AS
SELECT
    r.change_id, r.project, coalesce(sig, '(none)') AS sig, r.version, r.minor, r.version_order, r.minor_order, r.released_on,
    r.is_prerelease, r.is_backport, r.kind, r.is_regression, r.regression_evidence, r.introduced_in, r.action_required, r.deprecates,
    r.sig_list, r.pr, r.pr_url, r.text,
    r.developed_in, r.shipped_in, r.shipped_on, r.keps, r.owning_sig, r.introduced_version, r.introduced_minor,
    1.0 / greatest(cardinality(c.sigs), 1) AS sig_share
FROM changelog.bi_change_releases r
JOIN changelog.changes c ON c.id = r.change_id
LEFT JOIN unnest(c.sigs) AS sig ON true;

COMMENT ON VIEW changelog.bi_change_release_sigs IS 'One row for each change, release and SIG, for charts that filter by both. Always count distinct change_id.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.sig IS 'One SIG of the change, or (none).';
COMMENT ON COLUMN changelog.bi_change_release_sigs.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.is_backport IS 'A patch lists it, and the work was done for a higher minor. Where projects.history is branches, as for Kubernetes, that is any note of a patch; where it is linear, a higher minor must list it too.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.introduced_in IS 'The earliest version that the wording blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.introduced_minor IS 'The minor that the wording blames for a regression, 1.28; the earliest, if its notes differ. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.sig_share IS '1 divided by the number of its SIGs. The shares of a change add up to one in each release.';
