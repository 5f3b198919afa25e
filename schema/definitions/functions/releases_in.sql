CREATE OR REPLACE FUNCTION changelog.releases_in(project text, release text) RETURNS TABLE (version_id int, version text, version_order bigint)
STABLE PARALLEL SAFE SET jit = off
BEGIN ATOMIC
    SELECT version_id, version, version_order FROM changelog.releases_seen_from(project, release) WHERE is_contained;
END;

COMMENT ON FUNCTION changelog.releases_in IS 'The loaded releases whose notes a release contains, itself too, by the project''s history.';
