-- Plans what happens to each entry of the staged releases.

ANALYZE staged_releases, staged_entries (note_no, release_no), forgotten_sources, replaced_sources;

-- Each join here is on a key, and looking a few releases up must not read every project.
SET LOCAL enable_nestloop = on;
CREATE TEMP TABLE stored ON COMMIT DROP AS
SELECT e.*, pr.number, pr.repository
FROM (
    SELECT r.release_no, e.id, e.change_id, e.identity, e.fingerprint, e.line_offset
    FROM staged_releases r JOIN changelog.entries e USING (version_id)
    WHERE e.source_id IS NULL OR r.is_forgotten
    UNION ALL
    SELECT r.release_no, e.id, e.change_id, e.identity, e.fingerprint, e.line_offset
    FROM staged_releases r JOIN changelog.entries e USING (source_id)
    WHERE r.version IS NULL
) AS e
LEFT JOIN changelog.entry_prs pr ON pr.entry_id = e.id AND pr.position = 1;
SET LOCAL enable_nestloop = off;
ANALYZE stored (release_no);

-- One row for each edit. It has a note unless it removes a note, and an entry unless it adds one.
CREATE TEMP TABLE plan (
    id int GENERATED ALWAYS AS IDENTITY,
    release_no int NOT NULL,
    note_no int,
    entry_id bigint,
    change_id bigint,
    action text NOT NULL, -- added, updated, removed, or moved to another line
    by_parser boolean NOT NULL -- upstream wrote the same, and a new parser reads it differently
) ON COMMIT DROP;

-- A release with no stored entries has nothing to pair.
INSERT INTO plan (release_no, note_no, action, by_parser)
SELECT release_no, note_no, 'added', r.read_differently
FROM staged_releases r JOIN staged_entries USING (release_no)
WHERE release_no NOT IN (SELECT release_no FROM stored);

-- Position is no identity, since notes are sorted by text. A note is the stored one if
--   1. its first PR and its text are the same; else if
--   2. its Markdown is, which a new parser reads as another PR or text; else if
--   3. its first PR is. Of several, they pair up in order, as rewordings.
-- What the last step leaves without a partner is an addition or a removal.
WITH by_identity AS (
    SELECT
        release_no, new.note_no, new.line_offset AS new_line, new.fingerprint AS new_fingerprint,
        old.id, old.change_id, old.line_offset AS old_line, old.fingerprint AS old_fingerprint,
        coalesce(new.pr_numbers[1], old.number) AS number, coalesce(new.pr_repositories[1], old.repository) AS repository
    FROM (SELECT * FROM staged_entries WHERE release_no IN (SELECT release_no FROM stored)) AS new
    FULL JOIN stored old USING (release_no, identity)
), new_notes AS (
    SELECT release_no, note_no, number, repository, new_line AS line FROM by_identity WHERE id IS NULL
), old_notes AS (
    SELECT release_no, id, change_id, number, repository, old_line AS line, (SELECT markdown FROM changelog.entries WHERE id = by_identity.id)
    FROM by_identity
    WHERE note_no IS NULL
), by_markdown AS (
    SELECT DISTINCT ON (new.note_no) release_no, new.note_no, old.id, old.change_id
    FROM old_notes old
    JOIN (
        SELECT DISTINCT ON (release_no, markdown) release_no, note_no, markdown
        FROM new_notes JOIN staged_entries USING (release_no, note_no)
        WHERE release_no IN (SELECT release_no FROM old_notes)
        ORDER BY release_no, markdown, note_no
    ) AS new USING (release_no, markdown)
    ORDER BY new.note_no, old.line
), by_pr AS (
    SELECT release_no, new.note_no, old.id, old.change_id
    FROM (
        SELECT *, row_number() OVER (PARTITION BY release_no, number, repository ORDER BY line, note_no) AS nth
        FROM new_notes WHERE NOT EXISTS (SELECT FROM by_markdown m WHERE m.note_no = new_notes.note_no)
    ) AS new
    FULL JOIN (
        SELECT *, row_number() OVER (PARTITION BY release_no, number, repository ORDER BY line, id) AS nth
        FROM old_notes WHERE NOT EXISTS (SELECT FROM by_markdown m WHERE m.id = old_notes.id)
    ) AS old USING (release_no, number, repository, nth)
), pairs AS (
    SELECT release_no, note_no, id, change_id, new_fingerprint = old_fingerprint AS says_the_same
    FROM by_identity
    WHERE id IS NOT NULL AND note_no IS NOT NULL AND (new_fingerprint, new_line) <> (old_fingerprint, old_line)
    UNION ALL SELECT *, false FROM by_markdown
    UNION ALL SELECT *, false FROM by_pr
)
INSERT INTO plan (release_no, note_no, entry_id, change_id, action, by_parser)
SELECT
    release_no, note_no, id, change_id,
    CASE WHEN id IS NULL THEN 'added' WHEN note_no IS NULL THEN 'removed' WHEN says_the_same THEN 'moved' ELSE 'updated' END,
    r.read_differently
FROM pairs JOIN staged_releases r USING (release_no);
ANALYZE plan (release_no, note_no, entry_id, action);
