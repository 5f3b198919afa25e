-- Whether a release that is not loaded is known to be out: it has a date, or its minor has got that far.
SELECT EXISTS (
    SELECT FROM changelog.release_dates d JOIN changelog.projects p ON p.id = d.project_id
    WHERE p.name = @project AND @release IN (d.version, changelog.minor(d.version))
) OR EXISTS (
    SELECT FROM changelog.support_on(@project, current_date)
    WHERE minor = changelog.minor(@release) AND status <> 'unreleased' AND @release NOT LIKE '%-%'
        AND changelog.semver_key(@release) <= changelog.semver_key(newest_release)
        AND (changelog.semver_key(@release) > changelog.semver_key(newest_loaded)) IS NOT FALSE
)
