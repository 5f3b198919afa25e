-- Finds the releases that are new. One exists while a changelog gives it or an upgrade guide has a note
-- on it, so this first stages what follows for those that no changelog gives.

CREATE TEMP TABLE guided_releases ON COMMIT DROP AS
SELECT guides_to AS version FROM staged_entries WHERE guides_to IS NOT NULL
UNION
SELECT (SELECT version FROM changelog.versions WHERE id = e.version_id)
FROM changelog.entries e
WHERE e.project_id = (SELECT project_id FROM run) AND e.source_id IS NOT NULL AND e.version_id IS NOT NULL
    AND e.source_id NOT IN (SELECT source_id FROM staged_releases WHERE version IS NULL);

UPDATE staged_releases SET (gone, source_id, line, digest) = (false, NULL, 0, '')
WHERE gone AND NOT is_forgotten AND version IN (TABLE guided_releases);

WITH stored AS (
    SELECT version, source_id FROM changelog.versions WHERE project_id = (SELECT project_id FROM run)
), coming_or_going AS (
    SELECT version, false AS gone FROM guided_releases WHERE version NOT IN (SELECT version FROM stored)
    UNION ALL
    SELECT version, true FROM stored WHERE source_id IS NULL AND version NOT IN (TABLE guided_releases)
)
INSERT INTO staged_releases (release_no, version, gone, line, digest)
SELECT (SELECT least(min(release_no), 0) FROM staged_releases) - row_number() OVER (ORDER BY version), version, gone, 0, ''
FROM coming_or_going
WHERE version NOT IN (SELECT version FROM staged_releases WHERE version IS NOT NULL);
ANALYZE run, staged_releases;

CREATE TEMP TABLE added_releases ON COMMIT DROP AS
SELECT * FROM staged_releases
WHERE version IS NOT NULL AND NOT gone
    AND version NOT IN (SELECT version FROM changelog.versions WHERE project_id = (SELECT project_id FROM run));
