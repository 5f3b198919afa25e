CREATE OR REPLACE FUNCTION changelog.unloaded_releases(project text) RETURNS TABLE (version text, minor text)
STABLE PARALLEL SAFE ROWS 10
BEGIN ATOMIC
    WITH ours AS (
        SELECT id FROM changelog.projects WHERE name = project
    ), loaded AS (
        SELECT v.version, v.alias, v.base_version FROM changelog.versions v WHERE v.project_id = (TABLE ours)
    )
    SELECT named.version, changelog.minor(named.version)
    FROM (
        SELECT d.newest_release FROM changelog.support_dates d WHERE d.project = unloaded_releases.project
        UNION SELECT d.version FROM changelog.release_dates d WHERE d.project_id = (TABLE ours)
        UNION SELECT unnest(fixed_in) FROM changelog.advisories WHERE project_id = (TABLE ours)
        UNION SELECT l.version FROM changelog.left_out_releases(project) AS l
        UNION SELECT base_version FROM loaded
        EXCEPT SELECT unnest(ARRAY[loaded.version, alias]) FROM loaded
    ) AS named (version)
    WHERE named.version NOT LIKE '%-%';
END;

COMMENT ON FUNCTION changelog.unloaded_releases IS 'Internal: The final releases that some source names, and whose notes are not loaded.';
