SELECT id, name, history = 'branches' AS has_branches FROM changelog.projects WHERE id = (SELECT project_id FROM run)
