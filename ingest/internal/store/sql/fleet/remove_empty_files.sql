DELETE FROM changelog.fleet_files WHERE id NOT IN (SELECT file_id FROM changelog.clusters)
