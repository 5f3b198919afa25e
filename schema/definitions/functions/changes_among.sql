-- The difference of changes_in, written to read only the changes that are asked for or on the way.
CREATE OR REPLACE FUNCTION changelog.changes_among(project text, from_release text, to_release text, change_ids bigint[])
RETURNS TABLE (change_id bigint, version text, version_order bigint, prerelease_only boolean)
STABLE PARALLEL SAFE ROWS 100 SET jit = off LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
DECLARE
    start record := changelog.loaded_release(project, from_release);
    target record := changelog.loaded_release(project, changelog.resolve_release(project, to_release, 'to'));
BEGIN
    RETURN QUERY
    WITH releases AS MATERIALIZED (
        SELECT
            v.id AS version_id, v.version, v.version_order, v.is_prerelease, v.minor = start.minor AS in_its_minor, is_contained,
            changelog.is_older_minors_patch(start.version_order, v.version_order) AS is_older_patch,
            CASE WHEN NOT is_contained AND changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date)
                -- A linear release also contains the late patches of a minor that the upgrade has left behind. Those come last.
                THEN row_number() OVER (ORDER BY v.version_order < start.version_order, v.is_prerelease, v.version_order)
            END AS place_on_the_way
        FROM changelog.versions v,
            LATERAL (SELECT changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date)) AS seen (is_contained)
        WHERE v.project_id = start.project_id
    ), changes AS (
        SELECT
            change_id, min(place_on_the_way) AS place_on_the_way,
            bool_or(is_contained) AS is_had, bool_or(is_contained AND NOT is_older_patch) AS is_surely_had
        FROM changelog.entries JOIN releases USING (version_id)
        WHERE change_id = ANY (coalesce(change_ids, ARRAY(
            SELECT change_id FROM changelog.entries WHERE version_id = ANY (ARRAY(SELECT version_id FROM releases WHERE place_on_the_way IS NOT NULL))
        )))
        GROUP BY change_id
    )
    SELECT change_id, version, version_order, is_prerelease AND (SELECT changelog.repeats_prereleases(project))
    FROM changes JOIN releases USING (place_on_the_way)
    WHERE NOT CASE WHEN in_its_minor THEN is_surely_had ELSE is_had END;
END
$$;

COMMENT ON FUNCTION changelog.changes_among IS 'Internal: The rows of changes_between for some changes, or with NULL for all.';
