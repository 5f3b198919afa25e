CREATE OR REPLACE FUNCTION changelog.accepted_findings(day date, clusters text[])
RETURNS TABLE (cluster text, project text, version text, type text, id text, reason text, until date, status text)
STABLE PARALLEL SAFE ROWS 2000
SET jit = off -- as in fleet_findings
BEGIN ATOMIC
    -- Of two acceptances, the one that lasts longer counts.
    SELECT DISTINCT ON (f.cluster, f.project, f.version, f.type, f.id)
        f.cluster, f.project, f.version, f.type, f.id, CASE WHEN a.until IS NULL OR day <= a.until THEN a.reason END, a.until, f.status
    FROM changelog.cluster_acceptances a
    JOIN changelog.fleet_findings(day, ARRAY(
        SELECT DISTINCT cluster FROM changelog.cluster_acceptances WHERE id IS NOT NULL AND (clusters IS NULL OR cluster = ANY (clusters))
    ), NULL) AS f ON f.cluster = a.cluster AND a.id = ANY (f.ids)
    WHERE EXISTS (SELECT FROM changelog.cluster_acceptances) AND changelog.is_called(f.project, a.project)
    ORDER BY f.cluster, f.project, f.version, f.type, f.id, a.until DESC NULLS FIRST, a.reason COLLATE "C";
END;

COMMENT ON FUNCTION changelog.accepted_findings IS 'Internal: The findings that a fleet file accepts. The reason is NULL once the acceptance has run out.';
