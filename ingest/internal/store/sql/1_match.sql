-- Writes the releases, and plans what happens to each of their entries.

ANALYZE run, staged_releases, staged_entries (release), forgotten_sources;

CREATE TEMP TABLE added_releases ON COMMIT DROP AS
SELECT r.* FROM staged_releases r, run
WHERE r.version IS NOT NULL AND NOT r.gone
    AND (run.project_id, r.version) NOT IN (SELECT project_id, version FROM changelog.versions);

INSERT INTO changelog.versions (project_id, version, heading_date, base_version, source_id, line, digest)
SELECT project_id, version, heading_date, base_version, source_id, line, digest FROM added_releases, run ORDER BY release;

UPDATE staged_releases r SET version_id = v.id
FROM changelog.versions v JOIN run USING (project_id)
WHERE v.version = r.version;

UPDATE changelog.versions v
SET (heading_date, base_version, source_id, line, digest) = (r.heading_date, r.base_version, r.source_id, r.line, r.digest)
FROM staged_releases r
WHERE v.id = r.version_id AND NOT r.gone
    AND (v.source_id, v.line, v.digest) IS DISTINCT FROM (r.source_id, r.line, r.digest);

CREATE TEMP TABLE stored ON COMMIT DROP AS
SELECT e.*, pr.number, pr.repository
FROM (
    SELECT r.release, e.id, e.change_id, e.identity, e.fingerprint, e.line_offset
    FROM staged_releases r JOIN changelog.entries e USING (version_id)
    UNION ALL
    SELECT r.release, e.id, e.change_id, e.identity, e.fingerprint, e.line_offset
    FROM staged_releases r JOIN changelog.entries e USING (source_id)
    WHERE r.version IS NULL AND e.version_id IS NULL
) AS e
LEFT JOIN changelog.entry_prs pr ON pr.entry_id = e.id AND pr.position = 1;
ANALYZE stored (release);

-- A note is the same one if its first PR and its text are. Of the rest, notes of
-- one PR pair up in order, as rewordings. Position is no identity: notes are sorted by text.
CREATE TEMP TABLE plan ON COMMIT DROP AS
WITH same AS (
    SELECT
        release, new.position, new.line_offset AS new_line, new.fingerprint AS new_fingerprint,
        old.id, old.change_id, old.line_offset AS old_line, old.fingerprint AS old_fingerprint,
        coalesce(new.pr_numbers[1], old.number) AS number, coalesce(new.pr_repositories[1], old.repository) AS repository
    FROM staged_entries new
    FULL JOIN stored old USING (release, identity)
), unpaired AS (
    SELECT release, position, id, change_id, number, repository,
        row_number() OVER (PARTITION BY release, number, repository, id IS NULL ORDER BY new_line, old_line, position, id) AS nth
    FROM same
    WHERE id IS NULL OR position IS NULL
), paired AS (
    SELECT release, position, id, change_id, new_fingerprint = old_fingerprint AS is_equal
    FROM same
    WHERE id IS NOT NULL AND position IS NOT NULL AND (new_fingerprint, new_line) <> (old_fingerprint, old_line)
    UNION ALL
    SELECT coalesce(new.release, old.release), new.position, old.id, old.change_id, false
    FROM (SELECT * FROM unpaired WHERE id IS NULL) AS new
    FULL JOIN (SELECT * FROM unpaired WHERE position IS NULL) AS old
        ON (new.release, new.number, new.repository, new.nth) = (old.release, old.number, old.repository, old.nth)
)
SELECT
    release, position, coalesce(id, nextval('changelog.entries_id_seq')) AS entry_id, change_id,
    CASE WHEN id IS NULL THEN 'added' WHEN position IS NULL THEN 'removed' WHEN is_equal THEN 'moved' ELSE 'updated' END AS action
FROM paired
ORDER BY release, position;
ANALYZE plan;

-- The notes to write, less their bulk.
CREATE TEMP TABLE incoming ON COMMIT DROP AS
SELECT
    plan.entry_id, plan.change_id, release, identity, wording,
    pr_numbers, pr_repositories, authors, sigs, sig_source, mention_types, mention_names
FROM plan JOIN staged_entries s USING (release, position)
WHERE plan.action IN ('added', 'updated');
ANALYZE incoming (release);

-- Only the last row for each PR and release counts, and only if it is news.
DELETE FROM staged_labels s USING staged_labels later
WHERE (later.number, later.repository) = (s.number, s.repository) AND later.position > s.position;
-- Equal labels stay with the project that has them, so that forgetting this one does not take them away.
DELETE FROM staged_labels s USING changelog.pr_labels l JOIN changelog.sources owner ON owner.id = l.source_id
WHERE (s.number, s.repository, s.kinds, s.areas, s.sigs, s.kep_urls, s.action_required)
    = (l.number, l.repository, l.kinds, l.areas, l.sigs, l.kep_urls, l.action_required)
    AND (owner.id = s.source_id OR owner.project_id <> (SELECT project_id FROM run));

DELETE FROM staged_dates s USING staged_dates later WHERE later.version = s.version AND later.position > s.position;
DELETE FROM staged_dates s USING changelog.release_dates d JOIN run USING (project_id)
WHERE (s.version, s.released_on, s.source_id) = (d.version, d.released_on, d.source_id);
