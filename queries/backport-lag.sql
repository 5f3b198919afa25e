-- How long does each minor wait for a backport?
--
-- One row for each minor whose patches have backports, newest first. The lag runs from the first
-- release of any sort that lists a change, an alpha too, to this minor's first patch that does.
-- no_wait counts those for which no release was earlier, and undated those with no lag.
--
-- Patches mostly ship a fix before the .0 that it was made for. median_days_ahead says by how much.
--
-- needs: labels when @regressions
-- param: sig sig: Only changes of this SIG.
-- param: regressions flag: Only fixes of confirmed regressions.
-- example: changelogdb query backport-lag --regressions
WITH backports AS (
    SELECT c.id AS change_id, v.minor, c.developed_in, min(v.released_on) AS released_on, min(v.version_order) AS version_order
    FROM changelog.projects p
    JOIN changelog.changes c ON c.project_id = p.id
    JOIN changelog.entries e ON e.change_id = c.id
    JOIN changelog.versions v ON v.id = e.version_id
    WHERE p.name = @project AND changelog.is_backport(p.history, v.is_patch, v.minor, c.versions) AND NOT v.is_prerelease
        AND (c.is_regression OR NOT @regressions) AND (@sig IS NULL OR @sig = ANY (c.sigs))
    GROUP BY c.id, v.minor
), lags AS MATERIALIZED ( -- or each use of days would look it up again
    SELECT
        b.minor, b.version_order,
        b.released_on - (SELECT min(released_on) FROM changelog.listings WHERE change_id = b.change_id) AS days,
        made_for.released_on - b.released_on AS days_ahead
    FROM backports b
    LEFT JOIN changelog.versions made_for ON made_for.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND made_for.version = 'v' || b.developed_in || '.0' AND made_for.version_order > b.version_order
)
SELECT
    minor,
    count(*) AS backports,
    count(*) FILTER (WHERE days = 0) AS no_wait,
    round(percentile_cont(0.5) WITHIN GROUP (ORDER BY days))::int AS median_days,
    percentile_disc(0.9) WITHIN GROUP (ORDER BY days) AS p90_days,
    max(days) AS longest_days,
    round(percentile_cont(0.5) WITHIN GROUP (ORDER BY days_ahead))::int AS median_days_ahead,
    count(*) - count(days) AS undated
FROM lags
GROUP BY minor
ORDER BY min(version_order) DESC;

-- notice: The clock starts late.
SELECT 'No changelog says when a PR was merged, so the wait before its first release is not counted.';

-- notice: An alpha is often the first release with a fix.
SELECT format('%s of %s pre-releases have no date, so lags may be too short. Load them with --dates github:%s.', count(*) - count(released_on), count(*), @project)
FROM changelog.versions
WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND is_prerelease
HAVING count(released_on) < count(*);
