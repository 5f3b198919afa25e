DELETE FROM changelog.sources WHERE id IN (TABLE forgotten_sources);

DELETE FROM changelog.projects p
WHERE p.id = (SELECT project_id FROM run) AND NOT EXISTS (SELECT FROM changelog.sources WHERE project_id = p.id);
