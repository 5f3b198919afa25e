-- The lines of every Affected Versions list that the project has, or is about to have.
SELECT unnest(b.affected) AS line
FROM changelog.advisory_blocks b JOIN changelog.versions v ON v.id = b.version_id
WHERE v.project_id = (SELECT project_id FROM run)
UNION
SELECT unnest(affected) FROM staged_blocks
