CREATE OR REPLACE FUNCTION changelog.source_checks(project text)
RETURNS TABLE (source_id int, source text, kind text, last_good_check_at timestamptz, trouble text, first_failed_at timestamptz)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH good AS (
        SELECT source_id, max(l.id) AS load_id, max(l.finished_at) AS finished_at
        FROM changelog.loads l, unnest(l.source_ids) AS source_id
        WHERE l.project = source_checks.project AND l.source_ids <> '{}' AND NOT l.is_superseded
        GROUP BY source_id
    ), stored AS (
        SELECT s.id, s.kind, s.name, good.load_id, good.finished_at
        FROM changelog.sources s LEFT JOIN good ON good.source_id = s.id
        WHERE s.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = source_checks.project)
    ), failures AS (
        SELECT DISTINCT ON (f.kind, f.source)
            f.kind, f.source AS name, f.load_id, f.message, min(l.finished_at) OVER (PARTITION BY f.kind, f.source) AS first_failed_at
        FROM changelog.load_failures f JOIN changelog.loads l ON l.id = f.load_id
        WHERE l.project = source_checks.project
        ORDER BY f.kind, f.source, f.load_id DESC
    ), last_runs AS (
        SELECT tried.kind, max(load_id) AS load_id
        FROM (SELECT stored.kind, load_id FROM stored UNION ALL SELECT failures.kind, load_id FROM failures) AS tried
        GROUP BY tried.kind
    )
    SELECT stored.id, name, kind, stored.finished_at, failing.message, failing.first_failed_at
    FROM stored
    FULL JOIN (
        SELECT failures.*
        FROM failures JOIN last_runs USING (kind) LEFT JOIN stored USING (kind, name)
        WHERE CASE
            -- What has never loaded may be a slip on the command line, so the next run that tries its kind ends the trouble.
            WHEN stored.id IS NULL THEN failures.load_id = last_runs.load_id
            ELSE failures.load_id >= coalesce(stored.load_id, 0)
        END
    ) AS failing USING (kind, name);
END;

COMMENT ON FUNCTION changelog.source_checks IS 'Internal: Each source of a project: when it was last loaded or found unchanged, and its trouble if the last run that tried it could not load it.';
