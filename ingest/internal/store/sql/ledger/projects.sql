SELECT name, rules_version, CASE WHEN history_is_chosen THEN history ELSE '' END AS chosen_history, modules
FROM changelog.projects WHERE @name::text IN ('', name) ORDER BY name
