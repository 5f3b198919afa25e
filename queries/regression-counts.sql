-- How many regressions were fixed, by SIG or by minor?
--
-- Confirmed regressions. Each count is the number of rows that regressions gives
-- with --confirmed and that --sig, or with --from the first release and --to the
-- last. A fix counts for each of its SIGs and in each minor that lists it, so do
-- not add them up. For each fix counted once, see regression-trend.
--
-- part of: web
-- param: by choice(sig,minor) default=sig: What to count by.
-- needs: labels
-- example: changelogdb query regression-counts --by minor
WITH regressions AS (
    SELECT id, sigs FROM changelog.changes
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND is_regression
), by_sig AS (
    SELECT sig, count(*) AS regressions FROM regressions, unnest(sigs) AS sig GROUP BY sig
), by_minor AS (
    SELECT v.minor, count(DISTINCT r.id) AS regressions
    FROM regressions r
    JOIN changelog.entries e ON e.change_id = r.id
    JOIN changelog.versions v ON v.id = e.version_id
    GROUP BY v.minor
), minors AS (
    SELECT
        minor, minor_order,
        (array_agg(version ORDER BY version_order))[1] AS first_release,
        (array_agg(version ORDER BY version_order DESC))[1] AS last_release
    FROM changelog.versions
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    GROUP BY minor, minor_order
)
SELECT sig, minor, first_release, last_release, regressions
FROM (
    SELECT sig, NULL AS minor, NULL AS minor_order, NULL AS first_release, NULL AS last_release, regressions
    FROM by_sig
    WHERE @by = 'sig'
    UNION ALL
    SELECT NULL, minor, minor_order, first_release, last_release, coalesce(regressions, 0)
    FROM minors LEFT JOIN by_minor USING (minor)
    WHERE @by = 'minor'
) AS counts
ORDER BY minor_order DESC, regressions DESC, sig;
