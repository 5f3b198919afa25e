-- Components are not a project's own, so $1 is only checked.
SELECT DISTINCT name FROM changelog.mentions WHERE type = 'component' AND $1::text IS NOT NULL ORDER BY name
