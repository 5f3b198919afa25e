SELECT m.entry_id, m.type, m.name, m.is_inferred
FROM changelog.mentions m
JOIN changelog.entries e ON e.id = m.entry_id
WHERE e.project_id = (SELECT project_id FROM run) AND e.names <> '{}'
