CREATE OR REPLACE VIEW changelog.change_details AS
SELECT
    c.id AS change_id,
    p.name AS project,
    c.text,
    c.kind::text,
    c.sigs,
    ARRAY(
        SELECT DISTINCT a.login
        FROM changelog.entries e
        JOIN changelog.entry_authors ON entry_id = e.id
        JOIN changelog.authors a ON a.id = author_id
        WHERE e.change_id = c.id ORDER BY 1
    ) AS authors,
    c.prs,
    c.versions,
    c.is_regression,
    c.regression_evidence,
    c.introduced_in,
    c.action_required,
    c.deprecates,
    c.first_order,
    c.last_order,
    ARRAY(SELECT DISTINCT unnest(label_kinds) FROM changelog.entry_details WHERE change_id = c.id ORDER BY 1) AS label_kinds,
    ARRAY(SELECT DISTINCT unnest(areas) FROM changelog.entry_details WHERE change_id = c.id ORDER BY 1) AS areas,
    ARRAY(SELECT DISTINCT unnest(kep_urls) FROM changelog.entry_details WHERE change_id = c.id ORDER BY 1) AS kep_urls,
    EXISTS (SELECT FROM changelog.entry_details WHERE change_id = c.id AND is_security) AS is_security,
    c.action_evidence
FROM changelog.changes c
JOIN changelog.projects p ON p.id = c.project_id;

COMMENT ON VIEW changelog.change_details IS 'One row for each piece of work, however many releases list it.';
COMMENT ON COLUMN changelog.change_details.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.change_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.change_details.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
COMMENT ON COLUMN changelog.change_details.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.change_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';
COMMENT ON COLUMN changelog.change_details.authors IS 'GitHub logins.';
COMMENT ON COLUMN changelog.change_details.prs IS 'PR numbers; empty, never NULL.';
COMMENT ON COLUMN changelog.change_details.versions IS 'The releases that list the change, in order.';
COMMENT ON COLUMN changelog.change_details.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.change_details.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.change_details.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';
COMMENT ON COLUMN changelog.change_details.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.change_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.change_details.first_order IS 'The version_order of the lowest release that lists the change.';
COMMENT ON COLUMN changelog.change_details.last_order IS 'The version_order of the highest release that lists the change.';
COMMENT ON COLUMN changelog.change_details.label_kinds IS 'The kind/ labels of its PRs.';
COMMENT ON COLUMN changelog.change_details.areas IS 'The area/ labels of its PRs.';
COMMENT ON COLUMN changelog.change_details.kep_urls IS 'The enhancement proposals that the label files link its PRs to.';
COMMENT ON COLUMN changelog.change_details.is_security IS 'It names a CVE, or a heading or a tag says that it is about security.';
COMMENT ON COLUMN changelog.change_details.action_evidence IS 'The rule by which action is required: heading, breaking, warning-sign, major-release, guide, text, before-upgrade or label. NULL if none is.';
