-- Finds the changes that this run may have altered, and their entries.

ANALYZE touched_prs;
INSERT INTO touched_changes (change_id)
SELECT e.change_id
FROM changelog.entries e JOIN changelog.entry_prs pr ON pr.entry_id = e.id
WHERE (pr.number, pr.repository) IN (TABLE touched_prs);
ANALYZE touched_changes;

-- SIGs pass between the entries of a PR, which may be in different changes. While none is stored, all are touched.
CREATE TEMP TABLE changes_to_sum_up ON COMMIT DROP AS
TABLE touched_changes
UNION
SELECT e.change_id
FROM changelog.entries e JOIN changelog.entry_prs pr ON pr.entry_id = e.id
WHERE EXISTS (SELECT FROM changelog.changes) AND (pr.number, pr.repository) IN (
    SELECT pr.number, pr.repository
    FROM changelog.entries e JOIN changelog.entry_prs pr ON pr.entry_id = e.id
    WHERE e.change_id IN (TABLE touched_changes)
);
ANALYZE changes_to_sum_up;

CREATE TEMP TABLE entries_to_sum_up ON COMMIT DROP AS
SELECT id AS entry_id, change_id, project_id, version_id, kind, action_required, action_evidence, deprecates, fixes_regression, introduced_in, identity, marks
FROM changelog.entries JOIN changes_to_sum_up USING (change_id);
ANALYZE entries_to_sum_up (entry_id, change_id);
