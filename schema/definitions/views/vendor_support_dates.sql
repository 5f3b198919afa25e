CREATE OR REPLACE VIEW changelog.vendor_support_dates AS
SELECT DISTINCT ON (p.name, d.vendor, d.cycle)
    p.name AS project, d.vendor, d.cycle, d.released_on, d.end_of_active_support, d.active_support_ended,
    d.end_of_standard_support, d.end_of_life, d.life_ended, d.newest_release, d.url
FROM changelog.source_support d
JOIN changelog.sources s ON s.id = d.source_id
JOIN changelog.projects p ON p.id = s.project_id
ORDER BY p.name, d.vendor, d.cycle, s.precedence DESC;

COMMENT ON VIEW changelog.vendor_support_dates IS 'The rows of support_dates, and one for each minor on the page of each vendor.';
COMMENT ON COLUMN changelog.vendor_support_dates.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.vendor_support_dates.vendor IS 'aks, eks or gke; NULL for the project''s own dates.';
COMMENT ON COLUMN changelog.vendor_support_dates.cycle IS 'A minor, 1.28.';
COMMENT ON COLUMN changelog.vendor_support_dates.released_on IS 'The day from which it was offered.';
COMMENT ON COLUMN changelog.vendor_support_dates.end_of_active_support IS 'The day after which it gets only critical fixes.';
COMMENT ON COLUMN changelog.vendor_support_dates.active_support_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.vendor_support_dates.end_of_standard_support IS 'The day after which only extended support is left; NULL if there is none.';
COMMENT ON COLUMN changelog.vendor_support_dates.end_of_life IS 'The day after which it gets no fixes, even in extended support.';
COMMENT ON COLUMN changelog.vendor_support_dates.life_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.vendor_support_dates.newest_release IS 'Its newest release that the file knows; NULL for a vendor.';
COMMENT ON COLUMN changelog.vendor_support_dates.url IS 'The page of endoflife.date that the file makes.';
