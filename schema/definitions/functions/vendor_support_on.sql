CREATE OR REPLACE FUNCTION changelog.vendor_support_on(project text, vendor text, day date)
RETURNS TABLE (
    minor text, status text, end_of_life date, newest_release text, released_on date,
    end_of_active_support date, newest_loaded text, minor_order bigint, url text, end_of_standard_support date
)
STABLE PARALLEL SAFE ROWS 40 SET jit = off LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH listed AS MATERIALIZED (
        SELECT d.*, changelog.version_order(d.cycle || CASE WHEN d.cycle LIKE '%.%' THEN '' ELSE '.0' END) AS minor_order
        FROM changelog.vendor_support_dates d
        WHERE d.project = vendor_support_on.project AND d.vendor IS NOT DISTINCT FROM vendor_support_on.vendor
    ), known AS MATERIALIZED (
        SELECT *, (SELECT max(cycle) FROM listed WHERE cycle IN (m.minor, split_part(m.minor, '.', 1))) AS cycle
        FROM changelog.stored_minors m
        WHERE project_id = (SELECT id FROM changelog.projects WHERE name = project)
    ), minors AS (
        SELECT minor, minor_order, released_on, newest_loaded, newest_release, cycle FROM known WHERE newest_loaded IS NOT NULL
        UNION ALL
        SELECT cycle, minor_order, NULL, NULL, (SELECT newest_release FROM known WHERE minor = listed.cycle), cycle
        FROM listed
        WHERE NOT EXISTS (SELECT FROM known WHERE newest_loaded IS NOT NULL AND listed.cycle IN (minor, split_part(minor, '.', 1)))
    ), oldest AS (
        SELECT * FROM listed ORDER BY minor_order LIMIT 1
    )
    SELECT
        m.minor,
        CASE
            WHEN d.life_ended OR d.end_of_life < day THEN 'end-of-life'
            WHEN d.released_on > day THEN 'unreleased'
            WHEN d.end_of_standard_support < day THEN 'extended-support'
            WHEN d.active_support_ended OR d.end_of_active_support < day THEN 'maintenance'
            WHEN d.cycle IS NOT NULL THEN 'supported'
            -- The oldest minors are not listed, and did not outlive the first that is.
            WHEN m.minor_order < oldest.minor_order AND (oldest.life_ended OR oldest.end_of_life < day) THEN 'end-of-life'
            ELSE 'unknown'
        END,
        d.end_of_life, coalesce(m.newest_release, d.newest_release),
        CASE WHEN d.vendor IS NULL THEN coalesce(m.released_on, d.released_on) ELSE d.released_on END,
        d.end_of_active_support, m.newest_loaded, m.minor_order, coalesce(d.url, oldest.url), d.end_of_standard_support
    FROM minors m
    LEFT JOIN listed d USING (cycle)
    LEFT JOIN oldest ON true;
END
$$;

COMMENT ON FUNCTION changelog.vendor_support_on IS 'As support_on, by the dates of a vendor such as eks, or for NULL by the project''s own. After end_of_standard_support the status is extended-support, until end_of_life.';
