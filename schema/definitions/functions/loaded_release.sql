CREATE OR REPLACE FUNCTION changelog.loaded_release(project text, release text)
RETURNS TABLE (project_id int, history text, version text, minor text, version_order bigint, latest_date date)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    -- With plain joins, a project that is not loaded could end the query before resolve_release has said so.
    SELECT p.id, p.history, v.version, v.minor, v.version_order, v.latest_date
    FROM changelog.resolve_release(project, release, 'from') AS resolved (version)
    LEFT JOIN changelog.projects p ON p.name = project
    LEFT JOIN changelog.versions v ON (v.project_id, v.version) = (p.id, resolved.version);
END;

COMMENT ON FUNCTION changelog.loaded_release IS 'Internal: One row with what contains needs to know of the release that a name stands for, as resolve_release reads it. One that is not loaded is an error.';
