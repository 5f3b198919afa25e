CREATE OR REPLACE FUNCTION changelog.unjudged_advisories(project text, release text)
RETURNS TABLE (cve text, ids text[], score numeric, reason text)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    WITH mine AS MATERIALIZED (
        SELECT r.*, split_part(r.version, '.', 1) AS major, (
            -- A later patch of an older minor need not have a fix from the main branch.
            -- An undated .0 is taken to be a year older than its first dated patch.
            SELECT coalesce(min(v.released_on) FILTER (WHERE NOT v.is_patch), min(v.released_on) - 365)
            FROM changelog.versions v WHERE v.project_id = r.project_id AND v.minor = r.minor
        ) AS minor_started_on
        FROM changelog.loaded_release(project, release) AS r
    )
    SELECT d.cve, coalesce(a.id || a.aliases, d.ids), a.score, d.reason
    FROM mine
    JOIN changelog.advisory_doubts d USING (project_id)
    LEFT JOIN changelog.advisories a ON (a.project_id, a.id) = (d.project_id, d.cve)
    WHERE (mine.minor_started_on > d.fixed_by) IS NOT TRUE
        -- Another range may speak of my major, or the changelog of a fix in my minor.
        AND NOT EXISTS (
            SELECT FROM changelog.advisory_ranges r
            WHERE (r.project_id, r.cve) = (d.project_id, d.cve) AND r.evidence = 'record'
                AND mine.major = split_part(coalesce(r.fixed, r.last_affected, r.introduced), '.', 1)
        )
        AND NOT EXISTS (
            SELECT FROM changelog.stored_cve_fixes f
            WHERE (f.project_id, f.cve) = (d.project_id, d.cve) AND f.evidence <> 'record' AND f.minor = mine.minor
        );
END;

COMMENT ON FUNCTION changelog.unjudged_advisories IS 'Internal: The advisories that a release may have, whose ranges cannot be judged for it.';
