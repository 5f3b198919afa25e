CREATE OR REPLACE FUNCTION changelog.security_changes(project text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT e.change_id FROM changelog.entry_details e WHERE e.project = security_changes.project AND e.is_security
    UNION
    SELECT e.change_id
    FROM changelog.mentions m
    JOIN changelog.entries e ON e.id = m.entry_id
    WHERE m.type = 'cve' AND e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project);
END;

COMMENT ON FUNCTION changelog.security_changes IS 'The changes that a heading or a tag says are about security, and those that name a CVE, whatever their kind.';
