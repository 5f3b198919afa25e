CREATE OR REPLACE VIEW changelog.bi_change_sigs AS
SELECT
    b.change_id, b.project, coalesce(s.sig, '(none)') AS sig, coalesce(s.n = 1, true) AS is_first_sig,
    b.kind, b.is_regression, b.regression_evidence, b.introduced_minor, b.action_required, b.deprecates,
    b.first_version, b.first_minor, b.first_order, b.first_released_on,
    b.developed_in, b.shipped_in, b.shipped_on, b.keps, b.owning_sig, b.introduced_version, 1.0 / greatest(cardinality(c.sigs), 1) AS sig_share
FROM changelog.bi_changes b
JOIN changelog.changes c ON c.id = b.change_id
LEFT JOIN unnest(c.sigs) WITH ORDINALITY AS s (sig, n) ON true;

COMMENT ON VIEW changelog.bi_change_sigs IS 'One row for each change and SIG. Rows count changes within one SIG; across SIGs, count distinct change_id or add up sig_share.';
COMMENT ON COLUMN changelog.bi_change_sigs.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_change_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_change_sigs.sig IS 'One SIG that the change touched, or (none). A wide change has many, so to credit one use owning_sig, or add up sig_share.';
COMMENT ON COLUMN changelog.bi_change_sigs.is_first_sig IS 'True on one row for each change.';
COMMENT ON COLUMN changelog.bi_change_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_change_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_change_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';
COMMENT ON COLUMN changelog.bi_change_sigs.introduced_minor IS 'The minor of the earliest version that the wording blames. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_change_sigs.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_version IS 'The lowest release that lists the change: its oldest backport, or an alpha. For the first to ship it, use shipped_in.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_minor IS 'The minor of first_version, which is that of the oldest backport. For the minor of the work, use developed_in.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_order IS 'The version_order of the lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_released_on IS 'The earliest known date of any release that lists the change, which need not be first_version. For when users got it, use shipped_on.';
COMMENT ON COLUMN changelog.bi_change_sigs.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';
COMMENT ON COLUMN changelog.bi_change_sigs.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';
COMMENT ON COLUMN changelog.bi_change_sigs.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';
COMMENT ON COLUMN changelog.bi_change_sigs.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';
COMMENT ON COLUMN changelog.bi_change_sigs.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';
COMMENT ON COLUMN changelog.bi_change_sigs.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_sigs.sig_share IS '1 divided by the number of its SIGs, so that the shares of a change add up to one.';
