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
            change_id, min(project_id) AS project_id, min(entry_id) FILTER (WHERE rank = 1) AS entry_id,
            coalesce((array_agg(kind::text ORDER BY rank) FILTER (WHERE kind <> 'other'))[1], 'other') AS kind,
            bool_or(fixes_regression) AS fixes_regression, bool_or(kind = 'bug') AS is_bug, bool_or(deprecates) AS deprecates,
            bool_or(action_required) AS action_required,
            bool_or(kind = 'security' OR 'security' = ANY (marks) OR entry_id IN (SELECT entry_id FROM changelog.mentions WHERE type = 'cve')) AS is_security,
            min(version_order) AS first_order, max(version_order) AS last_order
        FROM ranked
        GROUP BY change_id
    ), earliest_blames AS (
        SELECT DISTINCT ON (change_id) change_id, introduced_in
        FROM entries_to_sum_up
        WHERE introduced_in IS NOT NULL
        ORDER BY change_id, changelog.version_order(introduced_in), introduced_in
    ), surest_actions AS (
        SELECT DISTINCT ON (change_id) change_id, action_evidence
        FROM entries_to_sum_up
        WHERE action_evidence IS NOT NULL
        ORDER BY change_id, array_position('{heading,breaking,warning-sign,major-release,guide,text,before-upgrade}', action_evidence)
    ), releases AS (
        SELECT
            change_id, array_agg(v.version ORDER BY v.version_order) AS versions,
            (array_agg(v.minor ORDER BY v.version_order) FILTER (WHERE NOT v.is_patch))[1] AS developed_in,
            (array_agg(final.version ORDER BY final.released_on, final.version_order))[1] AS shipped_in,
            min(final.released_on) AS shipped_on
        FROM (SELECT DISTINCT change_id, version_id FROM entries_to_sum_up) AS e
        JOIN changelog.versions v ON v.id = e.version_id
        -- What a pre-release lists ships with its final release, which may not list it again.
        LEFT JOIN changelog.versions final ON final.project_id = v.project_id
            AND final.version = CASE WHEN v.is_prerelease THEN split_part(v.version, '-', 1) ELSE v.version END
        GROUP BY change_id
    ), prs AS (
        SELECT change_id, array_agg(DISTINCT number ORDER BY number) AS prs
        FROM entries_to_sum_up JOIN changelog.entry_prs USING (entry_id)
        GROUP BY change_id
    ), labels AS (
        SELECT
            change_id, bool_or(kind = 'regression') AS is_regression, bool_or(l.action_required) AS action_required,
            array_agg(DISTINCT kind ORDER BY kind) FILTER (WHERE kind IS NOT NULL) AS label_kinds,
            array_agg(DISTINCT area ORDER BY area) FILTER (WHERE area IS NOT NULL) AS areas,
            array_agg(DISTINCT kep_url ORDER BY kep_url) FILTER (WHERE kep_url IS NOT NULL) AS kep_urls
        FROM changelog.pr_labels l
        JOIN changelog.entry_prs USING (number, repository)
        JOIN (SELECT entry_id, change_id FROM entries_to_sum_up) AS e USING (entry_id)
        LEFT JOIN LATERAL (SELECT unnest(l.kinds) AS kind, unnest(l.areas) AS area, unnest(l.kep_urls) AS kep_url) AS label ON true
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
    ), kep_links AS (
        SELECT change_id, changelog.kep_number(unnest(kep_urls)) AS number FROM labels
        UNION
        SELECT change_id, replace(name, 'KEP-', '')::int FROM entries_to_sum_up JOIN changelog.mentions USING (entry_id) WHERE type = 'kep'
    ), proposals AS (
        SELECT
            change_id, array_agg(link.number ORDER BY link.number) AS keps,
            CASE WHEN count(DISTINCT k.owning_sig) = 1 THEN min(k.owning_sig) END AS owning_sig
        FROM kep_links link
        JOIN notes USING (change_id)
        JOIN changelog.projects p ON p.id = notes.project_id
        LEFT JOIN changelog.keps k ON (k.project, k.number) = (p.name, link.number)
        WHERE link.number IS NOT NULL
        GROUP BY change_id
    )
    SELECT
        change_id, project_id, notes.kind,
        CASE WHEN labels.is_regression THEN 'label' WHEN notes.fixes_regression THEN 'text' WHEN notes.is_bug THEN 'heading' END AS evidence,
        introduced_in,
        notes.action_required OR coalesce(labels.action_required, false) AS action_required,
        coalesce(action_evidence, CASE WHEN labels.action_required THEN 'label' END) AS action_evidence,
        deprecates, is_security, first_order, last_order, coalesce(versions, '{}') AS versions, developed_in, shipped_in, shipped_on,
        coalesce(prs, '{}') AS prs, coalesce(sigs, '{}') AS sigs, coalesce(author_ids, '{}') AS author_ids,
        entry_id, (SELECT text FROM changelog.entries WHERE id = entry_id) AS text,
        coalesce(keps, '{}') AS keps, coalesce(proposals.owning_sig, CASE WHEN cardinality(sigs) = 1 THEN sigs[1] END) AS owning_sig,
        coalesce(label_kinds, '{}') AS label_kinds, coalesce(areas, '{}') AS areas, coalesce(kep_urls, '{}') AS kep_urls
    FROM notes
    LEFT JOIN earliest_blames USING (change_id)
    LEFT JOIN surest_actions USING (change_id)
    LEFT JOIN releases USING (change_id)
    LEFT JOIN prs USING (change_id)
    LEFT JOIN sigs USING (change_id)
    LEFT JOIN authors USING (change_id)
    LEFT JOIN labels USING (change_id)
    LEFT JOIN proposals USING (change_id)
) AS s ON c.id = s.change_id
WHEN NOT MATCHED THEN
    INSERT (
        id, project_id, kind, regression_evidence, introduced_in, action_required, action_evidence, deprecates, is_security,
        first_order, last_order, versions, developed_in, shipped_in, shipped_on,
        prs, sigs, original_author_ids, entry_id, text, keps, owning_sig, label_kinds, areas, kep_urls
    ) VALUES (s.*)
WHEN MATCHED AND ROW(s.*) IS DISTINCT FROM (
    c.id, c.project_id, c.kind, c.regression_evidence, c.introduced_in, c.action_required, c.action_evidence, c.deprecates, c.is_security,
    c.first_order, c.last_order, c.versions, c.developed_in, c.shipped_in, c.shipped_on,
    c.prs, c.sigs, c.original_author_ids, c.entry_id, c.text, c.keps, c.owning_sig, c.label_kinds, c.areas, c.kep_urls
) THEN
    UPDATE SET (
        id, project_id, kind, regression_evidence, introduced_in, action_required, action_evidence, deprecates, is_security,
        first_order, last_order, versions, developed_in, shipped_in, shipped_on,
        prs, sigs, original_author_ids, entry_id, text, keps, owning_sig, label_kinds, areas, kep_urls
    ) = ROW(s.*);
