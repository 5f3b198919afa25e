SELECT DISTINCT m.name
FROM changelog.mentions m
JOIN changelog.entries e ON e.id = m.entry_id
WHERE m.type = 'component' AND e.project_id = ANY (ARRAY(SELECT id FROM changelog.projects WHERE @project IN (name, 'all')))
ORDER BY m.name
