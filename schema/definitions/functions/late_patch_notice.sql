-- A late patch of an old minor is in no release that came before it, whether or not its fixes are known to come back.
CREATE OR REPLACE FUNCTION changelog.late_patch_notice(project text, from_release text, to_release text) RETURNS text
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT format('%s came out before %s, and may lack its newest fixes. Changes that only %2$s contains: %3$s.', to_release, from_release, count(*))
    FROM changelog.changes_between(project, to_release, from_release)
    WHERE (SELECT p.history FROM changelog.projects p WHERE p.name = project) = 'linear'
    HAVING count(*) > 0;
END;

COMMENT ON FUNCTION changelog.late_patch_notice IS 'Internal: The notice for an upgrade to a release that is older by date, or NULL.';
