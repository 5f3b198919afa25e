CREATE OR REPLACE FUNCTION changelog.source_gaps(project text, kinds text[]) RETURNS TABLE (gap text, message text)
STABLE PARALLEL SAFE ROWS 2
BEGIN ATOMIC
    WITH health AS MATERIALIZED (
        -- Only a failure or an old check can make a source stale. WITH ORDINALITY keeps the function from being planned without one.
        SELECT h.*
        FROM changelog.source_health(project) WITH ORDINALITY AS h
        WHERE changelog.has_old_checks(project) OR changelog.has_open_failures(project)
    ), needed AS (
        SELECT
            needed.kind, needed.position, h.trouble, h.checked_at, h.stalest_source, loaded.sources > 0 AND h.trouble IS NULL AS was_loaded,
            -- Any project can have advisories. Whether support dates are lacking depends on the minor, so the question says that.
            loaded.has_records IS NOT TRUE AND (needed.kind = 'advisories' OR needed.kind <> 'support' AND needed.kind = ANY (p.published_sources)) AS is_lacking
        FROM unnest(kinds) WITH ORDINALITY AS needed (kind, position)
        JOIN changelog.projects p ON p.name = project
        CROSS JOIN LATERAL (
            SELECT count(*) AS sources, bool_or(changelog.holds_records(s.kind, s.records, s.others)) AS has_records
            FROM changelog.sources s
            WHERE s.project_id = p.id AND changelog.kind_listed_by(s.kind) = needed.kind
        ) AS loaded
        LEFT JOIN health h ON h.kind = needed.kind
        WHERE needed.kind IS NOT NULL
    ), worded AS (
        SELECT needed.*, coalesce(words.what, kind) AS what, coalesce(words.harm, 'this answer may lack rows') AS harm
        FROM needed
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
        WHEN is_lacking AND was_loaded THEN format('The %s that are loaded are empty, so %s. Load whole ones with --%s.', what, harm, kind)
        WHEN is_lacking THEN format('No %s are loaded, so %s. Load them with --%s.', what, harm, kind)
        WHEN trouble IS NOT NULL THEN format('The last load of the %s failed, so they may be out of date. Mend it, and load them again: %s', what, trouble)
        ELSE format('The %s had no good check for over a week, so they may be out of date: %s was last checked on %s. Load them again.',
            what, stalest_source, to_char(checked_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
    END
    FROM worded
    WHERE is_lacking OR trouble IS NOT NULL OR checked_at < now() - interval '7 days'
    ORDER BY NOT is_lacking, position;
END;

COMMENT ON FUNCTION changelog.source_gaps IS 'Internal: The gaps of an answer that needs these kinds of source: each that is missing, empty or stale.';
