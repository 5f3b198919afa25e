CREATE OR REPLACE VIEW changelog.bi_change_sigs AS
SELECT
    b.change_id, b.project, coalesce(s.sig, '(none)') AS sig, coalesce(s.n = 1, true) AS is_first_sig,
    b.kind, b.is_regression, b.regression_evidence, b.introduced_minor, b.action_required, b.deprecates,
    b.first_version, b.first_minor, b.first_order, b.first_released_on
FROM changelog.bi_changes b
JOIN changelog.changes c ON c.id = b.change_id
LEFT JOIN unnest(c.sigs) WITH ORDINALITY AS s (sig, n) ON true;

COMMENT ON VIEW changelog.bi_change_sigs IS 'One row for each change and SIG. Rows count changes within one SIG; across SIGs, count distinct change_id or keep is_first_sig.';
COMMENT ON COLUMN changelog.bi_change_sigs.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_change_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_change_sigs.sig IS 'One SIG of the change, or (none).';
COMMENT ON COLUMN changelog.bi_change_sigs.is_first_sig IS 'True on one row for each change.';
COMMENT ON COLUMN changelog.bi_change_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_change_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_change_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_change_sigs.introduced_minor IS 'The minor of the earliest version that the wording blames. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_change_sigs.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_version IS 'The lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_minor IS 'The minor of first_version.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_order IS 'The version_order of the lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_released_on IS 'The earliest known date of a release that lists the change.';
