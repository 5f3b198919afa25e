WITH added AS (
    INSERT INTO changelog.projects (name)
    SELECT @project::text WHERE NOT EXISTS (SELECT FROM changelog.projects WHERE name = @project::text)
    RETURNING id
)
INSERT INTO run (load_id, project_id)
SELECT @load_id, id FROM (SELECT id FROM added UNION ALL SELECT id FROM changelog.projects WHERE name = @project::text) AS project
