-- Which minors brought regressions in, and which fixed them?
--
-- Confirmed regressions, each counted once, under the lowest minor that lists its
-- fix. Most notes blame no version, which shows as unknown. present_in is then the
-- bound: the oldest minor that got the fix had the regression, so it came in then or before.
--
-- With --by minor, the rows are totals by present_in; with --by year, by the year of the first fix.
-- blamed counts those that name a version.
--
-- The days run from the blamed release (a bare minor's .0) to the first dated release with the fix.
-- Labels exist only for recent minors, so older ones look better than they were.
--
-- param: sig sig: Only changes of this SIG.
-- param: by choice(minor,year): Give totals.
-- needs: labels
-- example: changelogdb query regression-trend --sig network --by minor
WITH regressions AS (
    SELECT
        changelog.minor(c.introduced_in) AS introduced_minor, changelog.minor(c.versions[1]) AS first_minor,
        first_fix.day - blamed.released_on AS days, extract(year FROM first_fix.day)::int AS year,
        changelog.minor(CASE WHEN changelog.version_order(c.introduced_in) > c.first_order THEN c.versions[1] ELSE coalesce(c.introduced_in, c.versions[1]) END) AS present_in
    FROM changelog.changes c
    CROSS JOIN LATERAL (SELECT min(released_on) AS day FROM changelog.versions WHERE project_id = c.project_id AND version = ANY (c.versions)) AS first_fix
    LEFT JOIN changelog.versions blamed ON (blamed.project_id, blamed.version) = (c.project_id, changelog.blamed_release(c.introduced_in))
    WHERE c.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND c.is_regression AND (@sig IS NULL OR @sig = ANY (c.sigs))
), totals AS (
    SELECT
        CASE WHEN @by IS NULL THEN coalesce(introduced_minor, 'unknown') END AS introduced_in,
        CASE WHEN @by IS NULL THEN coalesce(first_minor, 'unknown') END AS fixed_in,
        CASE WHEN @by IS DISTINCT FROM 'year' THEN coalesce(present_in, 'unknown') END AS present_in,
        CASE WHEN @by = 'year' THEN year END AS year,
        count(*) AS regressions,
        count(introduced_minor) AS blamed,
        round(percentile_cont(0.5) WITHIN GROUP (ORDER BY days) FILTER (WHERE days >= 0))::int AS median_days_to_fix
    FROM regressions
    GROUP BY 1, 2, 3, 4
)
SELECT introduced_in, fixed_in, regressions, median_days_to_fix, present_in, year, blamed
FROM totals
ORDER BY
    changelog.version_order(introduced_in) DESC NULLS LAST, changelog.version_order(fixed_in) DESC NULLS LAST,
    changelog.version_order(present_in) DESC NULLS LAST, year DESC NULLS LAST;

-- notice: The year comes from the date of a release.
SELECT 'No release has a date, so no year is known. Load them with --dates.'
WHERE @by = 'year' AND NOT EXISTS (
    SELECT FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id WHERE p.name = @project AND v.released_on IS NOT NULL
);
