SELECT
    ARRAY(SELECT name FROM changelog.projects ORDER BY name) AS loaded,
    ARRAY(SELECT name FROM changelog.projects UNION SELECT project FROM changelog.cluster_versions WHERE project LIKE '%/%' ORDER BY 1) AS named,
    (
        SELECT jsonb_object_agg(p.name, ARRAY(SELECT DISTINCT spelling FROM changelog.known_names WHERE project_id = p.id AND type IN ('field', 'value')))
        FROM changelog.projects p
    ) AS values
