CREATE OR REPLACE FUNCTION changelog.judged_counts()
RETURNS TABLE (project text, release text, cves bigint, patchable_cves bigint, max_score numeric, regressions bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT
        project, release, count(*) FILTER (WHERE f.type = 'cve'),
        count(*) FILTER (WHERE f.type = 'cve' AND f.status = 'fixed in a later patch'), max(f.score),
        count(*) FILTER (WHERE f.type = 'regression')
    FROM changelog.judged_releases LEFT JOIN changelog.judged_findings f USING (project, release)
    GROUP BY project, release;
END;

COMMENT ON FUNCTION changelog.judged_counts IS 'Internal: How many findings each release of the fleet has.';
