-- Finds the changes that this run may have altered, and gives SIGs to those of their entries that name none.

ANALYZE touched_prs;
INSERT INTO touched_changes (change_id)
SELECT e.change_id
FROM changelog.entries e JOIN changelog.entry_prs pr ON pr.entry_id = e.id
WHERE (pr.number, pr.repository) IN (TABLE touched_prs);
ANALYZE touched_changes;

-- The stale changes are those to sum up again. SIGs pass between the entries of a PR, which may be in different changes.
CREATE TEMP TABLE stale ON COMMIT DROP AS
TABLE touched_changes
UNION
SELECT e.change_id
FROM changelog.entries e JOIN changelog.entry_prs pr ON pr.entry_id = e.id
WHERE (pr.number, pr.repository) IN (
    SELECT pr.number, pr.repository
    FROM changelog.entries e JOIN changelog.entry_prs pr ON pr.entry_id = e.id
    WHERE e.change_id IN (TABLE touched_changes)
);
ANALYZE stale;

CREATE TEMP TABLE stale_entries ON COMMIT DROP AS
SELECT id AS entry_id, change_id, project_id, version_id, kind, action_required, action_evidence, deprecates, fixes_regression, introduced_in, identity
FROM changelog.entries JOIN stale USING (change_id);
ANALYZE stale_entries (entry_id, change_id);

WITH outdated AS (
    DELETE FROM changelog.entry_sigs
    WHERE source IN ('label', 'inherited') AND entry_id IN (SELECT entry_id FROM stale_entries)
    RETURNING sig
)
INSERT INTO touched_sigs SELECT DISTINCT sig FROM outdated;

WITH labelled AS (
    SELECT DISTINCT e.entry_id, unnest(l.sigs) AS sig
    FROM stale_entries e
    JOIN changelog.entry_prs USING (entry_id)
    JOIN changelog.pr_labels l USING (number, repository)
    WHERE NOT EXISTS (SELECT FROM changelog.entry_sigs WHERE entry_id = e.entry_id)
), named AS (
    INSERT INTO changelog.sigs (slug) SELECT DISTINCT sig FROM labelled ON CONFLICT DO NOTHING
)
INSERT INTO changelog.entry_sigs (entry_id, sig, source) SELECT entry_id, sig, 'label' FROM labelled;

WITH without_sigs AS MATERIALIZED (
    SELECT entry_id, change_id, project_id FROM stale_entries e
    WHERE NOT EXISTS (SELECT FROM changelog.entry_sigs WHERE entry_id = e.entry_id)
), their_prs AS MATERIALIZED (
    SELECT entry_id, project_id, number, repository FROM without_sigs JOIN changelog.entry_prs USING (entry_id)
), of_changes AS (
    SELECT DISTINCT change_id, sig FROM stale_entries JOIN changelog.entry_sigs USING (entry_id)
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
