CREATE OR REPLACE VIEW changelog.support_dates AS
SELECT project, cycle, released_on, end_of_active_support, active_support_ended, end_of_life, life_ended, newest_release, url
FROM changelog.vendor_support_dates
WHERE vendor IS NULL;

COMMENT ON VIEW changelog.support_dates IS 'One row for each release cycle that the project''s own support file lists. Of several files, the one with the highest sources.precedence wins.';
COMMENT ON COLUMN changelog.support_dates.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.support_dates.cycle IS 'A minor, 1.28; or a major, where a project supports those.';
COMMENT ON COLUMN changelog.support_dates.released_on IS 'The date of its first release.';
COMMENT ON COLUMN changelog.support_dates.end_of_active_support IS 'The day after which it gets only critical fixes.';
COMMENT ON COLUMN changelog.support_dates.active_support_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.support_dates.end_of_life IS 'The day after which it gets no fixes; NULL if that is not set, or not known.';
COMMENT ON COLUMN changelog.support_dates.life_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.support_dates.newest_release IS 'Its newest release that the file knows.';
COMMENT ON COLUMN changelog.support_dates.url IS 'The page of endoflife.date that the file makes.';
