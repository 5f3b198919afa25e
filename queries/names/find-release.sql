SELECT found.version, coalesce(found.found_by, '') AS found_by, coalesce(v.is_yanked, false) AS is_yanked
FROM changelog.find_release(@project, @release, @side) AS found
LEFT JOIN changelog.versions v ON v.version = found.version
    AND v.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
