-- The usual cases of find-release.sql, at a tenth of its cost: a release by its own name, and a minor's newest.
SELECT version, CASE WHEN version = @release THEN 'name' ELSE 'minor' END AS found_by, is_yanked
FROM changelog.versions
WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    AND (version = @release OR minor = @release AND @side = 'to')
ORDER BY version_order DESC
LIMIT 1
