CREATE OR REPLACE VIEW changelog.bi_entry_sigs AS
SELECT
    e.id AS entry_id, c.id AS change_id, p.name AS project, coalesce(sig, '(none)') AS sig,
    v.version, v.minor, v.version_order, v.minor_order, v.released_on, v.is_prerelease,
    changelog.is_backport(p.history, v.is_patch, v.minor, c.versions) AS is_backport,
    c.kind::text AS kind, c.is_regression, c.regression_evidence, e.introduced_in, c.action_required,
    array_to_string(c.versions, ', ') AS version_list,
    array_to_string(c.prs, ', ') AS pr_list,
    array_to_string(c.sigs, ', ') AS sig_list,
    e.text, c.text AS change_text,
    c.developed_in, c.shipped_in, c.shipped_on, array_to_string(c.keps, ', ') AS keps, c.owning_sig,
    changelog.blamed_release(e.introduced_in) AS introduced_version, changelog.minor(e.introduced_in) AS introduced_minor,
    1.0 / greatest(cardinality(c.sigs), 1) AS sig_share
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
COMMENT ON COLUMN changelog.bi_entry_sigs.is_backport IS 'A patch lists it, and the work was done for a higher minor. Where projects.history is branches, as for Kubernetes, that is any note of a patch; where it is linear, a higher minor must list it too.';
COMMENT ON COLUMN changelog.bi_entry_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_entry_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_entry_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';
COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_in IS 'The version that this note blames, as written. A backport may blame another. To join, use introduced_version.';
COMMENT ON COLUMN changelog.bi_entry_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_entry_sigs.version_list IS 'The releases that list the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_entry_sigs.pr_list IS 'The PRs of the change, joined by commas.';
COMMENT ON COLUMN changelog.bi_entry_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_entry_sigs.text IS 'This note, as plain text.';
COMMENT ON COLUMN changelog.bi_entry_sigs.change_text IS 'The note that stands for the change, as in bi_changes.text.';
COMMENT ON COLUMN changelog.bi_entry_sigs.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';
COMMENT ON COLUMN changelog.bi_entry_sigs.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';
COMMENT ON COLUMN changelog.bi_entry_sigs.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';
COMMENT ON COLUMN changelog.bi_entry_sigs.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';
COMMENT ON COLUMN changelog.bi_entry_sigs.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_minor IS 'The minor that this note blames, 1.28. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.sig_share IS '1 divided by the number of its SIGs. The shares add up to one for each note.';
