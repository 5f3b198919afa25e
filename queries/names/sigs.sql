SELECT DISTINCT sig
FROM changelog.changes, unnest(sigs) AS sig
WHERE project_id = ANY (ARRAY(SELECT id FROM changelog.projects WHERE @project IN (name, 'all')))
ORDER BY sig
