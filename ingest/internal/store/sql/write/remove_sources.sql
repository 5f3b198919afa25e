DELETE FROM changelog.sources WHERE id IN (TABLE forgotten_sources);

-- The events of its profile are all that is left of a project with no source.
DELETE FROM changelog.name_events n
USING run
WHERE n.project_id = run.project_id AND NOT EXISTS (SELECT FROM changelog.sources WHERE project_id = run.project_id);

DELETE FROM changelog.projects p
WHERE p.id = (SELECT project_id FROM run) AND NOT EXISTS (SELECT FROM changelog.sources WHERE project_id = p.id);
