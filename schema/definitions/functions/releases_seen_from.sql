CREATE OR REPLACE FUNCTION changelog.releases_seen_from(project text, release text)
RETURNS TABLE (
    version_id int, version text, version_order bigint, is_prerelease boolean,
    is_later boolean, in_its_minor boolean, is_contained boolean, is_older_patch boolean
)
STABLE PARALLEL SAFE ROWS 500 LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    mine record := changelog.loaded_release(project, release);
BEGIN
    RETURN QUERY
    SELECT
        v.id, v.version, v.version_order, v.is_prerelease, v.version_order > mine.version_order, v.minor = mine.minor,
        changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date),
        changelog.is_older_minors_patch(mine.version_order, v.version_order)
    FROM changelog.versions v
    WHERE v.project_id = mine.project_id;
END
$$;

COMMENT ON FUNCTION changelog.releases_seen_from IS 'Internal: Each loaded release of a project, and how it stands to one of them. is_older_patch is as by is_older_minors_patch.';
