CREATE OR REPLACE FUNCTION changelog.notes_with_keys(project text, names jsonb, only_grave boolean)
RETURNS TABLE (key text, spelling text, change_id bigint, calls_for_review boolean)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH ours AS MATERIALIZED (
        SELECT * FROM changelog.projects WHERE name = project
    ), wanted AS MATERIALIZED (
        SELECT DISTINCT u.key, u.type, written COLLATE "C" AS spelling
        FROM (SELECT DISTINCT key, type, name, component FROM changelog.name_uses(names)) AS u
        JOIN changelog.name_types t ON t.name = u.type AND t.is_key
        CROSS JOIN LATERAL (
            SELECT u.name
            -- A note may leave out the program's own prefix, or the first levels of a path.
            UNION SELECT split_part(u.name, '/', 2) WHERE u.component IS NOT NULL
            UNION SELECT array_to_string(levels[start:], '.')
            FROM string_to_array(u.name, '.') AS levels, generate_series(2, cardinality(levels)) AS start
            WHERE u.type = 'setting' AND (start < cardinality(levels) OR levels[start] ~ '([A-Z_-].*){2}')
        ) AS ways (written)
        -- A plain word, such as app or enabled, is in many notes. A function's counts with its parenthesis or that word.
        WHERE written ~ '[a-z0-9][./A-Z-]|_' OR u.type = 'function'
    ), words AS (
        SELECT c.id, c.text, grave.is_grave, word[1] COLLATE "C" AS spelling
        FROM ours
        JOIN changelog.changes c ON c.project_id = ours.id
        -- Where lists are published, they say what is removed, and a note that removes one key mostly names its successor too.
        CROSS JOIN LATERAL (SELECT c.action_required OR c.deprecates AND ours.published_sources = '{}' AS is_grave) AS grave
        CROSS JOIN regexp_matches(c.text, '[A-Za-z][\w./-]*\w', 'g') AS word
        WHERE (grave.is_grave OR NOT only_grave)
            -- Cutting a note into words costs as much as searching it for a hundred keys.
            AND ((SELECT count(*) FROM wanted) > 100 OR EXISTS (SELECT FROM wanted w WHERE strpos(c.text COLLATE "C", w.spelling) > 0))
    )
    SELECT DISTINCT w.key, spelling, note.id, note.is_grave
    FROM wanted w JOIN words note USING (spelling)
    WHERE spelling ~ '[a-z0-9][./A-Z-]|_' OR note.text ~ ('\m(?:' || spelling || '(?:\(|\W{0,2} function)|function \W?' || spelling || '\M)');
END;

COMMENT ON FUNCTION changelog.notes_with_keys IS 'Internal: The changes whose text has the key of a label, an annotation or a setting, or only those that require action or take something away.';
