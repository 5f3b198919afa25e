SELECT name, rules_version FROM changelog.projects WHERE @name::text IN ('', name) ORDER BY name
