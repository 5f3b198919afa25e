WITH added AS (
    INSERT INTO changelog.projects (name)
    SELECT $2::text WHERE NOT EXISTS (SELECT FROM changelog.projects WHERE name = $2)
    RETURNING id
)
INSERT INTO run (load_id, project_id)
SELECT $1, id FROM (SELECT id FROM added UNION ALL SELECT id FROM changelog.projects WHERE name = $2) AS project
