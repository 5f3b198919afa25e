-- The news that is no finding: a newer patch, and a day that is near or past. What has been told is not told again.

INSERT INTO changelog.fleet_news (at, cluster, project, version, event, why, type, id, text)
SELECT at, cluster, project, version, 'appeared', 'new patch', 'patch', patch, format('The newest patch of %s is out.', minor)
FROM judging, (
    SELECT DISTINCT ON (r.cluster, project, minor) r.cluster, project, minor, r.version, n.version AS patch
    FROM running r JOIN new_releases n USING (project, minor)
    WHERE r.was_judged AND NOT n.is_prerelease AND NOT n.is_yanked AND changelog.semver_key(n.version) > changelog.semver_key(r.release)
    ORDER BY r.cluster, project, minor, n.version_order DESC, r.version
) AS newest
WHERE NOT EXISTS (
    SELECT FROM changelog.fleet_news told WHERE told.type = 'patch' AND (told.cluster, told.project, told.id) = (newest.cluster, newest.project, newest.patch)
);

CREATE TEMP TABLE due ON COMMIT DROP AS
SELECT r.cluster, r.project, r.version, ending.what || ' within 90 days' AS why, 'end-of-life' AS type, r.minor AS id, ending.day AS due_on,
    format('%s has its %s on %s.', concat(upper(r.vendor) || ' ', r.minor), ending.what, ending.day) AS text
FROM judging, running r, LATERAL (VALUES ('end of life', r.end_of_life), ('end of standard support', r.end_of_standard_support)) AS ending (what, day)
WHERE ending.day BETWEEN today AND today + 90
UNION ALL
SELECT a.cluster, a.project, a.version, 'acceptance run out', 'acceptance', a.id, a.until, format('It was accepted until %s, and is still open.', a.until)
FROM changelog.accepted_findings((SELECT today FROM judging), NULL) AS a
WHERE a.reason IS NULL AND EXISTS (SELECT FROM changelog.cluster_acceptances WHERE until < (SELECT today FROM judging))
UNION ALL
SELECT a.cluster, a.project, NULL, 'acceptance run out', 'acceptance', a.gap, a.until, format('This gap was accepted until %s.', a.until)
FROM judging, changelog.cluster_acceptances a
WHERE a.gap IS NOT NULL AND a.until < today;

INSERT INTO changelog.fleet_news (at, cluster, project, version, event, why, type, id, due_on, text)
SELECT DISTINCT ON (cluster, project, why, id, due_on) at, cluster, project, version, 'due', why, type, id, due_on, text
FROM judging, due
WHERE NOT EXISTS (
    SELECT FROM changelog.fleet_news told
    WHERE (told.cluster, told.why, told.id, told.due_on) = (due.cluster, due.why, due.id, due.due_on) AND told.project IS NOT DISTINCT FROM due.project
)
ORDER BY cluster, project, why, id, due_on, version;
