CREATE OR REPLACE VIEW changelog.entry_details AS
SELECT
    e.id AS entry_id,
    e.change_id,
    p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.released_on,
    e.kind::text,
    e.section,
    e.text,
    e.markdown,
    first_pr.number AS pr,
    changelog.pr_url(first_pr.repository, first_pr.number, first_pr.url) AS pr_url,
    ARRAY(SELECT number FROM changelog.entry_prs WHERE entry_id = e.id ORDER BY position) AS prs,
    ARRAY(
        SELECT a.login FROM changelog.entry_authors JOIN changelog.authors a ON a.id = author_id
        WHERE entry_id = e.id ORDER BY position
    ) AS authors,
    ARRAY(SELECT sig FROM changelog.entry_sigs WHERE entry_id = e.id ORDER BY sig) AS sigs,
    (SELECT source FROM changelog.entry_sigs WHERE entry_id = e.id LIMIT 1) AS sig_source,
    -- A change has all the labels of its entries, so where it has none, no look-up is needed.
    e.action_required OR c.action_required AND EXISTS (
        SELECT FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id AND l.action_required
    ) AS action_required,
    e.introduced_in,
    c.is_regression,
    CASE WHEN c.regression_evidence <> 'heading' OR e.kind = 'bug' THEN c.regression_evidence END AS regression_evidence,
    s.name AS source,
    CASE WHEN e.source_id IS NULL THEN v.line ELSE 0 END + e.line_offset AS line,
    e.deprecates,
    CASE WHEN c.label_kinds = '{}' THEN '{}' ELSE ARRAY(
        SELECT DISTINCT unnest(l.kinds) FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id ORDER BY 1
    ) END AS label_kinds,
    CASE WHEN c.areas = '{}' THEN '{}' ELSE ARRAY(
        SELECT DISTINCT unnest(l.areas) FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id ORDER BY 1
    ) END AS areas,
    CASE WHEN c.kep_urls = '{}' THEN '{}' ELSE ARRAY(
        SELECT DISTINCT unnest(l.kep_urls) FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id ORDER BY 1
    ) END AS kep_urls,
    e.kind = 'security' OR 'security' = ANY (e.marks) OR e.id IN (SELECT entry_id FROM changelog.mentions WHERE type = 'cve') AS is_security,
    coalesce(v.is_yanked, false) AS is_yanked,
    e.linked_by,
    coalesce(e.action_evidence, (
        SELECT 'label' FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE c.action_required AND entry_id = e.id AND l.action_required LIMIT 1
    )) AS action_evidence,
    v.is_prerelease,
    changelog.is_backport(p.history, v.is_patch, v.minor, c.versions) AS is_backport,
    changelog.blamed_release(e.introduced_in) AS introduced_version,
    changelog.minor(e.introduced_in) AS introduced_minor,
    stamp.load_id AS updated_load_id
FROM changelog.entries e
JOIN changelog.projects p ON p.id = e.project_id
LEFT JOIN changelog.changes c ON c.id = e.change_id
LEFT JOIN changelog.versions v ON v.id = e.version_id
LEFT JOIN changelog.sources s ON s.id = coalesce(e.source_id, v.source_id)
LEFT JOIN changelog.entry_prs first_pr ON first_pr.entry_id = e.id AND first_pr.position = 1
LEFT JOIN changelog.row_stamps stamp ON stamp.id = e.id AND stamp.relation = 'entry_details';

COMMENT ON VIEW changelog.entry_details IS 'One row for each note in each release. A change has several, so count change_id, not rows.';
COMMENT ON COLUMN changelog.entry_details.entry_id IS 'Stays the same across reloads, and across rewording where the note has a PR.';
COMMENT ON COLUMN changelog.entry_details.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.entry_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.entry_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.entry_details.minor IS 'The minor of this release, 1.28; sort by version_order. A backported change has several. For the minor of the work, use change_details.developed_in.';
COMMENT ON COLUMN changelog.entry_details.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.entry_details.released_on IS 'The date that upstream gives this release, mistakes included (see load_warnings), or NULL, as for most pre-releases. For when users got the change, use change_details.shipped_on.';
COMMENT ON COLUMN changelog.entry_details.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.entry_details.section IS 'The headings above the note.';
COMMENT ON COLUMN changelog.entry_details.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
COMMENT ON COLUMN changelog.entry_details.markdown IS 'The note as written, with its attribution.';
COMMENT ON COLUMN changelog.entry_details.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.entry_details.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.entry_details.prs IS 'PR numbers; empty, never NULL.';
COMMENT ON COLUMN changelog.entry_details.authors IS 'GitHub logins.';
COMMENT ON COLUMN changelog.entry_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';
COMMENT ON COLUMN changelog.entry_details.sig_source IS 'suffix, heading, label or inherited; NULL without SIGs.';
COMMENT ON COLUMN changelog.entry_details.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.entry_details.introduced_in IS 'The version that this note blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';
COMMENT ON COLUMN changelog.entry_details.is_regression IS 'A label or a note confirms that its change fixes a regression. A backport inherits that from its original.';
COMMENT ON COLUMN changelog.entry_details.regression_evidence IS 'That of its change, so perhaps from the original''s PR: label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';
COMMENT ON COLUMN changelog.entry_details.source IS 'The name of the file.';
COMMENT ON COLUMN changelog.entry_details.line IS 'The line of the file where the note starts.';
COMMENT ON COLUMN changelog.entry_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default. It is read from the wording, so a note that only recalls a deprecation may count; event_details has the names.';
COMMENT ON COLUMN changelog.entry_details.label_kinds IS 'The kind/ labels of this note''s own PRs, which a backport often lacks. For the original''s too, use change_details.label_kinds.';
COMMENT ON COLUMN changelog.entry_details.areas IS 'The area/ labels of its PRs.';
COMMENT ON COLUMN changelog.entry_details.kep_urls IS 'The links from its PRs to proposals, as written. To join or group, use change_details.keps.';
COMMENT ON COLUMN changelog.entry_details.is_security IS 'It names a CVE or a GHSA, or a heading or a tag says that it is about security. An id such as GO-2024-3250 alone does not count.';
COMMENT ON COLUMN changelog.entry_details.is_yanked IS 'The release was shipped, and then withdrawn.';
COMMENT ON COLUMN changelog.entry_details.linked_by IS 'Why the note is in its change. It is the original; or it is linked to that by its pr, by equal wording, or by similar-wording.';
COMMENT ON COLUMN changelog.entry_details.action_evidence IS 'The rule by which action is required: heading, breaking, warning-sign, major-release, guide, text, before-upgrade or label. NULL if none is.';
COMMENT ON COLUMN changelog.entry_details.is_prerelease IS 'The release is an alpha, a beta or a release candidate. Its .0 mostly lists the change again.';
COMMENT ON COLUMN changelog.entry_details.is_backport IS 'A patch lists it, and the work was done for a higher minor. Where projects.history is branches, as for Kubernetes, that is any note of a patch; where it is linear, a higher minor must list it too.';
COMMENT ON COLUMN changelog.entry_details.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';
COMMENT ON COLUMN changelog.entry_details.introduced_minor IS 'The minor that this note blames, 1.28. Mostly NULL.';
COMMENT ON COLUMN changelog.entry_details.updated_load_id IS 'The run that last changed anything in this row. Rows above the highest value that you have seen are new or changed; see also deletions.';
