SELECT DISTINCT k.spelling
FROM changelog.known_names k JOIN changelog.projects p ON p.id = k.project_id
WHERE p.name = @project AND k.type IN ('field', 'value')
