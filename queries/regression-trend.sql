-- Which minors brought regressions in, and which fixed them?
--
-- Confirmed regressions, each counted once, under the lowest minor that lists its
-- fix. Most notes blame no version, which shows as unknown. The days run from the
-- blamed release (a bare minor's .0) to the first dated release with the fix.
-- Labels exist only for recent minors, so older ones look better than they were.
--
-- param: sig sig: Only changes of this SIG.
-- example: changelogdb query regression-trend --sig network
WITH regressions AS (
    SELECT b.introduced_minor, b.first_minor, b.first_released_on - blamed.released_on AS days
    FROM changelog.bi_changes b
    JOIN changelog.changes c ON c.id = b.change_id
    LEFT JOIN changelog.versions blamed ON blamed.project_id = c.project_id
        AND blamed.version = 'v' || b.introduced_in || CASE WHEN b.introduced_in = b.introduced_minor THEN '.0' ELSE '' END
    WHERE b.project = @project AND b.regression_evidence IN ('label', 'text') AND (@sig IS NULL OR @sig = ANY (c.sigs))
)
SELECT
    coalesce(introduced_minor, 'unknown') AS introduced_in, coalesce(first_minor, 'unknown') AS fixed_in, count(*) AS regressions,
    round(percentile_cont(0.5) WITHIN GROUP (ORDER BY days) FILTER (WHERE days >= 0))::int AS median_days_to_fix
FROM regressions
GROUP BY introduced_minor, first_minor
ORDER BY changelog.version_order(introduced_minor) DESC NULLS LAST, changelog.version_order(first_minor) DESC NULLS LAST;
