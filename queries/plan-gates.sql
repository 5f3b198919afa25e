-- Which feature gates are off in each release that an upgrade lands on?
--
-- A gate is "never on" if it is known from its start, or as an alpha, and never to have been
-- on by default or deprecated. That takes a list of gates. It is "off again" if a
-- patch on the way turned it off, whatever the notes of its .0 say.
--
-- part of: plan
-- param: via release[] required: The release you run, and then each that you land on.
-- example: changelogdb query plan-gates --via 1.31.4,1.32.9
WITH landings AS MATERIALIZED (
    SELECT step, (SELECT version_order FROM changelog.loaded_release(@project, (@via)[step])) AS start_order, landing.*
    FROM generate_series(1, cardinality(@via) - 1) AS step, changelog.loaded_release(@project, (@via)[step + 1]) AS landing
), events AS MATERIALIZED (
    SELECT name, event, version_order, (SELECT 'says-alpha' = ANY (traits) FROM changelog.entries WHERE id = entry_id) AS says_alpha
    FROM changelog.name_events
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND type = 'feature-gate'
), never_on AS (
    SELECT l.step, e.name
    FROM landings l JOIN events e ON e.version_order <= l.version_order
    WHERE EXISTS (SELECT FROM changelog.sources WHERE project_id = l.project_id AND kind = 'feature-gates')
    GROUP BY l.step, e.name
    HAVING bool_or(e.event = 'added' OR e.says_alpha) AND bool_and(e.event IN ('added', 'alpha', 'beta', 'removed'))
), off_again AS (
    SELECT DISTINCT ON (l.step, gate.name) l.step, gate.name, v.version, c.prs, e.text, e.markdown
    FROM landings l
    JOIN changelog.versions v USING (project_id, minor)
    JOIN changelog.entries e ON e.version_id = v.id
    JOIN changelog.changes c ON c.id = e.change_id
    CROSS JOIN LATERAL (
        -- Of two gates in one note, it is not known which is turned off.
        SELECT min(name) AS name FROM changelog.mentions WHERE entry_id = e.id AND type = 'feature-gate' HAVING count(*) = 1
    ) AS gate
    WHERE v.is_patch AND v.version_order > l.start_order AND v.version_order <= l.version_order AND 'turns-off' = ANY (e.traits)
        AND NOT EXISTS (
            SELECT FROM events later
            WHERE (later.name, later.event) = (gate.name, 'default-on') AND later.version_order > v.version_order AND later.version_order <= l.version_order
        )
    ORDER BY l.step, gate.name, v.version_order, c.prs, e.line_offset
)
SELECT * FROM (
    SELECT step, name, 'off again' AS state, version AS release, prs, text, markdown FROM off_again
    UNION ALL
    SELECT step, name, 'never on', NULL, '{}', NULL, NULL FROM never_on WHERE (step, name) NOT IN (SELECT step, name FROM off_again)
) AS gates
ORDER BY step, name;
