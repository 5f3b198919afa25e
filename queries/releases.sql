-- Which releases are loaded?
--
-- One row for each, highest first, with the changes that it lists. Releases share
-- changes, so do not add them up.
--
-- param: minor minor: Only this minor.
-- param: final flag: Leave out alphas, betas and release candidates.
-- param: highest integer: Only this many, from the top.
-- example: changelogdb query releases --minor 1.30
SELECT v.version AS release, v.minor, v.released_on, listed.changes, listed.regressions_fixed, listed.actions_required, v.is_yanked
FROM (
    SELECT id, version, version_order, minor, released_on, is_yanked
    FROM changelog.versions
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND (@minor IS NULL OR minor = @minor)
        AND NOT (@final AND is_prerelease)
    ORDER BY version_order DESC
    LIMIT CASE WHEN @highest < 0 THEN 0 ELSE @highest END
) AS v
CROSS JOIN LATERAL (
    SELECT
        count(*) AS changes,
        count(*) FILTER (WHERE is_regression) AS regressions_fixed,
        count(*) FILTER (WHERE action_required) AS actions_required
    FROM changelog.changes
    WHERE id IN (SELECT change_id FROM changelog.entries WHERE version_id = v.id)
) AS listed
ORDER BY v.version_order DESC;
