CREATE OR REPLACE FUNCTION changelog.fleet_gap_summary(
    day date, clusters text[], only_project text, types text[], patchable boolean, min_score numeric, with_breaks boolean
)
RETURNS TABLE (message text, gap text, is_accepted boolean)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT concat(
        project || ' in ', array_to_string(names[:3], ', '), ' and ' || nullif(greatest(cardinality(names) - 3, 0), 0) || ' more',
        CASE WHEN names IS NOT NULL THEN ': ' END, message
    ), gap, is_accepted
    FROM (
        SELECT g.project, g.gap, g.message, g.is_accepted, array_agg(DISTINCT g.cluster COLLATE "C") FILTER (WHERE g.cluster IS NOT NULL) AS names
        FROM changelog.fleet_gaps(day, clusters, only_project, types, patchable, min_score, with_breaks) AS g
        GROUP BY 1, 2, 3, 4
    ) AS shared
    ORDER BY is_accepted, project COLLATE "C" NULLS FIRST, gap COLLATE "C", message COLLATE "C";
END;

COMMENT ON FUNCTION changelog.fleet_gap_summary IS 'Internal: The rows of fleet_gaps, each said once with the clusters that it is true of.';
