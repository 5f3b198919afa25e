CREATE OR REPLACE FUNCTION changelog.patch_gaps(project text, release text) RETURNS TABLE (gap text, message text)
STABLE PARALLEL SAFE ROWS 1
LANGUAGE plpgsql -- so that the second half, which few calls reach, is planned only then
SET plan_cache_mode = force_generic_plan -- a fleet asks about hundreds of releases, and planning is most of the work
AS $$
DECLARE
    its_minor text := changelog.minor(release);
    ours int := (SELECT id FROM changelog.projects WHERE name = project);
BEGIN
    RETURN QUERY
    SELECT 'newer-release', CASE count(*)
        WHEN 1 THEN format('%s is out, but its notes are not loaded, so its fixes are missing.', min(u.version))
        ELSE format('%s later patches are out, up to %s, but their notes are not loaded, so their fixes are missing.',
            count(*), (array_agg(u.version ORDER BY changelog.semver_key(u.version) DESC))[1])
    END || coalesce(
        (SELECT format(' The tag %s has another prefix: add that to --tag-prefix.', min(l.tag)) FROM changelog.left_out_releases(project) AS l WHERE l.minor = its_minor HAVING count(*) > 0),
        format(' Load the newer notes of %s.', its_minor)
    )
    FROM changelog.unloaded_releases(project) AS u
    WHERE u.minor = its_minor AND changelog.semver_key(u.version) > changelog.semver_key(release)
    HAVING count(*) > 0;

    -- source_health sees to the changelog of the newest minor, and of each that has support dates. Any other may go on too.
    IF FOUND
        OR EXISTS (SELECT FROM changelog.support_dates d WHERE d.project = patch_gaps.project AND d.cycle = its_minor)
        OR NOT changelog.has_old_checks(project)
    THEN
        RETURN;
    END IF;
    RETURN QUERY
    SELECT 'stale', format('%s may have later patches: its changelog %s was last checked on %s. Load it again.',
        its_minor, c.source, to_char(c.last_good_check_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
    FROM changelog.source_checks(project) AS c
    WHERE c.source_id = (SELECT v.source_id FROM changelog.versions v WHERE v.project_id = ours AND v.minor = its_minor ORDER BY v.version_order DESC LIMIT 1)
        AND c.last_good_check_at < now() - interval '7 days'
        AND EXISTS (SELECT FROM changelog.support_on(project, current_date) AS s WHERE s.minor = its_minor AND s.status = 'unknown')
        AND NOT EXISTS (SELECT FROM changelog.source_gaps(project, '{changelog}'));
END
$$;

COMMENT ON FUNCTION changelog.patch_gaps IS 'Internal: The gaps of an answer that needs all the later patches of a release''s minor.';
