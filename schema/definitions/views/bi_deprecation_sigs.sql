CREATE OR REPLACE VIEW changelog.bi_deprecation_sigs AS
SELECT
    d.change_id, d.event_id, p.name AS project, coalesce(sig, '(none)') AS sig,
    d.version, changelog.minor(d.version) AS minor, d.version_order, changelog.version_order(changelog.minor(d.version)) AS minor_order,
    d.action_required, d.evidence, array_to_string(d.prs, ', ') AS pr_list, array_to_string(d.sigs, ', ') AS sig_list, d.text
FROM changelog.projects p
CROSS JOIN LATERAL (
    (
        SELECT DISTINCT ON (c.id, v.minor_order)
            c.id AS change_id, NULL::bigint AS event_id, v.version, v.version_order, c.action_required,
            CASE WHEN v.is_prerelease THEN 'pre-release note' ELSE 'note' END AS evidence, c.prs, c.sigs, c.text
        FROM changelog.changes c
        JOIN changelog.entries e ON e.change_id = c.id
        JOIN changelog.versions v ON v.id = e.version_id
        WHERE c.project_id = p.id AND c.deprecates
            -- What a minor inherits is not new in it, even if it lists the note again.
            AND NOT EXISTS (
                SELECT FROM changelog.entries again JOIN changelog.versions earlier ON earlier.id = again.version_id
                WHERE again.change_id = c.id AND earlier.minor_order < v.minor_order
                    AND changelog.contains(p.history, v.version_order, v.latest_date, earlier.version_order, earlier.earliest_date)
            )
        ORDER BY c.id, v.minor_order, v.is_prerelease, v.version_order
    )
    UNION ALL
    SELECT NULL, event_id, version, version_order, false, evidence, '{}', sigs, text
    FROM changelog.list_removals
    -- A list also tells of minors that are not loaded, or not out.
    WHERE project_id = p.id AND changelog.minor(version) IN (SELECT minor FROM changelog.versions WHERE project_id = p.id)
) AS d
LEFT JOIN unnest(d.sigs) AS sig ON true;

COMMENT ON VIEW changelog.bi_deprecation_sigs IS 'One row for each deprecation or removal, minor that brings it and SIG, as the question deprecations lists them. Always count distinct (change_id, event_id).';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.change_id IS 'The change whose note says so. NULL where only a list of APIs or gates does.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.event_id IS 'Its first row in event_details, where only a list says so. Otherwise NULL.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.sig IS 'One SIG of the change, or (none).';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.version IS 'The first final release of this minor that brings it, or else its first pre-release.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.evidence IS 'note, pre-release note, or the name of a list, such as api list.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.pr_list IS 'The PRs of the change, joined by commas.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.text IS 'The note as plain text, or a sentence made from the list.';
