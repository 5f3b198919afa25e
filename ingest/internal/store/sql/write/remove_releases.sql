DELETE FROM changelog.versions WHERE id IN (SELECT version_id FROM staged_releases WHERE gone);
