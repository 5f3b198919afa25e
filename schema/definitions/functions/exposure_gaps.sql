CREATE OR REPLACE FUNCTION changelog.exposure_gaps(project text, releases text[], vendor text, types text[], patchable boolean, min_score numeric, day date)
RETURNS TABLE (release text, gap text, message text, ids text[])
STABLE PARALLEL SAFE ROWS 3 LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    ours int := (SELECT id FROM changelog.projects WHERE name = project);
    for_cves boolean := types IS NULL OR 'cve' = ANY (types);
    for_regressions boolean := types IS NULL OR 'regression' = ANY (types);
    for_fixes boolean := for_cves OR for_regressions;
    -- A minor that gets no more patches has nothing to patch, and must not pass for that.
    for_support boolean := types IS NULL OR 'end-of-life' = ANY (types) OR patchable;
BEGIN
    RETURN QUERY
    SELECT version, g.gap, g.message, NULL::text[]
    FROM changelog.source_gaps(project, ARRAY[
        CASE WHEN for_fixes THEN 'changelog' END, CASE WHEN for_cves THEN 'advisories' END,
        CASE WHEN for_regressions THEN 'labels' END, CASE WHEN for_support THEN 'support' END
    ]) AS g, unnest(releases) AS version;

    IF for_regressions THEN
        RETURN QUERY
        SELECT version, 'labels', lacking, NULL::text[]
        FROM unnest(releases) AS version, changelog.label_gap(project, version, NULL) AS lacking
        WHERE lacking IS NOT NULL;
    END IF;

    IF for_support THEN
        RETURN QUERY
        SELECT version, 'support', format(
            'No support dates%s are loaded for %s, so it may get no more fixes. Load them with --support; if none are published, write your own, or accept this gap.',
            ' of ' || upper(vendor), s.minor
        ), NULL::text[]
        FROM unnest(releases) AS version JOIN changelog.vendor_support_on(project, vendor, day) AS s ON s.minor = changelog.minor(version)
        -- Upstream supports its newest minor, whatever the dates. One with only pre-releases has not yet taken over.
        WHERE s.status = 'unknown' AND (vendor IS NOT NULL OR s.minor_order < (
            SELECT max(minor_order) FROM changelog.stored_minors WHERE project_id = ours AND newest_release NOT LIKE '%-%'
        ));
    END IF;

    IF for_fixes THEN
        RETURN QUERY SELECT version, p.*, NULL::text[] FROM unnest(releases) AS version, changelog.patch_gaps(project, version) AS p;
    END IF;

    IF for_fixes AND NOT patchable THEN
        RETURN QUERY
        SELECT version, 'newer-release', newest_release || ' is out, but its minor is not loaded, so what only newer minors fix is missing. Load its notes.', NULL::text[]
        FROM (SELECT * FROM changelog.stored_minors WHERE project_id = ours AND newest_loaded IS NULL ORDER BY minor_order DESC NULLS LAST LIMIT 1) AS unloaded
        JOIN unnest(releases) AS version ON changelog.version_order(changelog.minor(version)) < unloaded.minor_order;
    END IF;

    IF for_cves AND EXISTS (SELECT FROM changelog.advisory_doubts WHERE project_id = ours) THEN
        RETURN QUERY
        SELECT version, 'ranges', a.cve || ': ' || a.reason, a.ids
        FROM unnest(releases) AS version, changelog.unjudged_advisories(project, version) AS a
        WHERE (a.score < min_score) IS NOT TRUE
        ORDER BY (a.cve || ': ') COLLATE "C";
    END IF;
END
$$;

COMMENT ON FUNCTION changelog.exposure_gaps IS 'Internal: The gaps of the question exposure for some releases. The gap ranges has a row for each advisory, with its ids.';
