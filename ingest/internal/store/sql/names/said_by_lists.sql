SELECT
    s.name, said.type, said.name, coalesce(said.kind, ''), coalesce(said.component, ''), coalesce(said.command, ''),
    said.says, coalesce(said.replacement, ''), coalesce(said.locked_to::text, ''), said.minor, said.evidence
FROM changelog.source_names said
JOIN changelog.sources s ON s.id = said.source_id
WHERE s.project_id = (SELECT project_id FROM run)
