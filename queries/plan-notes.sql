-- Which notes must I read for each step of an upgrade?
--
-- Each change on the way that requires action, is a known issue, deprecates or
-- removes something, or changes a default or behaviour: once, in the first step that
-- brings it, and under the first of those topics that it has. component is the
-- program of Kubernetes that the note starts with, or else the only one that it names.
--
-- part of: plan
-- param: via release[] required: The release you run, and then each that you land on.
-- needs: labels
-- example: changelogdb query plan-notes --via 1.27.8,1.28.15,1.29.14
WITH steps AS (
    SELECT step, (@via)[step] AS start, (@via)[step + 1] AS landing FROM generate_series(1, cardinality(@via) - 1) AS step
), on_the_way AS MATERIALIZED (
    SELECT DISTINCT ON (way.change_id) steps.step, way.*
    FROM steps, changelog.changes_between(@project, steps.start, steps.landing) AS way
    ORDER BY way.change_id, steps.step
), sorted AS MATERIALIZED (
    SELECT way.*, c.prs, CASE
        WHEN c.action_required THEN 'action'
        WHEN c.kind = 'known-issue' THEN 'known-issue'
        WHEN c.deprecates THEN CASE WHEN (
            -- A gate that is turned off counts as a deprecation, but here it has a better place.
            SELECT bool_and(ee.event IN ('default-on', 'default-off'))
            FROM changelog.entries e JOIN changelog.entry_events ee ON ee.entry_id = e.id
            WHERE e.change_id = c.id AND ee.event NOT IN ('added', 'beta', 'stable')
        ) THEN 'default' ELSE 'removal' END
        WHEN (SELECT 'changes-default' = ANY (traits) FROM changelog.entries WHERE id = c.entry_id) THEN 'default'
        WHEN EXISTS (SELECT FROM changelog.entries WHERE change_id = c.id AND 'changes-behaviour' = ANY (traits)) THEN 'behaviour'
    END AS topic
    FROM on_the_way way
    JOIN changelog.changes c ON c.id = way.change_id
)
SELECT
    s.step, s.topic, s.version AS release, s.prerelease_only,
    (
        SELECT coalesce(
            min(name) FILTER (WHERE lower(ltrim(note.text, '''"') COLLATE "C") ^@ ANY (ARRAY[name || ':', name || ' '])),
            CASE WHEN count(*) = 1 THEN min(name) END
        )
        FROM changelog.mentions
        WHERE entry_id = note.id AND type = 'component' AND name LIKE 'kube%'
    ) AS component,
    s.prs, note.text, note.markdown, note.traits,
    ARRAY(SELECT name FROM changelog.mentions WHERE entry_id = note.id AND type = 'feature-gate' ORDER BY name) AS gates
FROM sorted s
CROSS JOIN LATERAL (
    -- A release may list a change twice, and the longer note is the one that says what to do.
    SELECT e.id, e.kind, e.text, e.markdown, e.traits
    FROM changelog.entries e
    JOIN changelog.versions v ON v.id = e.version_id
    WHERE e.change_id = s.change_id AND v.version_order = s.version_order
    ORDER BY length(e.text) DESC, e.line_offset
    LIMIT 1
) AS note
WHERE s.topic IS NOT NULL
ORDER BY s.step, s.topic, s.prerelease_only, note.kind <> 'deprecation', s.version_order, s.prs, note.text COLLATE "C";
