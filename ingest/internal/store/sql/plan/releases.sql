-- Writes the staged releases, and moves every release of the project to its place.

-- A release that moves or goes steps aside first, since another may be about to take its number.
WITH aside AS (
    UPDATE changelog.versions v SET version_order = -id
    WHERE project_id = (SELECT project_id FROM run) AND EXISTS (TABLE placed)
        AND (version, version_order, minor_order) NOT IN (SELECT version, version_order, minor_order FROM placed)
    RETURNING id
)
INSERT INTO touched_changes (change_id) SELECT DISTINCT change_id FROM changelog.entries WHERE version_id = ANY (ARRAY(TABLE aside));

UPDATE changelog.versions v SET (version_order, minor_order) = (placed.version_order, placed.minor_order)
FROM placed
WHERE v.project_id = (SELECT project_id FROM run) AND v.version_order < 0 AND v.version = placed.version;

INSERT INTO changelog.versions (
    project_id, version, version_order, minor_order, is_patch, is_prerelease, heading_date, base_version, is_yanked, alias, source_id, line, digest
)
SELECT project_id, version, version_order, minor_order, is_patch, is_prerelease, heading_date, base_version, is_yanked, alias, source_id, line, digest
FROM added_releases JOIN placed USING (version), run
ORDER BY release_no;

UPDATE staged_releases r SET version_id = v.id
FROM changelog.versions v JOIN run USING (project_id)
WHERE v.version = r.version;

UPDATE staged_entries s SET guides_to_id = v.id
FROM changelog.versions v JOIN run USING (project_id)
WHERE v.version = s.guides_to;

UPDATE changelog.versions v
SET (heading_date, base_version, is_yanked, alias, source_id, line, digest)
    = (r.heading_date, r.base_version, r.is_yanked, r.alias, r.source_id, r.line, r.digest)
FROM staged_releases r
WHERE v.id = r.version_id AND NOT r.gone
    AND (v.source_id, v.line, v.digest) IS DISTINCT FROM (r.source_id, r.line, r.digest);
