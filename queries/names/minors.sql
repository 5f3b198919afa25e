SELECT minor FROM changelog.versions
WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
GROUP BY minor, minor_order
ORDER BY minor_order
