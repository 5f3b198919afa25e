SELECT name FROM changelog.source_kinds ORDER BY name
