CREATE OR REPLACE VIEW changelog.change_authors AS
SELECT c.change_id, a.login
FROM (SELECT id AS change_id, unnest(original_author_ids) AS author_id FROM changelog.changes) AS c
JOIN changelog.authors a ON a.id = c.author_id;

COMMENT ON VIEW changelog.change_authors IS 'One row for each change and each author of its original PR, the one with the lowest number.';
COMMENT ON COLUMN changelog.change_authors.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.change_authors.login IS 'A GitHub login.';
