-- The stock migrate tool changes the schema, but cannot apply this program's rules to the stored notes.
SELECT 'The schema was upgraded, but the notes have not been read by the new rules, so this answer may lack rows. Any load mends that.'
FROM changelog.projects
WHERE name = coalesce(@project, name) AND rules_version = 0
