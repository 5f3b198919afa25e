CREATE OR REPLACE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE SET jit = off
BEGIN ATOMIC
    SELECT e.change_id
    FROM changelog.loaded_release(project, release) AS mine
    JOIN changelog.versions v USING (project_id)
    JOIN changelog.entries e ON e.version_id = v.id
    CROSS JOIN changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date) AS is_contained
    GROUP BY e.change_id
    HAVING bool_or(is_contained AND NOT changelog.is_older_minors_patch(mine.version_order, v.version_order))
        OR bool_or(is_contained) AND NOT bool_or(v.minor = mine.minor);
END;

COMMENT ON FUNCTION changelog.changes_in IS 'The changes that a release contains.';
