-- Which names do a cluster's files use?
--
-- One row for each project that it runs, with the names as check takes them.
--
-- part of: plan
-- param: cluster cluster required: The cluster.
-- needs: nothing
-- example: changelogdb query cluster-files --cluster prod-eu
SELECT v.project, (
    SELECT jsonb_agg(use ORDER BY n.project NULLS FIRST, position)
    FROM changelog.cluster_names n, jsonb_array_elements(n.names) WITH ORDINALITY AS uses (use, position)
    WHERE n.cluster = c.name AND (n.project IS NULL OR n.project = v.project)
) AS names
FROM changelog.clusters c
JOIN (SELECT DISTINCT cluster, project FROM changelog.cluster_versions) AS v ON v.cluster = c.name
WHERE c.name = @cluster AND c.searched_projects IS NOT NULL AND changelog.is_called(v.project, @project)
ORDER BY v.project;

-- gap stale, unread-files: Those of the cluster as a whole. With no types, none of its releases has one.
SELECT gap, message FROM changelog.fleet_gaps(current_date, ARRAY[@cluster], @project, '{}', false, NULL, false) WHERE project IS NULL ORDER BY gap, message;
