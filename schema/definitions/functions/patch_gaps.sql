CREATE OR REPLACE FUNCTION changelog.patch_gaps(project text, release text) RETURNS TABLE (gap text, message text)
STABLE PARALLEL SAFE ROWS 1 LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    its changelog.stored_minors;
    later text[]; -- the patches that are not loaded, newest first
BEGIN
    SELECT * INTO its FROM changelog.stored_minors
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = project) AND minor = changelog.minor(release);
    later := ARRAY(SELECT patch FROM unnest(its.unloaded) AS patch WHERE changelog.semver_key(patch) > changelog.semver_key(release));

    IF later <> '{}' THEN
        RETURN QUERY
        SELECT 'newer-release', CASE cardinality(later)
            WHEN 1 THEN format('%s is out, but its notes are not loaded, so its fixes are missing.', later[1])
            ELSE format('%s later patches are out, up to %s, but their notes are not loaded, so their fixes are missing.', cardinality(later), later[1])
        END || coalesce(' The tag ' || its.left_out_tag || ' has another prefix: add that to --tag-prefix.', format(' Load the newer notes of %s.', its.minor));
    ELSIF changelog.has_old_checks(project) THEN
        -- source_health sees to the changelog of the newest minor, and of each that has support dates. Any other may go on too.
        RETURN QUERY
        SELECT 'stale', format('%s may have later patches: its changelog %s was last checked on %s. Load it again.',
            its.minor, c.source, to_char(c.last_good_check_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
        FROM changelog.source_checks(project) AS c
        WHERE c.source_id = (SELECT source_id FROM changelog.versions WHERE (project_id, minor) = (its.project_id, its.minor) ORDER BY version_order DESC LIMIT 1)
            AND c.last_good_check_at < now() - interval '7 days'
            AND EXISTS (SELECT FROM changelog.vendor_support_on(project, NULL, current_date) WHERE minor = its.minor AND status = 'unknown')
            AND NOT EXISTS (SELECT FROM changelog.source_gaps(project, '{changelog}'));
    END IF;
END
$$;

COMMENT ON FUNCTION changelog.patch_gaps IS 'Internal: The gaps of an answer that needs all the later patches of a release''s minor.';
