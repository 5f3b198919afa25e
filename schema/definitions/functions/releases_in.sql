CREATE OR REPLACE FUNCTION changelog.releases_in(project text, release text) RETURNS TABLE (version_id int, version text, version_order bigint)
STABLE PARALLEL SAFE SET jit = off
BEGIN ATOMIC
    WITH place AS MATERIALIZED (SELECT * FROM changelog.release_place(project, release))
    SELECT v.id, v.version, v.version_order
    FROM place
    JOIN changelog.versions v USING (project_id)
    WHERE changelog.contains(place.history, place.version_order, place.latest_date, v.version_order, v.earliest_date);
END;

COMMENT ON FUNCTION changelog.releases_in IS 'The loaded releases whose notes a release contains, itself too, by the project''s history.';
