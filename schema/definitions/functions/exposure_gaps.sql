CREATE OR REPLACE FUNCTION changelog.exposure_gaps(project text, releases text[], vendor text, types text[], patchable boolean, min_score numeric, day date)
RETURNS TABLE (release text, gap text, message text, ids text[])
STABLE PARALLEL SAFE ROWS 3
BEGIN ATOMIC
    WITH asked AS (
        SELECT
            types IS NULL OR 'cve' = ANY (types) AS for_cves,
            types IS NULL OR 'regression' = ANY (types) AS for_regressions,
            types IS NULL OR types && '{cve,regression}' AS for_fixes,
            -- A minor that gets no more patches has nothing to patch, and must not pass for that.
            types IS NULL OR 'end-of-life' = ANY (types) OR patchable AS for_support
    ), mine AS MATERIALIZED (
        SELECT version, changelog.minor(version) AS minor, changelog.version_order(changelog.minor(version)) AS minor_order FROM unnest(releases) AS version
    ), of_sources AS MATERIALIZED (
        SELECT g.gap, g.message, g.ordinality
        FROM asked, changelog.source_gaps(project, ARRAY[
            CASE WHEN for_fixes THEN 'changelog' END, CASE WHEN for_cves THEN 'advisories' END,
            CASE WHEN for_regressions THEN 'labels' END, CASE WHEN for_support THEN 'support' END
        ]) WITH ORDINALITY AS g
    ), minors AS MATERIALIZED (
        SELECT s.minor, s.minor_order, s.status, s.newest_loaded FROM changelog.vendor_support_on(project, vendor, day) AS s
    ), unloaded AS MATERIALIZED (
        SELECT u.*, changelog.version_order(u.minor) AS minor_order FROM changelog.unloaded_releases(project) AS u
    ), newest_minor AS (
        -- A minor with only pre-releases has not yet taken over.
        SELECT greatest(
            (SELECT max(changelog.version_order(minor)) FROM minors WHERE newest_loaded NOT LIKE '%-%'), (SELECT max(minor_order) FROM unloaded)
        ) AS minor_order
    )
    SELECT mine.version, found.gap, found.message, found.ids
    FROM mine, asked, LATERAL (
        SELECT 1, s.ordinality, s.gap, s.message, NULL::text[] FROM of_sources s
        UNION ALL
        SELECT 2, 1, 'support', format('No support dates%s are loaded for %s, so it may get no more fixes. Load them with --support; if none are published, write your own, or accept this gap.', ' of ' || upper(vendor), m.minor), NULL
        FROM minors m
        -- Upstream supports its newest minor, whatever the dates.
        WHERE for_support AND m.minor = mine.minor AND m.status = 'unknown' AND (vendor IS NOT NULL OR mine.minor_order < (TABLE newest_minor))
        UNION ALL
        SELECT 3, 1, p.gap, p.message, NULL FROM changelog.patch_gaps(project, mine.version) AS p
        WHERE for_fixes AND (mine.minor IN (SELECT minor FROM unloaded) OR (SELECT changelog.has_old_checks(project))) -- else it has none, and is slow to say so
        UNION ALL
        (
            SELECT 4, 1, 'newer-release', u.version || ' is out, but its minor is not loaded, so what only newer minors fix is missing. Load its notes.', NULL
            FROM unloaded u
            WHERE for_fixes AND NOT patchable AND u.minor_order > mine.minor_order AND u.minor NOT IN (SELECT minor FROM minors WHERE newest_loaded IS NOT NULL)
            ORDER BY changelog.version_order(u.version) DESC
            LIMIT 1
        )
        UNION ALL
        SELECT 5, 1, 'ranges', a.cve || ': ' || a.reason, a.ids
        FROM changelog.unjudged_advisories(project, mine.version) AS a
        WHERE for_cves AND (a.score < min_score) IS NOT TRUE
    ) AS found (part, position, gap, message, ids)
    WHERE found.message IS NOT NULL
    ORDER BY mine.version COLLATE "C", found.part, found.position, found.message COLLATE "C";
END;

COMMENT ON FUNCTION changelog.exposure_gaps IS 'Internal: The gaps of the question exposure for some releases. The gap ranges has a row for each advisory, with its ids.';
