-- Stores what each source says of names, whatever its kind.

DELETE FROM changelog.source_names WHERE source_id = ANY (ARRAY(TABLE replaced_sources));

-- A list may repeat a record.
INSERT INTO changelog.source_names (source_id, type, name, kind, component, command, minor, says, replacement, locked_to, evidence)
SELECT DISTINCT source_id, said.*
FROM staged_facts, jsonb_to_recordset(fact -> 'observations') AS said (
    type text, name text, kind text, component text, command text, minor text, says text, replacement text, locked_to boolean, evidence text
);
