-- Whether components.sql lists the name. It stops at the first note that has it.
SELECT EXISTS (
    SELECT FROM changelog.mentions m
    JOIN changelog.entries e ON e.id = m.entry_id
    WHERE m.type = 'component' AND m.name = @name
        AND e.project_id = ANY (ARRAY(SELECT id FROM changelog.projects WHERE @project IN (name, 'all')))
)
