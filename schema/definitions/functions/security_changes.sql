CREATE OR REPLACE FUNCTION changelog.security_changes(project text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT DISTINCT e.change_id FROM changelog.entry_details e WHERE e.project = security_changes.project AND e.is_security;
END;

COMMENT ON FUNCTION changelog.security_changes IS 'The changes with is_security, whatever their kind.';
