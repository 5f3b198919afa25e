SELECT e.id, e.change_id, encode(e.identity, 'hex'), coalesce(e.version_id, 0), c.sigs, e.names
FROM changelog.entries e
JOIN changelog.changes c ON c.id = e.change_id
WHERE e.project_id = (SELECT project_id FROM run) AND e.names <> '{}'
