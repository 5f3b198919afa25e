-- The repositories whose PRs the project's notes cite.
SELECT DISTINCT pr.repository
FROM changelog.entry_prs pr
JOIN changelog.entries e ON e.id = pr.entry_id
WHERE e.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
ORDER BY pr.repository
