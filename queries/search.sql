-- Which changes say this?
--
-- Notes that hold the exact string come first, in any letter case and also as
-- part of a word. Then come those that hold all its words in some form. Each
-- group is ranked by relevance, and shows the wording that matched best.
--
-- project: one or all
-- param: text text required: Words, a flag, a path or part of a name.
-- example: changelogdb query search --text=--pod-infra-container-image
WITH hits AS (
    SELECT DISTINCT ON (change_id)
        change_id, text,
        strpos(lower(text COLLATE "C"), lower(@text COLLATE "C")) > 0 AS is_exact,
        ts_rank(search, plainto_tsquery('english', @text), 1) AS rank
    FROM changelog.entries
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND (search @@ plainto_tsquery('english', @text) OR strpos(lower(text COLLATE "C"), lower(@text COLLATE "C")) > 0)
    ORDER BY change_id, is_exact DESC, rank DESC, text COLLATE "C"
)
SELECT CASE WHEN is_exact THEN 'exact' ELSE 'words' END AS match, c.kind, c.versions, c.prs, hits.text
FROM hits
JOIN changelog.changes c ON c.id = hits.change_id
ORDER BY is_exact DESC, rank DESC, c.last_order DESC NULLS LAST, c.prs, hits.text COLLATE "C";
