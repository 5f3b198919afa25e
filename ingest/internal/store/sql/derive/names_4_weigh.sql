-- Weighs what the notes and the lists say of each name.

-- The list of gates is made from the code, so it overrules the notes. It knows neither patch releases nor kubeadm,
-- and it may be from the middle of the last minor that it reaches.
DELETE FROM note_events n
USING (
    SELECT
        name, bool_or(is_newest) AS still_exists, max(minor_order) AS last_step, max(last_minor_order) AS list_reaches
    FROM listed_gates
    GROUP BY name
) AS gate
WHERE (n.type, n.name) = ('feature-gate', gate.name) AND n.component IS DISTINCT FROM 'kubeadm' AND CASE
    WHEN n.event = 'removed' THEN gate.still_exists AND (n.minor_order < gate.list_reaches OR n.minor_order <= gate.last_step)
    WHEN n.event IN ('deprecated', 'renamed') OR n.is_patch THEN false
    ELSE n.minor_order < gate.list_reaches
        AND (n.name, n.event, n.minor_order) NOT IN (SELECT name, event, changelog.version_order(minor) FROM list_events)
END;

-- One row for each thing, event and minor. A thing is a name, with whatever tells it from others of that name.
CREATE TEMP TABLE weighed_events ON COMMIT DROP AS
WITH said AS (
    SELECT
        type, name, kind, component, command, event, replacement, locked_to,
        version, version_order, first_order, minor_order, is_patch,
        CASE WHEN is_prerelease THEN 'pre-release note' ELSE 'note' END AS evidence, entry_id, change_id, identity
    FROM note_events
    UNION ALL
    SELECT
        type, name, kind, NULL, NULL, event, replacement, locked_to,
        'v' || minor || '.0', changelog.version_order(minor || '.0'), changelog.version_order(minor), changelog.version_order(minor), false,
        CASE type WHEN 'api' THEN 'api list' ELSE 'gate list' END, NULL, NULL, NULL
    FROM list_events
), things AS (
    SELECT *, concat_ws('|', type, name, kind, command, CASE
        -- Two programs can each have a flag of one name. They share their gates, but for kubeadm.
        WHEN type IN ('flag', 'field', 'value') OR component = 'kubeadm' THEN component
    END) AS thing
    FROM said
)
SELECT DISTINCT ON (thing, event, minor_order)
    thing, type, name, kind, component, command, event, version, version_order, minor_order, is_patch, evidence, entry_id, change_id,
    min(first_order) OVER same AS first_order,
    coalesce(replacement, min(replacement) OVER same) AS replacement,
    coalesce(bool_and(locked_to) FILTER (WHERE evidence = 'gate list') OVER same, bool_and(locked_to) OVER same) AS locked_to,
    bool_or(evidence = 'gate list') OVER same AS is_in_gate_list
FROM things
WINDOW same AS (PARTITION BY thing, event, minor_order)
ORDER BY
    thing, event, minor_order,
    array_position('{note,api list,gate list,pre-release note}', evidence), version_order,
    things.first_order DESC, identity, component, replacement; -- which only break ties

-- Saying it again is no event, so of two removals the earlier stands, unless the name came back between them.
WITH pasts AS (
    SELECT
        e.thing, e.event, e.minor_order,
        -- A patch speaks only for its own minor, and what only a pre-release says may have been reverted.
        max(past.minor_order) FILTER (
            WHERE past.event = e.event AND past.minor_order < e.minor_order AND NOT past.is_patch AND past.evidence <> 'pre-release note'
        ) AS last_said,
        max(past.minor_order) FILTER (WHERE CASE e.event
            WHEN 'added' THEN past.event IN ('removed', 'deprecated', 'renamed')
            WHEN 'removed' THEN past.event IN ('added', 'deprecated')
            WHEN 'deprecated' THEN past.event = 'added'
            WHEN 'renamed' THEN past.event = 'added'
            WHEN 'default-on' THEN past.event = 'default-off'
            WHEN 'default-off' THEN past.event = 'default-on'
        END) AS last_undone
    FROM weighed_events e
    JOIN weighed_events past ON past.thing = e.thing AND past.minor_order <= e.minor_order
    WHERE NOT e.is_in_gate_list
    GROUP BY e.thing, e.event, e.minor_order
)
DELETE FROM weighed_events
WHERE (thing, event, minor_order) IN (
    SELECT thing, event, minor_order FROM pasts WHERE last_said >= coalesce(last_undone, last_said)
);

-- "Locked to its default" does not say to what.
UPDATE weighed_events lock SET locked_to = last_default.is_on
FROM (
    SELECT DISTINCT ON (e.thing, e.minor_order) e.thing, e.minor_order, past.event <> 'default-off' AS is_on
    FROM weighed_events e
    JOIN weighed_events past ON past.thing = e.thing AND past.minor_order <= e.minor_order
    WHERE e.event = 'locked' AND e.locked_to IS NULL AND past.event IN ('default-on', 'default-off', 'stable')
    ORDER BY e.thing, e.minor_order, past.minor_order DESC, past.event
) AS last_default
WHERE lock.event = 'locked' AND (lock.thing, lock.minor_order) = (last_default.thing, last_default.minor_order);
