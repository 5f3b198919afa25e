-- Which names and advisories does a text speak of?
--
-- Each of the words that is a name which some source has, and up to three
-- advisories whose title is in the text, or has every word of it.
--
-- part of: web
-- param: text text required: An error, a title or any other text.
-- param: words text[]: Those of its words that may be names.
-- needs: nothing
-- example: changelogdb query recognize "unknown flag: --network-plugin" --words=--network-plugin
SELECT what, value
FROM (
    SELECT 'name' AS what, word AS value, place
    FROM unnest(@words) WITH ORDINALITY AS typed (word, place)
    WHERE lower(word COLLATE "C") IN (
        SELECT unnest(ARRAY[spelling, short_name]) FROM changelog.known_names WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    )
    UNION ALL
    SELECT 'advisory', id COLLATE "default", 0
    FROM (
        SELECT id, count(*) OVER () AS matches
        FROM changelog.advisories, plainto_tsquery('english', @text) AS every_word
        WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND title <> '' AND (
            strpos(lower(@text COLLATE "C"), lower(title COLLATE "C")) > 0
            OR length(to_tsvector('english', @text)) >= 3 AND to_tsvector('english', title) @@ every_word
        )
    ) AS titled
    WHERE matches <= 3 -- words that fit more are no title
) AS found
ORDER BY place, value COLLATE "C";
