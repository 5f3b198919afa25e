UPDATE changelog.projects SET rules_version = @version WHERE id = (SELECT project_id FROM run)
