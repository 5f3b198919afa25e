CREATE OR REPLACE FUNCTION changelog.missing_references(project text, minor text, names jsonb)
RETURNS TABLE (file text, is_published boolean)
STABLE PARALLEL SAFE ROWS 5 LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    SELECT
        ref.file,
        changelog.version_order(missing_references.minor) >= changelog.version_order(ref.since)
            -- Upstream publishes a minor's reference with its first final release.
            AND EXISTS (SELECT FROM changelog.versions v WHERE v.project_id = p.id AND v.minor = missing_references.minor AND NOT v.is_prerelease)
    FROM changelog.projects p
    CROSS JOIN jsonb_to_recordset(p.reference_files) AS ref (file text, since text, types text[], component text, pattern text)
    WHERE p.name = project
        AND NOT EXISTS (
            SELECT FROM changelog.sources s WHERE (s.project_id, s.kind, s.name) = (p.id, 'reference', missing_references.minor || '/' || ref.file)
        )
        AND (names IS NULL OR EXISTS (
            SELECT FROM jsonb_to_recordset(names) AS given (type text, name text, component text)
            WHERE given.type = ANY (ref.types) AND (given.component = ref.component) IS NOT FALSE AND given.name ~ ref.pattern
        ));
END
$$;

COMMENT ON FUNCTION changelog.missing_references IS 'Internal: The files of a minor''s reference that speak of some names, or of any, and are not loaded; and whether a plain load would fetch each.';
