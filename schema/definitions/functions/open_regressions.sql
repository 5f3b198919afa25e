CREATE OR REPLACE FUNCTION changelog.open_regressions(project text, release text)
RETURNS TABLE (change_id bigint, entry_id bigint, status text, fixed_in text, introduced_in text, evidence text, prs int[])
STABLE PARALLEL SAFE ROWS 20 SET jit = off LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
DECLARE
    mine record := changelog.loaded_release(project, release);
    my_patch bigint := mine.version_order / 10000; -- without its last four digits, an order is the same for a release and its pre-releases
BEGIN
    RETURN QUERY
    WITH fixes AS (
        SELECT
            c.id AS change_id, c.first_order, c.introduced_in, c.regression_evidence, c.prs,
            v.version, v.minor, v.version_order, v.is_prerelease, e.id AS entry_id, e.line_offset, e.introduced_in AS blamed,
            changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date) AS is_contained,
            changelog.is_older_minors_patch(mine.version_order, v.version_order) AS in_older_patch,
            bool_or(v.minor = mine.minor) OVER (PARTITION BY c.id) AS my_minor_lists_it
        FROM changelog.changes c
        JOIN changelog.entries e ON e.change_id = c.id
        JOIN changelog.versions v ON v.id = e.version_id
        WHERE c.project_id = mine.project_id AND c.is_regression AND c.last_order > mine.version_order
    ), had AS (
        SELECT change_id FROM fixes WHERE is_contained AND NOT (in_older_patch AND my_minor_lists_it)
    ), next_fixes AS (
        SELECT DISTINCT ON (f.change_id) f.*, f.minor = mine.minor AS in_my_minor
        FROM fixes f
        WHERE f.change_id NOT IN (TABLE had) AND f.version_order > mine.version_order
        ORDER BY f.change_id, f.minor <> mine.minor, f.is_prerelease, f.version_order, f.blamed, f.line_offset
    )
    SELECT
        f.change_id, f.entry_id, CASE WHEN f.in_my_minor THEN 'fixed in a later patch' ELSE 'no fix in this minor' END, f.version,
        CASE WHEN f.in_my_minor THEN coalesce(f.blamed, f.introduced_in) ELSE f.introduced_in END, f.regression_evidence, f.prs
    FROM next_fixes f
    WHERE CASE
        WHEN f.in_my_minor THEN (changelog.minor(f.blamed) = mine.minor AND changelog.version_order(f.blamed) / 10000 > my_patch) IS NOT TRUE
        -- If a lower minor needed the fix, the regression is older than this one.
        ELSE changelog.version_order(f.introduced_in) / 10000 <= my_patch OR f.first_order < mine.version_order
    END;
END
$$;

COMMENT ON FUNCTION changelog.open_regressions IS 'The confirmed regressions that a release has, each with the next release that fixes it and the note there. The status is "fixed in a later patch" or "no fix in this minor".';
