-- Views that give a dashboard the rows of the questions search, regressions, deprecations and cves.

CREATE VIEW changelog.bi_entry_sigs AS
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
COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_in IS 'The version that this note blames. A backport may blame another. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.pr_list IS 'The PRs of the change, joined by commas.';
COMMENT ON COLUMN changelog.bi_entry_sigs.text IS 'This note, as plain text.';
COMMENT ON COLUMN changelog.bi_entry_sigs.change_text IS 'The note that stands for the change, as in bi_changes.text.';
CALL changelog.comment_view_columns('bi_entry_sigs');

CREATE VIEW changelog.bi_deprecation_sigs AS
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
    SELECT
        NULL, min(id), version, version_order, false, evidence, '{}', sigs,
        concat(
            name, ' ' || string_agg(kind, ', ' ORDER BY kind),
            CASE WHEN event = 'default-off' THEN ' is off by default.' WHEN count(kind) > 1 THEN ' are no longer served.' ELSE ' is no longer served.' END,
            ' Use ' || replacement || '.'
        ) COLLATE "default"
    FROM changelog.name_events listed
    WHERE project_id = p.id AND event IN ('removed', 'default-off') AND entry_id IS NULL
        -- A list also tells of minors that are not loaded, or not out.
        AND changelog.minor(version) IN (SELECT minor FROM changelog.versions WHERE project_id = p.id)
        AND NOT EXISTS (
            SELECT FROM changelog.name_events noted
            WHERE (noted.project_id, noted.name, noted.event, noted.version) = (p.id, listed.name, listed.event, listed.version)
                AND noted.kind IS NULL AND noted.entry_id IS NOT NULL
        )
    GROUP BY version, version_order, name, event, replacement, sigs, evidence
) AS d
LEFT JOIN unnest(d.sigs) AS sig ON true;
COMMENT ON VIEW changelog.bi_deprecation_sigs IS 'One row for each deprecation or removal, minor that brings it and SIG, as the question deprecations lists them. Always count distinct (change_id, event_id).';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.change_id IS 'The change whose note says so. NULL where only a list of APIs or gates does.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.event_id IS 'Its first row in event_details, where only a list says so. Otherwise NULL.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.version IS 'The first final release of this minor that brings it, or else its first pre-release.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.evidence IS 'note, pre-release note, api list or gate list.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.text IS 'The note as plain text, or a sentence made from the list.';
CALL changelog.comment_view_columns('bi_deprecation_sigs');

CREATE VIEW changelog.bi_cve_first_fixes AS
SELECT DISTINCT ON (project, cve, minor)
    project, cve, minor, minor_order, version AS fixed_in, version_order, released_on, evidence, rating, score, title
FROM changelog.bi_cve_releases
ORDER BY project, cve, minor, evidence = 'note', version LIKE '%-%', version_order;
COMMENT ON VIEW changelog.bi_cve_first_fixes IS 'One row for each CVE and minor that fixes it, as the question cves lists them. Across minors, count distinct cve.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.fixed_in IS 'The first release of this minor that fixes it. An advisory counts before a note, and a final release before a pre-release.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.evidence IS 'What says that this release fixes it: block, fixed-list, record or note.';
CALL changelog.comment_view_columns('bi_cve_first_fixes');
