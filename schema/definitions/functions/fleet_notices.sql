CREATE OR REPLACE FUNCTION changelog.fleet_notices(day date, clusters text[], only_project text) RETURNS SETOF text
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH asked AS (
        SELECT * FROM changelog.clusters c WHERE clusters IS NULL OR c.name = ANY (clusters)
    ), matched AS MATERIALIZED (
        SELECT DISTINCT f.cluster, f.project, unnest(f.ids) AS id
        FROM changelog.fleet_findings(day, ARRAY(SELECT DISTINCT a.cluster FROM changelog.cluster_acceptances a WHERE a.id IS NOT NULL), NULL) AS f
    )
    SELECT sentence
    FROM (
        SELECT changelog.vendor_notice(v.vendor)
        FROM changelog.cluster_versions v JOIN asked c ON c.name = v.cluster
        WHERE v.vendor IS NOT NULL AND changelog.is_called(v.project, only_project)
        UNION
        SELECT format('An image at %s. If %s runs that project, give its version under runs.', lookalike, c.name) FROM asked c, unnest(c.lookalikes) AS lookalike
        UNION
        SELECT format('%s is accepted for %s, and matches no finding there: it is cleared, mistyped, or of what cannot be judged.', a.id, min(a.cluster) || CASE WHEN count(*) > 1 THEN ' and others' ELSE '' END)
        FROM changelog.cluster_acceptances a JOIN asked c ON c.name = a.cluster
        WHERE a.id IS NOT NULL AND NOT EXISTS (SELECT FROM matched m WHERE (m.cluster, m.id) = (a.cluster, a.id) AND changelog.is_called(m.project, a.project))
        GROUP BY a.id
    ) AS notices (sentence)
    ORDER BY sentence COLLATE "C";
END;

COMMENT ON FUNCTION changelog.fleet_notices IS 'Internal: The notices of fleet and findings: vendors, images that were passed over, and acceptances that match nothing.';
