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
    c.text
FROM changelog.changes c
JOIN changelog.projects p ON p.id = c.project_id
LEFT JOIN changelog.versions first ON (first.project_id, first.version_order) = (c.project_id, c.first_order)
LEFT JOIN changelog.entry_prs pr ON pr.entry_id = c.entry_id AND pr.position = 1;

COMMENT ON VIEW changelog.bi_changes IS 'One row for each change. Any count of its rows is a count of changes.';
COMMENT ON COLUMN changelog.bi_changes.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_changes.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_changes.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_changes.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_changes.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_changes.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_changes.introduced_minor IS 'The minor of the earliest version that the wording blames. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_changes.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_changes.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_changes.first_version IS 'The lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_changes.first_minor IS 'The minor of first_version.';
COMMENT ON COLUMN changelog.bi_changes.first_order IS 'The version_order of the lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_changes.first_released_on IS 'The earliest known date of a release that lists the change.';
COMMENT ON COLUMN changelog.bi_changes.version_list IS 'The releases that list the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_changes.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_changes.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.bi_changes.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.bi_changes.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
