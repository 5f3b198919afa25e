CREATE OR REPLACE FUNCTION changelog.open_regressions(project text, release text)
RETURNS TABLE (change_id bigint, entry_id bigint, status text, fixed_in text, introduced_in text, evidence text, prs int[])
STABLE PARALLEL SAFE ROWS 20 SET jit = off
BEGIN ATOMIC
    WITH mine AS MATERIALIZED (
        -- Without its last four digits, an order makes no difference between a release and its pre-releases.
        SELECT *, version_order / 10000 AS patch_order
        FROM changelog.loaded_release(project, release)
    ), fixes AS (
        SELECT
            c.id AS change_id, c.first_order, c.introduced_in, c.regression_evidence, c.prs,
            v.version, v.minor, v.version_order, v.is_prerelease, e.id AS entry_id, e.line_offset, e.introduced_in AS blamed,
            changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date) AS is_contained,
            changelog.is_older_minors_patch(mine.version_order, v.version_order) AS in_older_patch,
            bool_or(v.minor = mine.minor) OVER (PARTITION BY c.id) AS my_minor_lists_it
        FROM mine
        CROSS JOIN changelog.changes c
        JOIN changelog.entries e ON e.change_id = c.id
        JOIN changelog.versions v ON v.id = e.version_id
        WHERE c.project_id = (SELECT project_id FROM mine) AND c.is_regression AND c.last_order > (SELECT version_order FROM mine)
    ), had AS (
        SELECT change_id FROM fixes WHERE is_contained AND NOT (in_older_patch AND my_minor_lists_it)
    ), next_fixes AS (
        SELECT DISTINCT ON (f.change_id) f.*, f.minor = mine.minor AS in_my_minor
        FROM fixes f, mine
        WHERE f.change_id NOT IN (TABLE had) AND f.version_order > mine.version_order
        ORDER BY f.change_id, f.minor <> mine.minor, f.is_prerelease, f.version_order, f.blamed, f.line_offset
    )
    SELECT
        f.change_id, f.entry_id, CASE WHEN f.in_my_minor THEN 'fixed in a later patch' ELSE 'no fix in this minor' END, f.version,
        CASE WHEN f.in_my_minor THEN coalesce(f.blamed, f.introduced_in) ELSE f.introduced_in END, f.regression_evidence, f.prs
    FROM next_fixes f, mine
    WHERE CASE
        WHEN f.in_my_minor THEN (changelog.minor(f.blamed) = mine.minor AND changelog.version_order(f.blamed) / 10000 > mine.patch_order) IS NOT TRUE
        -- If a lower minor needed the fix, the regression is older than this one.
        ELSE changelog.version_order(f.introduced_in) / 10000 <= mine.patch_order OR f.first_order < mine.version_order
    END;
END;

COMMENT ON FUNCTION changelog.open_regressions IS 'The confirmed regressions that a release has, each with the next release that fixes it and the note there. The status is "fixed in a later patch" or "no fix in this minor".';
