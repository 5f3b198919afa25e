-- Which flags, feature gates and metrics do the notes on the way name?
--
-- Compare the names with your configuration and dashboards. deprecates is true
-- if a change that names one deprecates or removes something, which may be
-- something else; read it with search.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- param: type choice(flag,feature-gate,metric,component,cve,kep): Only this type. Without it, the first three.
-- example: changelogdb query touched --from 1.28.5 --to 1.31.4 --type feature-gate
SELECT
    m.type, m.name, count(DISTINCT c.id) AS changes, bool_or(c.deprecates) AS deprecates,
    coalesce(array_agg(DISTINCT c.prs[1] ORDER BY c.prs[1]) FILTER (WHERE c.prs <> '{}'), '{}') AS prs
FROM changelog.changes_between(@project, @from, @to) AS way
JOIN changelog.changes c ON c.id = way.change_id
JOIN changelog.entries e ON e.change_id = way.change_id
JOIN changelog.mentions m ON m.entry_id = e.id
WHERE m.type = @type OR @type IS NULL AND m.type IN ('flag', 'feature-gate', 'metric')
GROUP BY m.type, m.name
ORDER BY m.type, m.name;
