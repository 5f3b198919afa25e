-- Which CVEs, regressions and ends of life do my clusters have?
--
-- The rows of exposure for all that the fleet runs, with when a load first saw each.
-- One that the fleet file accepts has the reason in accepted, and does not fail
-- --fail-on-rows until the day after accepted_until.
--
-- param: cluster cluster[]: Only these clusters.
-- param: patchable flag: Only what a later patch of the minor fixes, and ends of life.
-- param: type choice(cve,regression,end-of-life)[]: Only rows of these types.
-- param: min-score score: Leave out CVEs with a lower CVSS score, from 0 to 10. Rows with no score stay.
-- param: on date default=today: The day for which ends of life and acceptances are judged.
-- needs: nothing
-- excused by: accepted
-- example: changelogdb query findings --patchable --type cve,end-of-life --fail-on-rows
SELECT
    cluster, project, f.version, type, id, f.status, f.fixed_in, f.rating, f.score, h.first_seen_at,
    a.reason AS accepted, a.until AS accepted_until, f.text, f.url
FROM changelog.fleet_findings(@on, @cluster, @project) AS f
LEFT JOIN changelog.accepted_findings(@on, @cluster) AS a USING (cluster, project, version, type, id)
LEFT JOIN (SELECT cluster, project, type, id, first_seen_at FROM changelog.finding_history WHERE cleared_at IS NULL) AS h USING (cluster, project, type, id)
WHERE changelog.is_wanted(type, f.status, f.score, @patchable, @type, @min_score)
ORDER BY
    a.reason IS NOT NULL, array_position('{end-of-life,cve,regression}', type), f.status <> 'fixed in a later patch', f.score DESC NULLS LAST,
    project COLLATE "C", id COLLATE "C", cluster COLLATE "C", f.version COLLATE "C", f.text COLLATE "C";

-- gap advisories, labels, newer-release, not-loaded, ranges, stale, support, unread-files: Those of exposure, and of the fleet's own files.
SELECT gap, message, is_accepted FROM changelog.fleet_gap_summary(@on, @cluster, @project, @type, @patchable, @min_score, false);

-- notice: What a vendor may have patched, and what the fleet file may have wrong.
SELECT * FROM changelog.fleet_notices(@on, @cluster, @project);
