CREATE OR REPLACE FUNCTION changelog.changes_called(project text, pr bigint, words text)
RETURNS TABLE (change_id bigint, change bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT c.id, row_number() OVER (ORDER BY c.last_order DESC NULLS LAST, c.prs, c.text COLLATE "C", c.id)
    FROM changelog.changes c
    WHERE c.project_id = (SELECT id FROM changelog.projects WHERE name = project) AND c.id IN (
        SELECT e.change_id FROM changelog.entry_prs JOIN changelog.entries e ON e.id = entry_id WHERE number = pr
        UNION
        SELECT e.change_id FROM changelog.entries e
        WHERE pr IS NULL AND e.project_id = (SELECT id FROM changelog.projects WHERE name = project)
            AND (e.text = words OR length(words) >= 100 AND starts_with(e.text, words))
    );
END;

COMMENT ON FUNCTION changelog.changes_called IS 'Internal: The changes that credit a PR, or with NULL for that, those with a note of these words. change numbers them.';
