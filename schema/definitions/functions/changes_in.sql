CREATE OR REPLACE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE SET jit = off
BEGIN ATOMIC
    SELECT e.change_id
    FROM changelog.releases_seen_from(project, release) JOIN changelog.entries e USING (version_id)
    GROUP BY e.change_id
    HAVING bool_or(is_contained AND NOT is_older_patch) OR bool_or(is_contained) AND NOT bool_or(in_its_minor);
END;

COMMENT ON FUNCTION changelog.changes_in IS 'The changes that a release contains.';
