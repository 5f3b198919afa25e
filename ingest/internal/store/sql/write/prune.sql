-- Removes what nothing refers to any more, so that the rows do not depend on what was loaded before.

ANALYZE touched_authors;

DELETE FROM changelog.pull_requests p
WHERE (number, repository) IN (TABLE touched_prs)
    AND NOT EXISTS (SELECT FROM changelog.entry_prs WHERE (number, repository) = (p.number, p.repository));

DELETE FROM changelog.sigs WHERE (SELECT true FROM changelog.entry_sigs WHERE sig = slug LIMIT 1) IS NULL;

DELETE FROM changelog.authors a
WHERE id IN (TABLE touched_authors) AND NOT EXISTS (SELECT FROM changelog.entry_authors WHERE author_id = a.id);

-- A login is spelled as the notes most often spell it.
CREATE TEMP TABLE respelled_entries ON COMMIT DROP AS
WITH usual AS (
    SELECT DISTINCT ON (author_id) author_id, written_as
    FROM changelog.entry_authors
    WHERE author_id = ANY (ARRAY(TABLE touched_authors))
    GROUP BY author_id, written_as
    ORDER BY author_id, count(*) DESC, written_as
), respelled AS (
    UPDATE changelog.authors a SET login = usual.written_as FROM usual WHERE a.id = usual.author_id AND a.login <> usual.written_as RETURNING id
)
SELECT id AS entry_id, change_id FROM changelog.entries
WHERE id = ANY (ARRAY(SELECT entry_id FROM changelog.entry_authors WHERE author_id = ANY (ARRAY(TABLE respelled))));
