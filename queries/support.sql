-- Until when does each minor get fixes?
--
-- One row for each minor that is loaded or has support dates, newest first. The status
-- is supported; maintenance, when it gets only critical fixes; end-of-life, from the day
-- after that date; unreleased; or unknown, without dates. A minor that is older than all
-- the listed ones is taken to have ended no later than they did.
--
-- A vendor's minor is in extended-support from end_of_standard_support to end_of_life.
-- newest_release is the newest that any source names, whatever the day.
--
-- param: release version: Only the minor of this release, loaded or not.
-- param: on date default=today: The day for which to give the status.
-- param: vendor vendor: Whose support dates count, if the release does not show it.
-- needs: support
-- example: changelogdb query support --release 1.31.4 --on 2025-10-01
SELECT minor, status, end_of_life, newest_release, released_on, end_of_active_support, newest_loaded, end_of_standard_support
FROM changelog.vendor_support_on(@project, @vendor, @on)
WHERE @release IS NULL OR minor IN (changelog.minor(@release), split_part(changelog.minor(@release), '.', 1))
ORDER BY minor_order DESC, minor COLLATE "C";

-- gap support: Every status is then unknown.
SELECT concat('No support dates', ' of ' || upper(@vendor), ' are loaded. Load them with --support.')
WHERE NOT EXISTS (SELECT FROM changelog.vendor_support_dates WHERE project = @project AND vendor IS NOT DISTINCT FROM @vendor);

-- notice when empty: No rows must not read as "still supported".
SELECT format('Nothing is known of %s: it is not loaded, and no support file lists it.', changelog.minor(@release)) WHERE @release IS NOT NULL;
