SELECT f.id, f.location, jsonb_object_agg(c.name, c.digest) AS digests
FROM changelog.fleet_files f JOIN changelog.clusters c ON c.file_id = f.id
GROUP BY f.id
ORDER BY f.id
