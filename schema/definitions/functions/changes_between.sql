-- The difference of changes_in, written to read only the releases on the way.
CREATE OR REPLACE FUNCTION changelog.changes_between(project text, from_release text, to_release text)
RETURNS TABLE (change_id bigint, version text, version_order bigint, prerelease_only boolean)
STABLE PARALLEL SAFE SET jit = off
BEGIN ATOMIC
    WITH start AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, from_release)
    ), target AS MATERIALIZED (
        SELECT * FROM changelog.release_place(project, changelog.resolve_release(project, to_release, 'to'))
    ), releases AS MATERIALIZED (
        SELECT
            v.id,
            changelog.is_older_minors_patch(start.version_order, v.version_order) AS is_older_patch,
            -- A late patch of a minor that the upgrade has left behind, which only a linear release contains.
            v.version_order < start.version_order AND start.version_order < target.version_order AS is_behind,
            changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date) AS in_start,
            changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date) AS in_target
        FROM start JOIN target USING (project_id) JOIN changelog.versions v USING (project_id)
    ), on_the_way AS (
        SELECT DISTINCT ON (e.change_id) e.change_id, v.version, v.version_order, v.is_prerelease,
            v.minor = (SELECT minor FROM start) AS in_starts_minor,
            v.id IN (SELECT id FROM releases WHERE is_behind) AS is_behind
        FROM changelog.versions v
        JOIN changelog.entries e ON e.version_id = v.id
        WHERE v.id = ANY (ARRAY(SELECT id FROM releases WHERE in_target AND NOT in_start))
        ORDER BY e.change_id, is_behind, v.is_prerelease, v.version_order
    )
    SELECT change_id, version, version_order, is_prerelease AND (SELECT changelog.repeats_prereleases(project))
    FROM on_the_way w
    WHERE NOT (is_behind AND (SELECT changelog.repeats_backports(project)))
    -- As NOT EXISTS, this would read every entry that from_release contains.
    AND (
        SELECT bool_or(
            e.version_id IN (SELECT id FROM releases WHERE in_start)
            AND NOT (w.in_starts_minor AND e.version_id IN (SELECT id FROM releases WHERE is_older_patch))
        )
        FROM changelog.entries e WHERE e.change_id = w.change_id
    ) IS NOT TRUE;
END;

COMMENT ON FUNCTION changelog.changes_between IS 'The changes that to_release contains and from_release does not, each with the first final release on the way that lists it, or else the first pre-release. Where a project lists a backport in each minor, what only an older minor lists is left out. A bare minor is read as by resolve_release.';
