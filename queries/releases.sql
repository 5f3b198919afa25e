-- Which releases are loaded?
--
-- One row for each, highest first, with the changes that it lists. Releases share
-- changes, so do not add them up.
--
-- param: minor minor: Only this minor.
-- param: final flag: Leave out alphas, betas and release candidates.
-- param: highest integer: Only this many, from the top.
-- example: changelogdb query releases --minor 1.30
WITH chosen AS (
    SELECT version, version_order, minor, released_on, is_yanked
    FROM changelog.versions
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND (@minor IS NULL OR minor = @minor)
        AND NOT (@final AND is_prerelease)
    ORDER BY version_order DESC
    LIMIT CASE WHEN @highest < 0 THEN 0 ELSE @highest END
), counts AS (
    SELECT
        version, count(*) AS changes,
        count(*) FILTER (WHERE is_regression) AS regressions_fixed,
        count(*) FILTER (WHERE action_required) AS actions_required
    FROM (
        SELECT unnest(versions) AS version, is_regression, action_required
        FROM changelog.changes
        WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
            AND last_order >= (SELECT min(version_order) FROM chosen)
    ) AS listings
    GROUP BY version
)
SELECT
    version AS release, minor, released_on, coalesce(changes, 0) AS changes,
    coalesce(regressions_fixed, 0) AS regressions_fixed, coalesce(actions_required, 0) AS actions_required, is_yanked
FROM chosen LEFT JOIN counts USING (version)
ORDER BY version_order DESC;
