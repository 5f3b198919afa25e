-- Weighs what the notes and the lists say of each name, and writes name_events.

-- What the notes say, with the type and the component that other notes give the name.
CREATE TEMP TABLE note_events ON COMMIT DROP AS
WITH owners AS (
    SELECT name, min(component) AS component FROM said_events WHERE type = 'flag' GROUP BY name HAVING count(DISTINCT component) = 1
)
SELECT
    coalesce(said.type::text, gate.type) COLLATE "C" AS type, coalesce(gate.name, said.name) AS name,
    kind, coalesce(said.component, owners.component) AS component, command, event::text COLLATE "C", replacement, locked_to,
    entry_id, change_id, identity, version, version_order, version_order AS first_order, minor_order, is_prerelease, is_patch
FROM said_events said
LEFT JOIN owners USING (name)
LEFT JOIN known_names gate ON (gate.type, gate.lower_name) = ('feature-gate', lower(said.name))
    AND (said.type = 'feature-gate' OR said.type IS NULL AND gate.name = said.name)
WHERE said.type IS NOT NULL OR gate.type IS NOT NULL;
ANALYZE note_events (name, change_id);

-- The release team rewords notes for the final release. Where it says something else of the name, it is right.
DELETE FROM note_events early
USING (
    SELECT change_id, minor_order, name, array_agg(event) AS events FROM note_events WHERE NOT is_prerelease GROUP BY change_id, minor_order, name
) AS final
WHERE early.is_prerelease AND (final.change_id, final.minor_order, final.name) = (early.change_id, early.minor_order, early.name)
    AND early.event <> ALL (final.events);

-- Where it still has the name, in words that no rule reads, the change did ship.
UPDATE note_events early SET (version, version_order, is_prerelease) = (shipped.version, shipped.version_order, false)
FROM (
    SELECT DISTINCT ON (change_id, minor_order, name) change_id, minor_order, unnest(names) AS name, version, version_order
    FROM naming_notes
    WHERE NOT is_prerelease AND change_id IN (SELECT change_id FROM note_events WHERE is_prerelease)
    ORDER BY change_id, minor_order, name, version_order
) AS shipped
WHERE early.is_prerelease AND (shipped.change_id, shipped.minor_order, shipped.name) = (early.change_id, early.minor_order, early.name);

-- The list of gates is made from the code, so it overrules the notes. It knows neither patch releases nor kubeadm.
DELETE FROM note_events n
USING (
    SELECT name, bool_or(is_newest) AS still_exists, max(minor_order) AS last_step, max(last_minor_order) AS list_reaches
    FROM listed_gates GROUP BY name
) AS gate
WHERE (n.type, n.name) = ('feature-gate', gate.name) AND n.component IS DISTINCT FROM 'kubeadm' AND CASE
    WHEN n.event = 'removed' THEN gate.still_exists AND (n.minor_order < gate.list_reaches OR n.minor_order <= gate.last_step)
    WHEN n.event IN ('deprecated', 'renamed') OR n.is_patch THEN false
    ELSE n.minor_order <= gate.list_reaches AND NOT EXISTS (
        SELECT FROM list_events l WHERE (l.name, l.event, changelog.version_order(l.minor)) = (n.name, n.event, n.minor_order)
    )
END;

-- One row for each thing, event and minor. A final release's note is preferred, then a list, then a pre-release's note.
CREATE TEMP TABLE weighed_events ON COMMIT DROP AS
WITH said AS (
    SELECT
        type, name, kind, component, command, event, replacement, locked_to, version, version_order, first_order, minor_order, is_patch,
        CASE WHEN is_prerelease THEN 'pre-release note' ELSE 'note' END AS evidence, entry_id, change_id, identity
    FROM note_events
    UNION ALL
    SELECT
        type, name, kind, NULL, NULL, event, replacement, locked_to, 'v' || minor || '.0',
        changelog.version_order(minor || '.0'), changelog.version_order(minor), changelog.version_order(minor), false,
        CASE type WHEN 'api' THEN 'api list' ELSE 'gate list' END, NULL, NULL, NULL
    FROM list_events
), things AS (
    -- Two programs can each have a flag of one name. They share their gates, but for kubeadm.
    SELECT *, concat_ws('|', type, name, kind, command, CASE WHEN type IN ('flag', 'field', 'value') OR component = 'kubeadm' THEN component END) AS thing
    FROM said
)
SELECT DISTINCT ON (thing, event, minor_order)
    thing, type, name, kind, component, command, event, version, version_order, minor_order, is_patch, evidence, entry_id, change_id,
    min(first_order) OVER same AS first_order,
    coalesce(replacement, min(replacement) OVER same) AS replacement,
    coalesce(bool_and(locked_to) FILTER (WHERE entry_id IS NULL) OVER same, bool_and(locked_to) OVER same) AS locked_to,
    bool_or(evidence = 'gate list') OVER same AS is_in_gate_list
