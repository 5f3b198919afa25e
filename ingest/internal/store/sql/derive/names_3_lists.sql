-- The events that the lists of gates and of APIs give.

-- A gate's past is taken from the newest list that has it.
CREATE TEMP TABLE listed_gates ON COMMIT DROP AS
SELECT g.*, changelog.version_order(g.minor) AS minor_order, newest.is_newest, newest.last_minor_order
FROM (
    SELECT DISTINCT ON (g.name) g.name, l.*
    FROM changelog.source_gates g JOIN gate_lists l USING (source_id) JOIN changelog.sources s ON s.id = source_id
    WHERE lower(g.name) IN (TABLE touched_names)
    ORDER BY g.name, is_newest DESC, last_minor_order DESC, s.precedence DESC
) AS newest
JOIN changelog.source_gates g USING (source_id, name);

CREATE TEMP TABLE list_events (
    type text COLLATE "C" NOT NULL,
    name text COLLATE "C" NOT NULL,
    kind text COLLATE "C",
    event text COLLATE "C" NOT NULL,
    minor text COLLATE "C" NOT NULL,
    replacement text COLLATE "C",
    locked_to boolean
) ON COMMIT DROP;

INSERT INTO list_events (type, name, event, minor, locked_to)
SELECT 'feature-gate', name, event, minor, CASE WHEN event = 'locked' THEN is_on END
FROM (
    SELECT
        *,
        lag(stage) OVER life AS stage_before,
        lag(is_on, 1, false) OVER life AS was_on,
        lag(is_locked, 1, false) OVER life AS was_locked
    FROM listed_gates
    WINDOW life AS (PARTITION BY name ORDER BY minor_order)
) AS steps
CROSS JOIN LATERAL (VALUES
    ('added', stage_before IS NULL),
    (stage, stage <> 'alpha' AND stage IS DISTINCT FROM stage_before),
    ('default-on', is_on AND NOT was_on),
    ('default-off', was_on AND NOT is_on),
    ('locked', is_locked AND NOT was_locked)
) AS possible (event, happened)
WHERE happened AND minor <> '1.0'; -- which stands for "always"

WITH listed AS (
    SELECT a.*
    FROM changelog.source_apis a JOIN changelog.sources s ON s.id = a.source_id
    WHERE s.project_id = (SELECT project_id FROM run) AND lower(a.name) IN (TABLE touched_names)
), kinds AS (
    -- CronJobList goes with CronJob, and says nothing more.
    SELECT * FROM listed a
    WHERE NOT EXISTS (SELECT FROM listed item WHERE item.name = a.name AND item.kind || 'List' = a.kind)
), whole_versions AS (
    SELECT name, removed_in FROM listed WHERE kind IS NULL
    UNION
    SELECT name, changelog.minor(version)
    FROM note_events
    WHERE type = 'api' AND event = 'removed' AND kind IS NULL AND NOT is_prerelease
), said AS (
    SELECT name, kind, 'deprecated' AS event, deprecated_in AS minor, replacement FROM kinds
    UNION ALL
    SELECT name, kind, 'removed', removed_in, replacement FROM kinds
    UNION ALL
    -- A kind goes no later than its whole version, unless the version was used again for it.
    SELECT name, k.kind, 'removed', whole.removed_in, k.replacement
    FROM kinds k JOIN whole_versions whole USING (name)
    WHERE k.removed_in IS NOT NULL AND changelog.version_order(k.deprecated_in) < changelog.version_order(whole.removed_in)
)
INSERT INTO list_events (type, name, kind, event, minor, replacement)
SELECT DISTINCT ON (name, kind, event) 'api', name, kind, event, minor, replacement
FROM said
WHERE minor IS NOT NULL
ORDER BY name, kind, event, changelog.version_order(minor), replacement;
