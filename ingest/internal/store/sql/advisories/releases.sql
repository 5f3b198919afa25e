SELECT ARRAY(SELECT version FROM changelog.versions JOIN run USING (project_id))
