SELECT name FROM changelog.clusters ORDER BY name
