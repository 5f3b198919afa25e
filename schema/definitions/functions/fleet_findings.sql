CREATE OR REPLACE FUNCTION changelog.fleet_findings(day date, clusters text[], only_project text)
RETURNS TABLE (
    cluster text, project text, version text, type text, id text, ids text[], status text, fixed_in text,
    rating text, score numeric, text text, evidence text, url text
)
STABLE PARALLEL SAFE ROWS 2000
SET jit = off -- and so not inlined: the planner would guess one row, and loop over thousands
BEGIN ATOMIC
    SELECT v.cluster, v.project, v.version, f.type, f.id, f.ids, f.status, f.fixed_in, f.rating, f.score, f.text, f.evidence, f.url
    FROM changelog.cluster_versions v
    JOIN changelog.judged_findings f USING (project, release)
    WHERE (clusters IS NULL OR v.cluster = ANY (clusters)) AND (only_project IS NULL OR v.project = only_project)
    UNION ALL
    SELECT
        r.cluster, r.project, r.version, 'end-of-life', r.minor, ARRAY[r.minor, 'END-OF-LIFE'], 'no more fixes', NULL,
        NULL, NULL, changelog.end_of_life_text(r.minor, r.vendor, r.end_of_life), 'support dates', r.support_url
    FROM changelog.fleet_on(day, clusters, only_project) AS r
    WHERE r.support = 'end-of-life';
END;

COMMENT ON FUNCTION changelog.fleet_findings IS 'Internal: What exposure gives on a day for each version that some clusters run, or with NULL all.';
