-- Which flags, feature gates and metrics do the notes on the way name?
--
-- event is the gravest thing that happens to the name itself on the way. deprecates
-- is true if a change that names it deprecates or removes something, which may be
-- something else. To compare the names with your own files, run changelogdb check.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- param: type mention-type: Only this type. Without it: flag, feature-gate and metric.
-- param: sig sig[]: Only changes of these SIGs.
-- needs: labels when @sig IS NOT NULL
-- example: changelogdb query touched --from 1.28.5 --to 1.31.4 --type feature-gate
WITH known AS MATERIALIZED (
    SELECT type::text, spelling FROM changelog.known_names WHERE type IN ('feature-gate', 'metric') AND project_id = (SELECT id FROM changelog.projects WHERE name = @project)
), named AS (
    SELECT
        m.type, m.name, count(DISTINCT c.id) AS changes, bool_or(c.deprecates) AS deprecates,
        coalesce(array_agg(DISTINCT c.prs[1] ORDER BY c.prs[1]) FILTER (WHERE c.prs <> '{}'), '{}') AS prs
    FROM changelog.changes_between(@project, @from, @to) AS way
    JOIN changelog.changes c ON c.id = way.change_id
    JOIN changelog.entries e ON e.change_id = way.change_id
    JOIN changelog.mentions m ON m.entry_id = e.id
    WHERE (m.type = @type OR @type IS NULL AND m.type IN ('flag', 'feature-gate', 'metric'))
        AND (@sig IS NULL OR c.sigs && @sig)
    GROUP BY m.type, m.name
), gravest AS MATERIALIZED (
    SELECT DISTINCT ON (n.type, lower(n.name)) n.type::text, lower(n.name) AS lower_name, n.event::text, n.evidence
    FROM changelog.events_until(@project, @from, @to) AS way
    JOIN changelog.name_events n ON n.id = way.event_id
    WHERE way.is_new
    ORDER BY n.type, lower(n.name), changelog.event_order(n.event) DESC, n.evidence = 'pre-release note', n.evidence COLLATE "C"
)
SELECT named.*, gravest.event, gravest.evidence
FROM named
LEFT JOIN gravest ON (gravest.type, gravest.lower_name) = (named.type, lower(named.name))
-- A load leaves typing errors and misnomers out of the known names. Just after a migration, there are none yet.
WHERE named.type NOT IN ('feature-gate', 'metric') OR (named.type, lower(named.name)) IN (TABLE known) OR NOT EXISTS (TABLE known)
ORDER BY named.type, named.name;

-- notice when empty: Silence is no all-clear.
SELECT 'That is no all-clear: a note may name a thing in a way that is not recognized. The question search finds any words.';
