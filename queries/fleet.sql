-- What do my clusters run, and what is each exposed to?
--
-- One row for each version of each project in each cluster. cves and regressions count the
-- rows of exposure, and to_patch the CVEs that a later patch fixes and that are not accepted.
-- go_to is the lowest patch that leaves none to patch, or without one the later minor that has
-- the fixes. Past an end of life it is in the nearest minor that gets fixes, if one is loaded.
-- breaks has the names in the cluster's files that next_minor breaks, and is NULL
-- without files. gaps has those that are not accepted.
--
-- param: cluster cluster[]: Only these clusters.
-- param: on date default=today: The day for which support and acceptances are judged.
-- needs: nothing
-- example: changelogdb query fleet
WITH open_gaps AS MATERIALIZED (
    SELECT DISTINCT cluster, project, version, gap FROM changelog.fleet_gaps(@on, @cluster, @project, NULL, false, NULL, true) WHERE NOT is_accepted
), of_versions AS (
    SELECT cluster, project, version, array_agg(gap) AS gaps FROM open_gaps WHERE project IS NOT NULL GROUP BY 1, 2, 3
), of_clusters AS (
    SELECT cluster, array_agg(gap) AS gaps FROM open_gaps WHERE project IS NULL GROUP BY 1
), accepted AS (
    SELECT cluster, project, version, count(reason) AS findings, count(reason) FILTER (WHERE type = 'cve' AND status = 'fixed in a later patch') AS patchable_cves
    FROM changelog.accepted_findings(@on, @cluster)
    GROUP BY 1, 2, 3
)
SELECT
    cluster, project, version, r.support, r.end_of_life, c.cves, c.patchable_cves - coalesce(a.patchable_cves, 0) AS to_patch, c.max_score, c.regressions,
    coalesce(a.findings, 0) AS accepted, r.go_to, changelog.minor(r.next_release) AS next_minor, r.breaks,
    ARRAY(SELECT DISTINCT gap COLLATE "C" FROM unnest(v.gaps || k.gaps) AS gap ORDER BY 1) AS gaps,
    release, r.vendor, r.found_in
FROM changelog.fleet_on(@on, @cluster, @project) AS r
LEFT JOIN changelog.judged_counts() AS c USING (project, release)
LEFT JOIN accepted a USING (cluster, project, version)
LEFT JOIN of_versions v USING (cluster, project, version)
LEFT JOIN of_clusters k USING (cluster)
ORDER BY cluster COLLATE "C", project COLLATE "C", version COLLATE "C";

-- gap advisories, apis, feature-gates, labels, newer-release, not-loaded, ranges, reference, stale, support, unread-files: Those of exposure and of check.
SELECT gap, message, is_accepted FROM changelog.fleet_gap_summary(@on, @cluster, @project, NULL, false, NULL, true);

-- notice: What a vendor may have patched, and what the fleet file may have wrong.
SELECT * FROM changelog.fleet_notices(@on, @cluster, @project);
