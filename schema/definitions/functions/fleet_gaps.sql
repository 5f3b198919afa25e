CREATE OR REPLACE FUNCTION changelog.fleet_gaps(
    day date, clusters text[], only_project text, types text[], patchable boolean, min_score numeric, with_breaks boolean
)
RETURNS TABLE (cluster text, project text, version text, gap text, message text, is_accepted boolean)
STABLE PARALLEL SAFE ROWS 2000 SET jit = off LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH running AS MATERIALIZED (
        SELECT v.*, coalesce(v.vendor, '') AS supporter
        FROM changelog.cluster_versions v
        WHERE (clusters IS NULL OR v.cluster = ANY (clusters)) AND (only_project IS NULL OR v.project = only_project)
    ), of_releases AS MATERIALIZED (
        SELECT r.project, r.supporter, g.*
        FROM (SELECT project, vendor, supporter, array_agg(DISTINCT release) AS releases FROM running WHERE release IS NOT NULL GROUP BY 1, 2, 3) AS r,
            changelog.exposure_gaps(r.project, r.releases, r.vendor, types, patchable, min_score, day) AS g
    ), of_names AS MATERIALIZED (
        SELECT p.name AS project, g.*
        FROM changelog.projects p, changelog.source_gaps(p.name, '{apis,feature-gates,reference}') AS g
        WHERE with_breaks AND p.published_sources <> '{}' AND p.name IN (SELECT project FROM running WHERE breaks IS NOT NULL)
    ), of_files AS MATERIALIZED (
        SELECT file_id, CASE
            WHEN trouble IS NOT NULL
            THEN format('A load of the fleet failed, so %s may be out of date. Mend it, and load that file again: %s', location, trouble)
            WHEN last_good_check_at < now() - interval '7 days'
            THEN format('%s was last loaded on %s, so it may be out of date. Load it again.', location, to_char(last_good_check_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
        END AS message
        FROM changelog.fleet_file_checks()
    ), of_clusters AS MATERIALIZED (
        -- These could hide a project, so they are not those of the projects that were found.
        SELECT c.name AS cluster, g.*
        FROM changelog.clusters c JOIN of_files f USING (file_id), LATERAL (VALUES
            ('stale', f.message),
            ('stale', (
                SELECT string_agg(p.name, ', ' ORDER BY p.name) || ' came after the fleet, whose files were not searched for it. Load the fleet again.'
                FROM changelog.projects p
                WHERE c.searched_projects IS NOT NULL AND p.name <> ALL (c.searched_projects)
            )),
            ('unread-files', 'Not read in full, so versions and names may be missing: ' || c.unread_files[1]
                || CASE WHEN cardinality(c.unread_files) > 1 THEN format(', and %s more', cardinality(c.unread_files) - 1) ELSE '' END || '. Mend or render them.')
        ) AS g (gap, message)
        WHERE g.message IS NOT NULL AND (clusters IS NULL OR c.name = ANY (clusters))
    ), found AS (
        SELECT r.cluster, r.project, r.version, g.gap, g.message, g.ids FROM running r JOIN of_releases g USING (project, supporter, release)
        UNION ALL
        SELECT r.cluster, r.project, r.version, g.gap, g.message, NULL FROM running r JOIN of_names g USING (project) WHERE r.breaks IS NOT NULL
        UNION ALL
        SELECT r.cluster, r.project, r.version, 'not-loaded', CASE
            WHEN r.version !~ '^[vV]?[0-9]' THEN 'Its version is not known. Give it under runs.'
            WHEN r.project IN (SELECT p.name FROM changelog.projects p)
            THEN format('%s is no loaded release, so nothing is known of it. Load its notes.', r.version)
            ELSE 'It is not loaded, so nothing is known of it. Load it; or if two projects have that name, write OWNER/NAME.'
        END, NULL
        FROM running r
        WHERE r.release IS NULL
        UNION ALL
        SELECT g.cluster, NULL, NULL, g.gap, g.message, NULL FROM of_clusters g
        UNION ALL
        SELECT NULL, NULL, NULL, 'not-loaded', 'No fleet is loaded. Load one with --fleet.', NULL WHERE NOT EXISTS (SELECT FROM changelog.clusters)
    )
    -- Most clusters accept nothing, and are spared the look-up.
    SELECT f.cluster, f.project, f.version, f.gap, f.message, (f.cluster IN (SELECT cluster FROM changelog.cluster_acceptances)) IS TRUE AND EXISTS (
        SELECT FROM changelog.cluster_acceptances a
        WHERE a.cluster = f.cluster AND changelog.is_called(f.project, a.project) AND (a.until IS NULL OR day <= a.until)
            AND (a.gap = f.gap OR a.id IN (SELECT upper(id) FROM unnest(f.ids) AS id))
    )
    FROM found f;
END
$$;

COMMENT ON FUNCTION changelog.fleet_gaps IS 'Internal: The gaps of exposure for each version that some clusters run, and with a NULL project those of a cluster as a whole.';
