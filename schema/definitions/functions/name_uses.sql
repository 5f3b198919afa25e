CREATE OR REPLACE FUNCTION changelog.name_uses(names jsonb)
RETURNS TABLE (file text, line int, type text, name text, component text, kind text, value text, owner text, key text, emulates text)
IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT file, line, type, name, component, kind, value, owner, jsonb_build_array(type, name, component, command, kind, value, emulates)::text, emulates
    FROM jsonb_to_recordset(names) AS given (
        file text, line int, type text, name text, component text, command text, kind text, value text, emulates text
    ),
        LATERAL (
            SELECT CASE
                WHEN type = 'api' THEN coalesce(regexp_replace(kind, '(?<=.)List$', ''), '?')
                WHEN type = 'field' AND kind IS NOT NULL THEN kind
                ELSE coalesce(component, '?') || ' ' || coalesce(command, '?')
            END
        ) AS whose (owner);
END;

COMMENT ON FUNCTION changelog.name_uses IS 'Internal: The names that check is given, as rows. owner is written as in known_names, and uses with one key have one verdict.';
