CREATE OR REPLACE FUNCTION changelog.unjudged_advisories(project text, release text)
RETURNS TABLE (cve text, ids text[], score numeric, reason text)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    WITH mine AS MATERIALIZED (
        SELECT r.project_id, r.version, (
            -- A later patch of an older minor need not have a fix from the main branch.
            SELECT min(v.released_on) FROM changelog.versions v WHERE v.project_id = r.project_id AND v.minor = r.minor
        ) AS minor_started_on
        FROM changelog.loaded_release(project, release) AS r
    )
    SELECT d.cve, d.cve || coalesce(a.aliases, '{}'), a.score, d.reason
    FROM mine
    JOIN changelog.advisory_doubts d USING (project_id)
    LEFT JOIN changelog.advisories a ON (a.project_id, a.id) = (d.project_id, d.cve)
    WHERE NOT (d.spares_major_zero AND mine.version LIKE 'v0.%') AND (mine.minor_started_on > d.fixed_by) IS NOT TRUE;
END;

COMMENT ON FUNCTION changelog.unjudged_advisories IS 'Internal: The advisories that a release may have, whose ranges cannot be judged for it.';
