-- Releases between @from and @to that are not loaded, as far as the loaded ones show.
WITH loaded AS (
    SELECT * FROM changelog.versions WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
), in_range AS (
    SELECT * FROM loaded
    WHERE version_order BETWEEN (SELECT version_order FROM loaded WHERE version = @from)
        AND (SELECT version_order FROM loaded WHERE version = @to)
), steps AS (
    SELECT minor_order, minor, lag(minor) OVER (ORDER BY minor_order) AS previous
    FROM (SELECT DISTINCT minor, minor_order FROM in_range) AS minors
), gaps AS (
    SELECT minor_order, previous || ' and ' || minor AS ends
    FROM steps, LATERAL (SELECT string_to_array(previous, '.')::numeric[] AS low, string_to_array(minor, '.')::numeric[] AS high) AS numbers
    WHERE high[1] > low[1] + 1 OR high[1] = low[1] AND high[2] > low[2] + 1
)
SELECT 'not-loaded', 'No minor between ' || string_agg(ends, ', or between ' ORDER BY minor_order) || ' is loaded. If there is one, this answer lacks its changes. Load its notes.'
FROM gaps
UNION ALL
-- A patch names the release that its notes start from. One that @to does not contain is only a notice.
SELECT CASE WHEN is_contained THEN 'not-loaded' END, concat(
    'Not loaded, so missing from this answer: ', string_agg(base_version, ', ' ORDER BY version_order), ', and perhaps releases just before.',
    CASE WHEN is_contained THEN ' Load their notes.' END
)
FROM in_range
CROSS JOIN LATERAL (
    SELECT minor = changelog.minor(@to) OR base_version LIKE '%.0' OR history = 'linear' AS is_contained FROM changelog.projects WHERE name = @project
) AS missing
WHERE is_patch AND NOT is_prerelease AND version <> @from
    AND base_version NOT IN (SELECT version FROM loaded)
GROUP BY is_contained
ORDER BY 1, 2
