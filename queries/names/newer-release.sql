-- A release of a minor that dates, advisories or support dates name, and that is newer than all that are loaded.
SELECT newest_release
FROM changelog.support_on(@project, current_date)
WHERE minor = @minor AND changelog.semver_key(newest_release) > changelog.semver_key(newest_loaded)
