-- The difference of changes_in, written to read only the releases on the way.
CREATE OR REPLACE FUNCTION changelog.changes_between(project text, from_release text, to_release text)
RETURNS TABLE (change_id bigint, version text, version_order bigint, prerelease_only boolean)
STABLE PARALLEL SAFE SET jit = off LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
DECLARE
    target text := changelog.resolve_release(project, to_release, 'to');
BEGIN
    RETURN QUERY
    WITH releases AS MATERIALIZED (
        SELECT * FROM changelog.releases_seen_from(project, from_release)
    ), on_the_way AS (
        SELECT DISTINCT ON (e.change_id) e.change_id, r.*
        FROM releases r
        CROSS JOIN LATERAL (SELECT change_id FROM changelog.entries WHERE version_id = r.version_id OFFSET 0) AS e -- by the index, not by a scan
        WHERE NOT r.is_contained AND r.version_id IN (SELECT version_id FROM changelog.releases_seen_from(project, target) WHERE is_contained)
        -- A linear release also contains the late patches of a minor that the upgrade has left behind. Those come last.
        ORDER BY e.change_id, NOT r.is_later, r.is_prerelease, r.version_order
    )
    SELECT change_id, version, version_order, is_prerelease AND (SELECT changelog.repeats_prereleases(project))
    FROM on_the_way w
    -- As NOT EXISTS, this would read every entry that from_release contains.
    WHERE (
        SELECT bool_or(
            e.version_id IN (SELECT version_id FROM releases WHERE is_contained)
            AND NOT (w.in_its_minor AND e.version_id IN (SELECT version_id FROM releases WHERE is_older_patch))
        )
        FROM changelog.entries e WHERE e.change_id = w.change_id
    ) IS NOT TRUE;
END
$$;

COMMENT ON FUNCTION changelog.changes_between IS 'The changes that to_release contains and from_release does not, each with the first final release on the way that lists it, or else the first pre-release. A bare minor is read as by resolve_release.';
