-- An entry's SIGs are the first of these that gives any: its suffix or its heading, which are
-- already stored; the labels of its PRs; the SIGs of the other entries of its change or its PRs.

DELETE FROM changelog.entry_sigs
WHERE source IN ('label', 'inherited') AND entry_id IN (SELECT entry_id FROM entries_to_sum_up);

WITH labelled AS (
    SELECT DISTINCT e.entry_id, unnest(l.sigs) AS sig
    FROM entries_to_sum_up e
    JOIN changelog.entry_prs USING (entry_id)
    JOIN changelog.pr_labels l USING (number, repository)
    WHERE NOT EXISTS (SELECT FROM changelog.entry_sigs WHERE entry_id = e.entry_id)
), named AS (
    INSERT INTO changelog.sigs (slug) SELECT DISTINCT sig FROM labelled ON CONFLICT DO NOTHING
)
INSERT INTO changelog.entry_sigs (entry_id, sig, source) SELECT entry_id, sig, 'label' FROM labelled;

WITH without_sigs AS MATERIALIZED (
    SELECT entry_id, change_id, project_id FROM entries_to_sum_up e
    WHERE NOT EXISTS (SELECT FROM changelog.entry_sigs WHERE entry_id = e.entry_id)
), their_prs AS MATERIALIZED (
    SELECT entry_id, project_id, number, repository FROM without_sigs JOIN changelog.entry_prs USING (entry_id)
), of_changes AS (
    SELECT DISTINCT change_id, sig FROM entries_to_sum_up JOIN changelog.entry_sigs USING (entry_id)
    WHERE change_id IN (SELECT change_id FROM without_sigs)
), of_prs AS (
    SELECT DISTINCT e.project_id, number, repository, sig
    FROM changelog.entry_prs
    JOIN changelog.entry_sigs USING (entry_id)
    JOIN changelog.entries e ON e.id = entry_id
    WHERE source <> 'inherited' AND (number, repository) IN (SELECT number, repository FROM their_prs)
)
INSERT INTO changelog.entry_sigs (entry_id, sig, source)
SELECT entry_id, sig, 'inherited' FROM without_sigs JOIN of_changes USING (change_id)
UNION
SELECT entry_id, sig, 'inherited' FROM their_prs JOIN of_prs USING (project_id, number, repository);
