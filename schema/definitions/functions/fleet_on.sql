CREATE OR REPLACE FUNCTION changelog.fleet_on(day date, clusters text[], only_project text)
RETURNS TABLE (
    cluster text, project text, version text, release text, vendor text, minor text, support text, end_of_standard_support date,
    end_of_life date, support_url text, go_to text, next_release text, breaks text[], found_in text
)
STABLE PARALLEL SAFE ROWS 2000 SET jit = off SET enable_nestloop = on LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH running AS MATERIALIZED (
        -- A minor has support dates even if the patch is not loaded.
        SELECT v.*, changelog.minor(coalesce(v.release, v.version)) AS minor, coalesce(v.vendor, '') AS supporter
        FROM changelog.cluster_versions v
        WHERE (clusters IS NULL OR v.cluster = ANY (clusters)) AND (only_project IS NULL OR v.project = only_project)
    ), minors AS MATERIALIZED (
        SELECT r.project, r.supporter, s.*
        FROM (
            SELECT DISTINCT project, vendor, supporter FROM running
            WHERE project IN (SELECT d.project FROM changelog.vendor_support_dates d)
        ) AS r, changelog.vendor_support_on(r.project, r.vendor, day) AS s
    ), with_ways_out AS MATERIALIZED (
        -- No patch mends an end of life, so the place to go is the nearest minor that gets fixes.
        SELECT m.*, CASE WHEN m.status = 'end-of-life' THEN (
            SELECT landing
            FROM changelog.judged_projects p, unnest(p.landings) AS landing, minors later
            WHERE p.project = m.project AND (later.project, later.supporter, later.minor) = (m.project, m.supporter, changelog.minor(landing))
                AND later.minor_order > m.minor_order AND later.status IN ('supported', 'maintenance', 'extended-support')
            ORDER BY later.minor_order
            LIMIT 1
        ) END AS way_out
        FROM minors m
        WHERE (m.project, m.supporter, m.minor) IN (SELECT project, supporter, minor FROM running)
    )
    SELECT
        r.cluster, r.project, r.version, r.release, r.vendor, r.minor, coalesce(m.status, 'unknown'), m.end_of_standard_support,
        m.end_of_life, m.url, coalesce(m.way_out, j.go_to), j.next_release, r.breaks, r.found_in
    FROM running r
    LEFT JOIN with_ways_out m USING (project, supporter, minor)
    LEFT JOIN changelog.judged_releases j USING (project, release);
END
$$;

COMMENT ON FUNCTION changelog.fleet_on IS 'Internal: What some clusters run, or with NULL all, each with its support on a day and the release to go to.';
