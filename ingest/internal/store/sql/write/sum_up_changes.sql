-- Sums up each of changes_to_sum_up from its entries.

DELETE FROM changelog.changes c USING changes_to_sum_up
WHERE c.id = changes_to_sum_up.change_id AND NOT EXISTS (SELECT FROM entries_to_sum_up WHERE change_id = c.id);

MERGE INTO changelog.changes c
USING (
    WITH ranked AS (
        -- The release team edits the .0, so its text is the best. Then come the patches, then the pre-releases.
        SELECT e.*, v.version_order, row_number() OVER (
            PARTITION BY change_id ORDER BY v.is_prerelease, v.is_patch, v.version_order DESC, e.identity, e.kind
        ) AS rank
        FROM entries_to_sum_up e LEFT JOIN changelog.versions v ON v.id = e.version_id
    ), notes AS (
        SELECT
            change_id, project_id,
            min(entry_id) FILTER (WHERE rank = 1) AS entry_id,
            coalesce((array_agg(kind::text ORDER BY rank) FILTER (WHERE kind <> 'other'))[1], 'other') AS kind,
            (array_agg(introduced_in ORDER BY changelog.version_order(introduced_in), introduced_in) FILTER (WHERE introduced_in IS NOT NULL))[1] AS introduced_in,
            bool_or(fixes_regression) AS fixes_regression, bool_or(kind = 'bug') AS is_bug,
            bool_or(action_required) AS action_required, bool_or(deprecates) AS deprecates,
            (array_agg(action_evidence ORDER BY array_position( -- the surest first
                '{heading,breaking,warning-sign,major-release,guide,text,before-upgrade}', action_evidence
            )))[1] AS action_evidence,
            min(version_order) AS first_order, max(version_order) AS last_order
        FROM ranked
        GROUP BY change_id, project_id
    ), releases AS (
        SELECT change_id, array_agg(v.version ORDER BY v.version_order) AS versions
        FROM (SELECT DISTINCT change_id, version_id FROM entries_to_sum_up) AS e JOIN changelog.versions v ON v.id = e.version_id
        GROUP BY change_id
    ), prs AS (
        SELECT
            change_id, array_agg(DISTINCT number ORDER BY number) AS prs,
            bool_or('regression' = ANY (l.kinds)) AS is_regression, bool_or(l.action_required) AS action_required
        FROM entries_to_sum_up JOIN changelog.entry_prs USING (entry_id) LEFT JOIN changelog.pr_labels l USING (number, repository)
        GROUP BY change_id
    ), sigs AS (
        SELECT change_id, array_agg(DISTINCT sig ORDER BY sig) AS sigs
        FROM entries_to_sum_up JOIN changelog.entry_sigs USING (entry_id)
        GROUP BY change_id
    ), authors AS (
        SELECT change_id, array_agg(DISTINCT author_id ORDER BY author_id) AS author_ids
        FROM entries_to_sum_up
        JOIN changelog.entry_prs USING (entry_id)
        JOIN changelog.entry_authors USING (entry_id)
        JOIN prs USING (change_id)
        WHERE number = prs[1] -- the lowest PR is the original, and the others are backports
        GROUP BY change_id
    )
    SELECT
        change_id, project_id, notes.kind,
        CASE WHEN prs.is_regression THEN 'label' WHEN notes.fixes_regression THEN 'text' WHEN notes.is_bug THEN 'heading' END AS evidence,
        notes.introduced_in, notes.action_required OR coalesce(prs.action_required, false) AS action_required, notes.deprecates,
        coalesce(notes.action_evidence, CASE WHEN prs.action_required THEN 'label' END) AS action_evidence,
        first_order, last_order, coalesce(versions, '{}') AS versions, coalesce(prs, '{}') AS prs, coalesce(sigs, '{}') AS sigs,
        coalesce(author_ids, '{}') AS author_ids, entry_id, (SELECT text FROM changelog.entries WHERE id = entry_id) AS text
    FROM notes
    LEFT JOIN releases USING (change_id)
    LEFT JOIN prs USING (change_id)
    LEFT JOIN sigs USING (change_id)
    LEFT JOIN authors USING (change_id)
) AS s ON c.id = s.change_id
WHEN NOT MATCHED THEN
    INSERT (id, project_id, kind, regression_evidence, introduced_in, action_required, action_evidence, deprecates,
        first_order, last_order, versions, prs, sigs, original_author_ids, entry_id, text)
    VALUES (s.change_id, s.project_id, s.kind, s.evidence, s.introduced_in, s.action_required, s.action_evidence, s.deprecates,
        s.first_order, s.last_order, s.versions, s.prs, s.sigs, s.author_ids, s.entry_id, s.text)
WHEN MATCHED AND (c.kind, c.regression_evidence, c.introduced_in, c.action_required, c.action_evidence, c.deprecates,
        c.first_order, c.last_order, c.versions, c.prs, c.sigs, c.original_author_ids, c.entry_id, c.text)
    IS DISTINCT FROM (s.kind, s.evidence, s.introduced_in, s.action_required, s.action_evidence, s.deprecates,
        s.first_order, s.last_order, s.versions, s.prs, s.sigs, s.author_ids, s.entry_id, s.text) THEN
    UPDATE SET (kind, regression_evidence, introduced_in, action_required, action_evidence, deprecates,
        first_order, last_order, versions, prs, sigs, original_author_ids, entry_id, text)
    = (s.kind, s.evidence, s.introduced_in, s.action_required, s.action_evidence, s.deprecates,
        s.first_order, s.last_order, s.versions, s.prs, s.sigs, s.author_ids, s.entry_id, s.text);

DO $$
BEGIN
    IF (SELECT count(*) FROM changes_to_sum_up) > (SELECT reltuples / 10 FROM pg_class WHERE oid = 'changelog.changes'::regclass) THEN
        ANALYZE changelog.changes, changelog.entry_sigs;
    END IF;
END
$$;
