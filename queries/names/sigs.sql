SELECT DISTINCT unnest(sigs) AS sig
FROM (
    SELECT DISTINCT sigs FROM changelog.changes
    WHERE project_id = ANY (ARRAY(SELECT id FROM changelog.projects WHERE @project IN (name, 'all')))
) AS lists
ORDER BY sig
