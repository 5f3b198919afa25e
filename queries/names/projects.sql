-- Labels or dates alone make no project to ask about.
SELECT name FROM changelog.projects p
WHERE EXISTS (SELECT FROM changelog.sources WHERE project_id = p.id AND kind = 'changelog')
ORDER BY name
