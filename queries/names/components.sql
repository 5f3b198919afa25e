SELECT DISTINCT name FROM changelog.mentions WHERE type = 'component' ORDER BY name
