CREATE OR REPLACE FUNCTION changelog.repeats_backports(project text) RETURNS boolean
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH releases AS (
        SELECT v.id, v.minor_order, v.earliest_date > min(v.latest_date) OVER newer_minors AS is_late_patch
        FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id
        WHERE p.name = project AND NOT v.is_prerelease
        WINDOW newer_minors AS (ORDER BY v.minor_order GROUPS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING)
    ), backports AS (
        SELECT min(r.minor_order) < max(r.minor_order) AS is_repeated
        FROM releases r JOIN changelog.entries e ON e.version_id = r.id
        GROUP BY e.change_id
        HAVING bool_or(r.is_late_patch)
    )
    SELECT 2 * count(*) FILTER (WHERE is_repeated) > count(*) FROM backports;
END;

COMMENT ON FUNCTION changelog.repeats_backports IS 'Internal: Whether most notes of a project''s late patches are also listed in another minor. Then one that is not is that old minor''s own.';
