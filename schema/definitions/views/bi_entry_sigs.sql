CREATE OR REPLACE VIEW changelog.bi_entry_sigs AS
SELECT
    e.id AS entry_id, c.id AS change_id, p.name AS project, coalesce(sig, '(none)') AS sig,
    v.version, v.minor, v.version_order, v.minor_order, v.released_on, v.is_prerelease, v.is_patch AS is_backport,
    c.kind::text AS kind, c.is_regression, c.regression_evidence, e.introduced_in, c.action_required,
    array_to_string(c.versions, ', ') AS version_list,
    array_to_string(c.prs, ', ') AS pr_list,
    array_to_string(c.sigs, ', ') AS sig_list,
    e.text, c.text AS change_text
FROM changelog.projects p
JOIN changelog.changes c ON c.project_id = p.id
JOIN changelog.entries e ON e.change_id = c.id AND e.project_id = p.id
LEFT JOIN changelog.versions v ON v.id = e.version_id
LEFT JOIN unnest(c.sigs) AS sig ON true;

COMMENT ON VIEW changelog.bi_entry_sigs IS 'One row for each note in each release and each SIG of its change, in that release''s words. Always count distinct change_id.';
COMMENT ON COLUMN changelog.bi_entry_sigs.entry_id IS 'Stays the same across reloads, and across rewording where the note has a PR.';
COMMENT ON COLUMN changelog.bi_entry_sigs.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_entry_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_entry_sigs.sig IS 'One SIG of the change, or (none).';
COMMENT ON COLUMN changelog.bi_entry_sigs.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_entry_sigs.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_entry_sigs.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_entry_sigs.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_entry_sigs.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_entry_sigs.is_backport IS 'The release is a patch release.';
COMMENT ON COLUMN changelog.bi_entry_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_entry_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_entry_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_in IS 'The version that this note blames. A backport may blame another. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_entry_sigs.version_list IS 'The releases that list the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_entry_sigs.pr_list IS 'The PRs of the change, joined by commas.';
COMMENT ON COLUMN changelog.bi_entry_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_entry_sigs.text IS 'This note, as plain text.';
COMMENT ON COLUMN changelog.bi_entry_sigs.change_text IS 'The note that stands for the change, as in bi_changes.text.';
