CREATE OR REPLACE FUNCTION changelog.source_gaps(project text, kinds text[]) RETURNS TABLE (gap text, message text)
STABLE PARALLEL SAFE ROWS 2 LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    -- Any project can have advisories. Whether support dates are lacking depends on the minor, so the question says that.
    lacking text[] := ARRAY(
        SELECT needed
        FROM changelog.projects p, unnest(kinds) AS needed
        WHERE p.name = project AND (needed = 'advisories' OR needed <> 'support' AND needed = ANY (p.published_sources))
            AND (SELECT bool_or(changelog.holds_records(kind, records, others)) FROM changelog.sources WHERE (project_id, kind) = (p.id, needed)) IS NOT TRUE
    );
BEGIN
    -- Every question comes here, and source_health is slow to plan. Only an old check or a failure can make a source stale.
    IF lacking = '{}' AND NOT changelog.has_old_checks(project)
        AND NOT (EXISTS (SELECT FROM changelog.load_failures) AND changelog.has_open_failures(project))
    THEN
        RETURN;
    END IF;

    RETURN QUERY
    WITH needed AS (
        SELECT
            kind, position, kind = ANY (lacking) AS is_lacking, h.is_empty, h.trouble, h.checked_at, h.stalest_source,
            coalesce(words.what, kind) AS what, coalesce(words.harm, 'this answer may lack rows') AS harm
        FROM unnest(kinds) WITH ORDINALITY AS asked (kind, position)
        LEFT JOIN changelog.source_health(project) AS h USING (kind)
        LEFT JOIN (VALUES
            ('changelog', 'changelogs', NULL),
            ('advisories', 'advisories', 'CVEs that no note names are missing'),
            ('labels', 'labels', 'most regressions and many required actions are missing'),
            ('apis', 'lists of APIs', 'most APIs that are removed are missing'),
            ('feature-gates', 'lists of feature gates', 'some gates that are locked or removed are missing'),
            ('reference', 'pages of the reference', 'names that went without a note are missing'),
            ('support', 'support dates', NULL)
        ) AS words (kind, what, harm) USING (kind)
    )
    SELECT CASE WHEN is_lacking THEN kind ELSE 'stale' END, CASE
        WHEN is_lacking AND is_empty AND trouble IS NULL THEN format('The %s that are loaded are empty, so %s. Load whole ones with --%s.', what, harm, kind)
        WHEN is_lacking THEN format('No %s are loaded, so %s. Load them with --%s.', what, harm, kind)
        WHEN trouble IS NOT NULL THEN format('The last load of the %s failed, so they may be out of date. Mend it, and load them again: %s', what, trouble)
        ELSE format('The %s had no good check for over a week, so they may be out of date: %s was last checked on %s. Load them again.',
            what, stalest_source, to_char(checked_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
    END
    FROM needed
    WHERE is_lacking OR trouble IS NOT NULL OR checked_at < now() - interval '7 days'
    ORDER BY NOT is_lacking, position;
END
$$;

COMMENT ON FUNCTION changelog.source_gaps IS 'Internal: The gaps of an answer that needs these kinds of source: each that is missing, empty or stale.';
