-- The difference of changes_in, written to read only the changes that are asked for or on the way.
CREATE OR REPLACE FUNCTION changelog.changes_among(project text, from_release text, to_release text, change_ids bigint[])
RETURNS TABLE (change_id bigint, version text, version_order bigint, prerelease_only boolean)
STABLE PARALLEL SAFE ROWS 100 SET jit = off LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
DECLARE
    target text := changelog.resolve_release(project, to_release, 'to');
BEGIN
    RETURN QUERY
    WITH releases AS MATERIALIZED (
        SELECT *, CASE
            WHEN NOT is_contained AND version_id IN (SELECT version_id FROM changelog.releases_seen_from(project, target) WHERE is_contained)
            -- A linear release also contains the late patches of a minor that the upgrade has left behind. Those come last.
            THEN row_number() OVER (ORDER BY NOT is_later, is_prerelease, version_order)
        END AS place_on_the_way
        FROM changelog.releases_seen_from(project, from_release)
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
