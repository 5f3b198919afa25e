CREATE OR REPLACE FUNCTION changelog.vendor_support_on(project text, vendor text, day date)
RETURNS TABLE (
    minor text, status text, end_of_life date, newest_release text, released_on date,
    end_of_active_support date, newest_loaded text, minor_order bigint, url text, end_of_standard_support date
)
STABLE PARALLEL SAFE ROWS 40 SET jit = off
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan -- as in open_cves
AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH ours AS (
        SELECT id FROM changelog.projects WHERE name = project
    ), listed AS MATERIALIZED (
        SELECT d.*, changelog.version_order(d.cycle || CASE WHEN d.cycle LIKE '%.%' THEN '' ELSE '.0' END) AS minor_order
        FROM changelog.vendor_support_dates d
        WHERE d.project = vendor_support_on.project AND d.vendor IS NOT DISTINCT FROM vendor_support_on.vendor
    ), loaded AS MATERIALIZED (
        SELECT
            v.minor, min(v.minor_order) AS minor_order, min(v.released_on) FILTER (WHERE NOT v.is_patch AND NOT v.is_prerelease) AS released_on,
            (array_agg(v.version ORDER BY v.is_prerelease, v.is_yanked, v.version_order DESC))[1] AS newest
        FROM changelog.versions v
        WHERE v.project_id = (TABLE ours)
        GROUP BY v.minor
    ), heard_of AS MATERIALIZED (
        -- The newest final release of each minor that any source names.
        SELECT DISTINCT ON (1) changelog.minor(version) AS minor, version
        FROM (
            SELECT d.newest_release FROM changelog.support_dates d WHERE d.project = vendor_support_on.project
            UNION SELECT version FROM changelog.release_dates WHERE project_id = (TABLE ours)
            UNION SELECT unnest(fixed_in) FROM changelog.advisories WHERE project_id = (TABLE ours)
            UNION SELECT newest FROM loaded
            -- Of the loaded releases only the newest can win, and it is slow to work out the order of them all.
            EXCEPT SELECT version FROM changelog.versions WHERE project_id = (TABLE ours) AND (is_yanked OR version NOT IN (SELECT newest FROM loaded))
        ) AS named (version)
        WHERE version NOT LIKE '%-%'
        ORDER BY 1, changelog.version_order(version) DESC NULLS LAST
    ), minors AS (
        SELECT l.minor, l.minor_order, l.released_on, l.newest, (
            SELECT cycle FROM listed WHERE cycle IN (l.minor, split_part(l.minor, '.', 1)) ORDER BY cycle DESC LIMIT 1
        ) AS cycle
        FROM loaded l
        UNION ALL
        SELECT cycle, minor_order, NULL, NULL, cycle FROM listed
        WHERE NOT EXISTS (SELECT FROM loaded l WHERE cycle IN (l.minor, split_part(l.minor, '.', 1)))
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
        d.end_of_life, coalesce((SELECT h.version FROM heard_of h WHERE h.minor = m.minor), m.newest, d.newest_release),
        CASE WHEN d.vendor IS NULL THEN coalesce(m.released_on, d.released_on) ELSE d.released_on END,
        d.end_of_active_support, m.newest, m.minor_order, coalesce(d.url, oldest.url), d.end_of_standard_support
    FROM minors m
    LEFT JOIN listed d USING (cycle)
    LEFT JOIN oldest ON true;
END
$$;

COMMENT ON FUNCTION changelog.vendor_support_on IS 'As support_on, by the dates of a vendor such as eks, or for NULL by the project''s own. After end_of_standard_support the status is extended-support, until end_of_life.';
