CREATE OR REPLACE FUNCTION changelog.name_uses(names jsonb)
RETURNS TABLE (file text, line int, type text, name text, component text, kind text, value text, owner text, key text, emulates text)
IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT file, line, type, name, component, kind, value, owner, key, emulates
    FROM (
        -- Thousands of manifests use the same few names, so owner and key are worked out once for each.
        SELECT
            type, name, component, kind, value, emulates, array_agg(file) AS files, array_agg(line) AS lines,
            jsonb_build_array(type, name, component, command, kind, value, emulates)::text AS key,
            CASE
                WHEN type = 'api' THEN coalesce(regexp_replace(kind, '(?<=.)List$', ''), '?')
                WHEN type = 'field' AND kind IS NOT NULL THEN kind
                ELSE coalesce(component, '?') || ' ' || coalesce(command, '?')
            END AS owner
        FROM jsonb_to_recordset(names) AS given (
            file text, line int, type text, name text, component text, command text, kind text, value text, emulates text
        )
        GROUP BY type, name, component, command, kind, value, emulates
    ) AS distinct_uses
    CROSS JOIN unnest(files, lines) AS places (file, line);
END;

COMMENT ON FUNCTION changelog.name_uses IS 'Internal: The names that check is given, as rows. owner is written as in known_names, and uses with one key have one verdict.';
