-- Whether sigs.sql lists the name. It stops at the first change that has it.
SELECT EXISTS (
    SELECT FROM changelog.changes
    WHERE project_id = ANY (ARRAY(SELECT id FROM changelog.projects WHERE @project IN (name, 'all'))) AND @name = ANY (sigs)
)
