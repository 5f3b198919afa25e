CREATE OR REPLACE FUNCTION changelog.changes_saying(project text, words text)
RETURNS TABLE (change_id bigint, match text, rank real, text text)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH in_text AS (
        SELECT
            e.change_id, e.text, strpos(lower(e.text COLLATE "C"), lower(words COLLATE "C")) > 0 AS is_exact,
            -- The stored words are lowered by the database's locale, and in Turkish, I does not become i.
            CASE
                WHEN to_tsvector('simple', 'I') = to_tsvector('simple', 'i') THEN e.search
                ELSE to_tsvector('english', lower(left(e.text, 100000) COLLATE "C"))
            END AS search
        FROM changelog.entries e
        WHERE e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
    ), kep AS (
        SELECT number FROM substring(lower(words COLLATE "C") FROM '^kep[- #]*0*([0-9]{1,9})$') AS number WHERE number IS NOT NULL
    ), about_kep AS (
        SELECT c.entry_id FROM kep JOIN changelog.changes c ON c.keps <> '{}' AND kep.number::int = ANY (c.keps)
    ), hits AS (
        SELECT t.change_id, t.search, t.text, CASE WHEN t.is_exact THEN 'exact' ELSE 'words' END AS match
        FROM in_text t
        WHERE t.search @@ plainto_tsquery('english', lower(words COLLATE "C")) OR t.is_exact
        UNION ALL
        SELECT e.change_id, e.search, e.text, 'kep'
        FROM changelog.entries e
        WHERE e.id = ANY (ARRAY(TABLE about_kep)) AND e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
    )
    SELECT DISTINCT ON (h.change_id) h.change_id, h.match, ts_rank(h.search, plainto_tsquery('english', lower(words COLLATE "C")), 1) AS rank, h.text
    FROM hits h
    ORDER BY h.change_id, array_position('{exact,kep,words}', h.match), rank DESC, h.text COLLATE "C";
END;

COMMENT ON FUNCTION changelog.changes_saying IS 'Internal: The changes that a search finds, each with its wording that matched best. match is exact for the string in any letter case, kep for a link or label to the KEP that was asked for, or words for all the words in some form.';
