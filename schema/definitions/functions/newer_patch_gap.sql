CREATE OR REPLACE FUNCTION changelog.newer_patch_gap(project text, release text) RETURNS text
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT CASE count(*)
        WHEN 1 THEN format('%s is out, but its notes are not loaded, so its fixes are missing. Load the newer notes of %s.', min(u.version), min(u.minor))
        ELSE format('%s later patches are out, up to %s, but their notes are not loaded, so their fixes are missing. Load the newer notes of %s.',
            count(*), (array_agg(u.version ORDER BY changelog.semver_key(u.version) DESC))[1], min(u.minor))
    END
    FROM changelog.unloaded_releases(project) AS u
    WHERE u.minor = changelog.minor(release) AND changelog.semver_key(u.version) > changelog.semver_key(release)
    HAVING count(*) > 0;
END;

COMMENT ON FUNCTION changelog.newer_patch_gap IS 'Internal: The gap newer-release for a release that has later patches whose notes are not loaded, or NULL.';
