CREATE OR REPLACE FUNCTION changelog.is_called(project text, name text) RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN name IS NULL OR name IN (project, split_part(project, '/', 2));

COMMENT ON FUNCTION changelog.is_called IS 'Internal: Whether a project has this full or short name. NULL stands for any project.';
