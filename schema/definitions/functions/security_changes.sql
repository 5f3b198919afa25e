CREATE OR REPLACE FUNCTION changelog.security_changes(project text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT id FROM changelog.changes WHERE project_id = (SELECT id FROM changelog.projects WHERE name = project) AND is_security;
END;

COMMENT ON FUNCTION changelog.security_changes IS 'The changes with is_security, whatever their kind.';
