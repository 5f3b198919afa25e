SELECT
    said.entry_id, coalesce(said.type, ''), said.name, coalesce(said.kind, ''), coalesce(said.component, ''), coalesce(said.command, ''),
    said.event, coalesce(said.replacement, ''), coalesce(said.locked_to::text, '')
FROM changelog.entry_events said
JOIN changelog.entries e ON e.id = said.entry_id
WHERE e.project_id = (SELECT project_id FROM run)
