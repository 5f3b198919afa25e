-- Releases between @from and @to that are not loaded, as far as the loaded ones and the dates show.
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
), named (version) AS (
    -- A patch names the release that its notes start from.
    SELECT base_version FROM in_range WHERE is_patch AND NOT is_prerelease AND version <> @from
    UNION
    -- A release that has a date is out. A minor that has patches need not have had a .0.
    SELECT version FROM changelog.release_dates
    WHERE project_id = (SELECT project_id FROM in_range LIMIT 1) AND version NOT LIKE '%-%'
        AND (version LIKE '%.0' OR starts_with(version, 'v' || changelog.minor(@to) || '.'))
), missing AS MATERIALIZED (
    SELECT version, changelog.semver_key(version) AS key FROM (TABLE named EXCEPT SELECT unnest(ARRAY[version, alias]) FROM loaded) AS unloaded
)
SELECT 'not-loaded', 'No minor between ' || string_agg(ends, ', or between ' ORDER BY minor_order) || ' is loaded. If there is one, this answer lacks its changes. Load its notes.'
FROM gaps
UNION ALL
-- One that @to does not contain is only a notice.
SELECT CASE WHEN is_contained THEN 'not-loaded' END, concat(
    'Not loaded, so missing from this answer: ', string_agg(version, ', ' ORDER BY key), ', and perhaps releases just before.',
    CASE WHEN is_contained THEN ' Load their notes.' END
)
FROM missing
CROSS JOIN LATERAL (
    SELECT changelog.minor(version) = changelog.minor(@to) OR version LIKE '%.0' OR history = 'linear' FROM changelog.projects WHERE name = @project
) AS place (is_contained)
WHERE key > changelog.semver_key(@from) AND key < changelog.semver_key(@to)
GROUP BY is_contained
ORDER BY 1, 2
