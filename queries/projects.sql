-- Which projects are loaded, and how fresh are they?
--
-- One row for each project that has a changelog, whatever --project says. For its
-- sources, and for a check that a monitor can run, see changelogdb status.
--
-- example: changelogdb query projects
SELECT
    p.name AS project,
    (SELECT version FROM changelog.versions WHERE project_id = p.id ORDER BY is_prerelease, version_order DESC LIMIT 1) AS newest_release,
    (SELECT count(*) FROM changelog.versions WHERE project_id = p.id) AS releases,
    (SELECT date_trunc('second', max(finished_at)) FROM changelog.loads WHERE project = p.name AND command = 'load' AND status = 'ok' AND source_ids <> '{}') AS last_good_load_at,
    (SELECT status FROM changelog.loads WHERE project = p.name AND command = 'load' ORDER BY finished_at DESC LIMIT 1) AS last_load_status
FROM changelog.projects p
WHERE EXISTS (SELECT FROM changelog.sources WHERE project_id = p.id AND kind = 'changelog')
ORDER BY p.name;
