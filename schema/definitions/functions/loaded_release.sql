CREATE OR REPLACE FUNCTION changelog.loaded_release(project text, release text)
RETURNS TABLE (project_id int, history text, version text, minor text, version_order bigint, latest_date date)
STABLE PARALLEL SAFE ROWS 1 LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    SELECT p.id, p.history, v.version, v.minor, v.version_order, v.latest_date
    FROM changelog.projects p JOIN changelog.versions v ON v.project_id = p.id
    WHERE p.name = project AND v.version = release;
    IF NOT FOUND THEN
        RETURN QUERY SELECT * FROM changelog.loaded_release(project, changelog.resolve_release(project, release, 'from'));
    END IF;
END
$$;

COMMENT ON FUNCTION changelog.loaded_release IS 'Internal: One row with what contains needs to know of the release that a name stands for, as resolve_release reads it. One that is not loaded is an error.';
