CREATE OR REPLACE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE SET jit = off
BEGIN ATOMIC
    SELECT DISTINCT e.change_id
    FROM changelog.entries e
    WHERE e.version_id = ANY (ARRAY(SELECT version_id FROM changelog.releases_in(project, release)));
END;

COMMENT ON FUNCTION changelog.changes_in IS 'The changes that a release contains.';
