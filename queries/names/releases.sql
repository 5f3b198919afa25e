SELECT version FROM changelog.versions
WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
ORDER BY version_order
