-- Upstream deletes a note now and then. Losing more than ten and a fifth is a cut-off file.
SELECT r.source_id, coalesce(r.version, ''), stored.entries, r.entries
FROM staged_releases r
CROSS JOIN run
LEFT JOIN changelog.versions v ON (v.project_id, v.version) = (run.project_id, r.version)
CROSS JOIN LATERAL (
    SELECT (SELECT count(*) FROM changelog.entries WHERE version_id = v.id)
        + (SELECT count(*) FROM changelog.entries WHERE r.version IS NULL AND version_id IS NULL AND source_id = r.source_id) AS entries
) AS stored
WHERE stored.entries - r.entries > greatest(10, stored.entries / 5.0)
ORDER BY r.release