FROM things
WINDOW same AS (PARTITION BY thing, event, minor_order)
ORDER BY thing, event, minor_order, evidence = 'pre-release note', entry_id IS NULL, version_order, things.first_order DESC, identity, component, replacement;
ANALYZE weighed_events (thing);

-- Saying it again is no event, so of two removals the earlier stands, unless the name came back between them.
DELETE FROM weighed_events again
WHERE NOT is_in_gate_list AND EXISTS (
    SELECT FROM weighed_events first
    WHERE (first.thing, first.event) = (again.thing, again.event) AND first.minor_order < again.minor_order
        AND NOT first.is_patch AND first.evidence <> 'pre-release note'
        AND NOT EXISTS (
            SELECT FROM weighed_events undone
            WHERE undone.thing = again.thing AND undone.minor_order > first.minor_order AND undone.minor_order <= again.minor_order
                AND (again.event, undone.event) IN (
                    ('removed', 'added'), ('removed', 'deprecated'), ('deprecated', 'added'), ('renamed', 'added'),
                    ('added', 'removed'), ('added', 'deprecated'), ('added', 'renamed'),
                    ('default-on', 'default-off'), ('default-off', 'default-on')
                )
        )
);

CREATE TEMP TABLE new_events ON COMMIT DROP AS
WITH named AS MATERIALIZED (
    SELECT
        m.type, m.name, n.entry_id, n.change_id, n.identity, n.version_order, n.minor_order,
        (SELECT sigs FROM changelog.changes WHERE id = n.change_id) AS sigs
    FROM name_mentions m JOIN naming_notes n USING (entry_id)
    WHERE (m.type, m.name) IN (SELECT type, name FROM weighed_events WHERE event = 'removed' OR evidence = 'gate list')
), gate_sigs AS (
    -- A list names no SIG. A note with many is a sweeping change, and says little of whose gate it is.
    SELECT DISTINCT ON (w.thing, w.minor_order) w.thing, w.minor_order, named.sigs
    FROM weighed_events w
    JOIN named USING (type, name)
    WHERE w.evidence = 'gate list' AND named.sigs <> '{}'
    ORDER BY w.thing, w.minor_order, cardinality(named.sigs) > 3, abs(named.minor_order - w.minor_order), named.version_order, named.identity
), named_later AS (
    -- The minor after a removal still tidies up after it.
    SELECT w.thing, w.minor_order, count(DISTINCT named.change_id) AS notes
    FROM weighed_events w
    JOIN named USING (type, name)
    WHERE w.event = 'removed' AND w.entry_id IS NOT NULL AND w.type <> 'feature-gate'
        AND named.minor_order - w.minor_order > changelog.version_order('0.1')
        AND (w.type <> 'flag' OR w.component IS NULL OR EXISTS (
            SELECT FROM changelog.mentions WHERE (type, name, entry_id) = ('component', w.component, named.entry_id)
        ))
    GROUP BY w.thing, w.minor_order
)
SELECT
    (SELECT project_id FROM run), w.type, w.name, w.kind, w.component, w.command, w.event, w.replacement,
    -- "Locked to its default"
    coalesce(w.locked_to, CASE WHEN w.event = 'locked' THEN (
        SELECT earlier.event <> 'default-off' FROM weighed_events earlier
        WHERE earlier.thing = w.thing AND earlier.event IN ('default-on', 'default-off', 'stable') AND earlier.minor_order <= w.minor_order
        ORDER BY earlier.minor_order DESC, earlier.event
        LIMIT 1
    ) END) AS locked_to,
    w.version, w.version_order, w.first_order, w.evidence, w.entry_id,
    coalesce((SELECT sigs FROM changelog.changes WHERE id = w.change_id), gate_sigs.sigs, '{}') AS sigs,
    CASE WHEN w.event = 'removed' THEN coalesce(named_later.notes, 0) ELSE 0 END::int AS later_notes
FROM weighed_events w
LEFT JOIN gate_sigs USING (thing, minor_order)
LEFT JOIN named_later USING (thing, minor_order);

-- Rows are compared as text, in which NULL equals NULL.
WITH stored AS (
    SELECT id, (
        project_id, type, name, kind, component, command, event, replacement, locked_to,
        version, version_order, first_order, evidence, entry_id, sigs, later_notes
    )::text AS whole
    FROM changelog.name_events JOIN run USING (project_id)
), outdated AS (
    DELETE FROM changelog.name_events
    WHERE id IN (SELECT id FROM stored WHERE NOT EXISTS (SELECT FROM new_events n WHERE n::text = whole))
)
INSERT INTO changelog.name_events (
    project_id, type, name, kind, component, command, event, replacement, locked_to,
    version, version_order, first_order, evidence, entry_id, sigs, later_notes
)
SELECT * FROM new_events n WHERE NOT EXISTS (SELECT FROM stored WHERE n::text = whole);

DO $$
BEGIN
    IF (SELECT count(*) FROM new_events) > (SELECT 2 * reltuples FROM pg_class WHERE oid = 'changelog.name_events'::regclass) THEN
        ANALYZE changelog.name_events, changelog.source_gates;
    END IF;
END
$$;
