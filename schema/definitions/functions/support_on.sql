CREATE OR REPLACE FUNCTION changelog.support_on(project text, day date)
RETURNS TABLE (
    minor text, status text, end_of_life date, newest_release text, released_on date,
    end_of_active_support date, newest_loaded text, minor_order bigint, url text
)
STABLE PARALLEL SAFE ROWS 40 SET jit = off
BEGIN ATOMIC
    SELECT s.minor, s.status, s.end_of_life, s.newest_release, s.released_on, s.end_of_active_support, s.newest_loaded, s.minor_order, s.url
    FROM changelog.vendor_support_on(project, NULL, day) AS s;
END;

COMMENT ON FUNCTION changelog.support_on IS 'Each minor that is loaded or has support dates, with its status on a day: unreleased, supported, maintenance, end-of-life, or unknown. newest_release is the newest that any source names, whatever the day.';
