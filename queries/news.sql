-- What is new for my clusters?
--
-- What loads have found, newest first, and each thing once. event is appeared, cleared,
-- patchable for a finding that has gained a patch, or due for a day that is near or past.
-- why is "our rules" where only this program has changed. What a cluster has when it joins
-- the fleet is one row for each project.
--
-- param: since time default=7d: Only what was found after this date or time, or in this last span.
-- param: cluster cluster[]: Only these clusters.
-- needs: nothing
-- example: changelogdb query news --since 1d
SELECT at, cluster, project, version, event, why, type, id, fixed_in, score, text
FROM changelog.fleet_news
WHERE at > @since AND (@cluster IS NULL OR cluster = ANY (@cluster)) AND (@project IS NULL OR changelog.is_called(@project, project))
ORDER BY
    at DESC, array_position('{version,end-of-life,cve,acceptance,patch,regression}', type), event, score DESC NULLS LAST,
    project, id, cluster, version, why COLLATE "C";

-- gap advisories, labels, newer-release, not-loaded, ranges, stale, support, unread-files: What hides a finding hides the news of it.
SELECT gap, CASE count(*) WHEN 1 THEN min(message) ELSE format('It could hide news in %s places. The question findings says how to close each.', count(*)) END
FROM changelog.fleet_gap_summary(current_date, @cluster, @project, NULL, false, NULL, false)
WHERE NOT is_accepted
GROUP BY gap
ORDER BY gap COLLATE "C";
