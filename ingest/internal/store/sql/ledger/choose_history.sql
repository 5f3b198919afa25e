UPDATE changelog.projects SET (history, history_is_chosen) = (@history, true) WHERE id = (SELECT project_id FROM run)
