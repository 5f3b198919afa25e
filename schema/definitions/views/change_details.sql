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
    c.label_kinds,
    c.areas,
    c.kep_urls,
    c.is_security,
    c.action_evidence,
    c.developed_in,
    c.shipped_in,
    c.shipped_on,
    c.keps,
    c.owning_sig,
    1.0 / greatest(cardinality(c.sigs), 1) AS sig_share,
    changelog.blamed_release(c.introduced_in) AS introduced_version,
    changelog.minor(c.introduced_in) AS introduced_minor,
    stamp.load_id AS updated_load_id
FROM changelog.changes c
JOIN changelog.projects p ON p.id = c.project_id
LEFT JOIN changelog.row_stamps stamp ON stamp.id = c.id AND stamp.relation = 'change_details';

COMMENT ON VIEW changelog.change_details IS 'One row for each piece of work, however many releases list it. Every note is in one, also a paragraph of prose or a note that says NONE. A PR with two notes in one release is several changes.';
COMMENT ON COLUMN changelog.change_details.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.change_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.change_details.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
COMMENT ON COLUMN changelog.change_details.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.change_details.sigs IS 'Every SIG that it touched, sorted; empty, never NULL. A wide change has many, so to credit one use owning_sig, or add up sig_share.';
COMMENT ON COLUMN changelog.change_details.authors IS 'GitHub logins, with those who backported it. For who did the work, use change_authors.';
COMMENT ON COLUMN changelog.change_details.prs IS 'PR numbers; empty, never NULL.';
COMMENT ON COLUMN changelog.change_details.versions IS 'The releases that list the change, in order.';
COMMENT ON COLUMN changelog.change_details.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.change_details.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';
COMMENT ON COLUMN changelog.change_details.introduced_in IS 'The earliest version that the wording blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';
COMMENT ON COLUMN changelog.change_details.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.change_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default. It is read from the wording, so a note that only recalls a deprecation may count; event_details has the names.';
COMMENT ON COLUMN changelog.change_details.first_order IS 'The version_order of the lowest release that lists the change, often a backport. For the minor of the work, use developed_in.';
COMMENT ON COLUMN changelog.change_details.last_order IS 'The version_order of the highest release that lists the change.';
COMMENT ON COLUMN changelog.change_details.label_kinds IS 'The kind/ labels of its PRs.';
COMMENT ON COLUMN changelog.change_details.areas IS 'The area/ labels of its PRs.';
COMMENT ON COLUMN changelog.change_details.kep_urls IS 'The links from its PRs to proposals, as written. To join or group, use keps.';
COMMENT ON COLUMN changelog.change_details.is_security IS 'It names a CVE or a GHSA, or a heading or a tag says that it is about security. An id such as GO-2024-3250 alone does not count.';
COMMENT ON COLUMN changelog.change_details.action_evidence IS 'The rule by which action is required: heading, breaking, warning-sign, major-release, guide, text, before-upgrade or label. NULL if none is.';
COMMENT ON COLUMN changelog.change_details.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';
COMMENT ON COLUMN changelog.change_details.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';
COMMENT ON COLUMN changelog.change_details.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date. Dates are upstream''s; load_warnings names those that are out of order.';
COMMENT ON COLUMN changelog.change_details.keps IS 'The numbers of the proposals that its notes or its PRs link to; empty, never NULL. Much work on a proposal has no link.';
COMMENT ON COLUMN changelog.change_details.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';
COMMENT ON COLUMN changelog.change_details.sig_share IS '1 divided by the number of its SIGs, so that the shares of a change add up to one.';
COMMENT ON COLUMN changelog.change_details.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';
COMMENT ON COLUMN changelog.change_details.introduced_minor IS 'The minor that the wording blames for a regression, 1.28; the earliest, if its notes differ. Mostly NULL.';
COMMENT ON COLUMN changelog.change_details.updated_load_id IS 'The run that last changed anything in this row. Rows above the highest value that you have seen are new or changed; see also deletions.';
