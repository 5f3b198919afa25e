CREATE OR REPLACE FUNCTION changelog.release_place(project text, release text)
RETURNS TABLE (project_id int, history text, version_order bigint, latest_date date)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT p.id, p.history, place.version_order, CASE WHEN loaded.id IS NOT NULL THEN loaded.latest_date ELSE (
        SELECT min(released_on) FROM changelog.versions v
        WHERE v.project_id = p.id AND v.minor = changelog.minor(release) AND v.version_order > place.version_order
    ) END
    FROM changelog.projects p
    LEFT JOIN LATERAL (
        SELECT id, v.version_order, v.latest_date FROM changelog.versions v
        WHERE v.project_id = p.id AND 'v' || ltrim(release, 'v') IN (v.version, v.alias)
        ORDER BY v.version = 'v' || ltrim(release, 'v') DESC, v.version_order
        LIMIT 1
    ) AS loaded ON true
    CROSS JOIN LATERAL (SELECT coalesce(loaded.version_order, changelog.version_order(release)) AS version_order) AS place
    WHERE p.name = project;
END;

COMMENT ON FUNCTION changelog.release_place IS 'Internal: One row with what contains needs to know of a release, loaded or not, by either of its names. No row for a project that is not loaded.';
