CREATE OR REPLACE FUNCTION changelog.changes_between(project text, from_release text, to_release text)
RETURNS TABLE (change_id bigint, version text, version_order bigint, prerelease_only boolean)
STABLE PARALLEL SAFE SET jit = off
ROWS 100 -- it is often more, but then a join would read the changes of every project
BEGIN ATOMIC
    SELECT * FROM changelog.changes_among(project, from_release, to_release, NULL);
END;

COMMENT ON FUNCTION changelog.changes_between IS 'The changes that to_release contains and from_release does not, each with the first final release on the way that lists it, or else the first pre-release. A bare minor is read as by resolve_release.';
