SELECT version FROM changelog.versions
WHERE project_id = (SELECT id FROM changelog.projects WHERE name = $1)
ORDER BY version_order
