CREATE OR REPLACE FUNCTION changelog.repeats_prereleases(project text) RETURNS boolean
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT p.history = 'branches' OR coalesce((
        SELECT 2 * count(*) FILTER (WHERE is_repeated) > count(*)
        FROM (
            SELECT bool_or(NOT v.is_prerelease) AS is_repeated
            FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id
            WHERE e.project_id = p.id
            GROUP BY e.change_id
            HAVING bool_or(v.is_prerelease)
        ) AS of_prereleases
    ), false)
    FROM changelog.projects p
    WHERE p.name = project;
END;

COMMENT ON FUNCTION changelog.repeats_prereleases IS 'Internal: Whether a project''s final releases repeat most notes of its pre-releases. Only then may one that they lack have been reverted.';
