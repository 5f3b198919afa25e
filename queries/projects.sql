-- Which projects are loaded, and how fresh are they?
--
-- One row for each project that has a changelog, whatever --project says. Its last
-- good load is that of its stalest changelog. For each source, and for a check that
-- a monitor can run, see changelogdb status.
--
-- example: changelogdb query projects
SELECT
    p.name AS project,
    (SELECT version FROM changelog.versions WHERE project_id = p.id ORDER BY is_prerelease, version_order DESC LIMIT 1) AS newest_release,
    (SELECT count(*) FROM changelog.versions WHERE project_id = p.id) AS releases,
    date_trunc('second', f.last_good_load_at) AS last_good_load_at,
    f.last_load_status
FROM changelog.projects p
LEFT JOIN changelog.bi_freshness f ON f.project = p.name
WHERE EXISTS (SELECT FROM changelog.sources WHERE project_id = p.id AND kind = 'changelog')
ORDER BY p.name;
