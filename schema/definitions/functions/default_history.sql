CREATE OR REPLACE FUNCTION changelog.default_history(project text) RETURNS text
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH releases AS (
        SELECT v.* FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id WHERE p.name = project
    ), firsts AS (
        SELECT
            base_version ~ '^v[0-9]+[.][0-9]+[.]0$' AS since_a_first,
            base_version ~ '^v[0-9]+[.][0-9]+[.][1-9][0-9]*$' AS since_a_patch,
            changelog.minor(base_version) IN (SELECT minor FROM releases WHERE is_patch) AS base_was_patched
        FROM releases
        WHERE NOT is_patch AND NOT is_prerelease AND changelog.minor(base_version) <> minor
    )
    -- A linear project also says "since 1.1.0" when no patch came between, so the .0s that had a choice decide.
    SELECT CASE
        WHEN project = 'kubernetes/kubernetes' THEN 'branches'
        WHEN count(*) FILTER (WHERE since_a_patch) > count(*) FILTER (WHERE since_a_first AND base_was_patched) THEN 'linear'
        WHEN bool_or(since_a_first) THEN 'branches'
        ELSE 'linear'
    END
    FROM firsts;
END;

COMMENT ON FUNCTION changelog.default_history IS 'Internal: The history of a project that was given none: branches for Kubernetes and where a .0 says that it lists all since the .0 before, and otherwise linear.';
