CREATE OR REPLACE VIEW changelog.bi_changes AS
SELECT
    c.id AS change_id,
    p.name AS project,
    c.kind::text,
    c.is_regression,
    c.regression_evidence,
    c.introduced_in,
    changelog.minor(c.introduced_in) AS introduced_minor,
    c.action_required,
    c.deprecates,
    first.version AS first_version,
    first.minor AS first_minor,
    c.first_order,
    (SELECT min(released_on) FROM changelog.listings WHERE change_id = c.id) AS first_released_on,
    array_to_string(c.versions, ', ') AS version_list,
    array_to_string(c.sigs, ', ') AS sig_list,
    pr.number AS pr,
    changelog.pr_url(pr.repository, pr.number, pr.url) AS pr_url,
    c.text,
    c.developed_in, c.shipped_in, c.shipped_on, array_to_string(c.keps, ', ') AS keps, c.owning_sig,
    changelog.blamed_release(c.introduced_in) AS introduced_version
FROM changelog.changes c
JOIN changelog.projects p ON p.id = c.project_id
LEFT JOIN changelog.versions first ON (first.project_id, first.version_order) = (c.project_id, c.first_order)
LEFT JOIN changelog.entry_prs pr ON pr.entry_id = c.entry_id AND pr.position = 1;

COMMENT ON VIEW changelog.bi_changes IS 'One row for each change. Any count of its rows is a count of changes.';
COMMENT ON COLUMN changelog.bi_changes.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_changes.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_changes.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_changes.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_changes.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';
COMMENT ON COLUMN changelog.bi_changes.introduced_in IS 'The earliest version that the wording blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';
COMMENT ON COLUMN changelog.bi_changes.introduced_minor IS 'The minor of the earliest version that the wording blames. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_changes.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_changes.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_changes.first_version IS 'The lowest release that lists the change: its oldest backport, or an alpha. For the first to ship it, use shipped_in.';
COMMENT ON COLUMN changelog.bi_changes.first_minor IS 'The minor of first_version, which is that of the oldest backport. For the minor of the work, use developed_in.';
COMMENT ON COLUMN changelog.bi_changes.first_order IS 'The version_order of the lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_changes.first_released_on IS 'The earliest known date of any release that lists the change, which need not be first_version. For when users got it, use shipped_on.';
COMMENT ON COLUMN changelog.bi_changes.version_list IS 'The releases that list the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_changes.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_changes.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.bi_changes.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.bi_changes.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
COMMENT ON COLUMN changelog.bi_changes.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';
COMMENT ON COLUMN changelog.bi_changes.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';
COMMENT ON COLUMN changelog.bi_changes.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';
COMMENT ON COLUMN changelog.bi_changes.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';
COMMENT ON COLUMN changelog.bi_changes.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';
COMMENT ON COLUMN changelog.bi_changes.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';
