-- Stores what each source says of names, whatever its kind.

WITH gone AS (DELETE FROM changelog.source_names WHERE source_id = ANY (ARRAY(TABLE replaced_sources)) RETURNING 1)
INSERT INTO changed_facts (kind, n) SELECT 'names', count(*) FROM gone;

-- A list may repeat a record.
WITH added AS (
    INSERT INTO changelog.source_names (source_id, type, name, kind, component, command, minor, says, replacement, locked_to, evidence)
    SELECT DISTINCT source_id, said.*
    FROM staged_facts, jsonb_to_recordset(fact -> 'observations') AS said (
        type text, name text, kind text, component text, command text, minor text, says text, replacement text, locked_to boolean, evidence text
    )
    RETURNING 1
)
INSERT INTO changed_facts (kind, n) SELECT 'names', count(*) FROM added;
