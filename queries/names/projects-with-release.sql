-- The first few projects that have a release, or a minor, of this name.
SELECT p.name
FROM changelog.projects p
WHERE EXISTS (SELECT FROM changelog.versions WHERE project_id = p.id AND @release IN (version, minor))
ORDER BY p.name
LIMIT 3
