-- The releases that the project will have, if any comes or goes. Nothing else can move the others.
SELECT version FROM changelog.versions
WHERE project_id = (SELECT project_id FROM run)
    AND (EXISTS (TABLE added_releases) OR EXISTS (SELECT FROM staged_releases WHERE gone AND version IS NOT NULL))
UNION ALL SELECT version FROM added_releases
EXCEPT SELECT version FROM staged_releases WHERE gone
