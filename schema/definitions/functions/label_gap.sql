CREATE OR REPLACE FUNCTION changelog.label_gap(project text, since text, until text) RETURNS text
STABLE PARALLEL SAFE
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
AS $$
DECLARE
    ours int := (SELECT id FROM changelog.projects WHERE name = project AND 'labels' = ANY (published_sources));
    low bigint := (SELECT version_order FROM changelog.versions WHERE project_id = ours AND version = since);
    -- A patch gets its labels from the later minors that it was backported from.
    high bigint := (SELECT version_order FROM changelog.versions WHERE project_id = ours AND version = until AND NOT is_patch);
    -- The generator that writes a release's notes writes their labels too, and a few of its notes tell whether those are loaded.
    few constant int := 20;
BEGIN
    RETURN (
        SELECT format('No labels are loaded for %s, so regressions and required actions are missing. Load them with --labels.',
            string_agg(v.version, ', ' ORDER BY v.version_order))
        FROM changelog.versions v
        WHERE v.project_id = ours AND NOT v.is_patch AND NOT v.is_prerelease AND v.version_order > low AND (high IS NULL OR v.version_order <= high)
            AND EXISTS (SELECT FROM changelog.sources WHERE project_id = ours AND kind = 'labels' AND records > 0) -- else source_gaps says so
            AND (
                SELECT count(*) = few AND count(*) FILTER (WHERE is_labelled) < few / 2
                FROM (
                    SELECT EXISTS (SELECT FROM changelog.entry_prs JOIN changelog.pr_labels USING (number, repository) WHERE entry_id = e.id)
                    FROM changelog.entries e
                    WHERE e.version_id = v.id AND e.source_id IS NULL AND e.section LIKE 'Changes by Kind%'
                    ORDER BY e.source_id, e.identity
                    LIMIT few
                ) AS notes (is_labelled)
            )
        HAVING count(*) > 0
    );
END
$$;

COMMENT ON FUNCTION changelog.label_gap IS 'Internal: The gap of an answer that needs labels from one release on, up to another or NULL, if only some minors have them.';
