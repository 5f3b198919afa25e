-- The staged releases that have fewer entries than the stored ones.
SELECT r.source_id, coalesce(r.version, ''), stored.entries, r.entries,
    coalesce((SELECT name FROM changelog.sources WHERE id = v.source_id AND id <> r.source_id), '')
FROM staged_releases r
LEFT JOIN changelog.versions v ON v.version = r.version AND v.project_id = (SELECT project_id FROM run)
CROSS JOIN LATERAL (
    SELECT (SELECT count(*) FROM changelog.entries WHERE version_id = v.id)
        + (SELECT count(*) FROM changelog.entries WHERE r.version IS NULL AND version_id IS NULL AND source_id = r.source_id) AS entries
) AS stored
WHERE stored.entries > r.entries
ORDER BY r.release
