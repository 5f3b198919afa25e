-- Adds to each event what the other notes that name it show, and writes name_events. A row that is right is left alone.

CREATE TEMP TABLE new_events ON COMMIT DROP AS
WITH naming_notes AS (
    SELECT type, name, entry_id, change_id, identity, version_order, minor_order
    FROM name_mentions JOIN note_names USING (entry_id, name)
    WHERE (type, name) IN (SELECT type, name FROM weighed_events WHERE event = 'removed' OR evidence = 'gate list')
), gate_notes AS MATERIALIZED (
    SELECT
        *,
        (SELECT sigs FROM changelog.changes WHERE id = change_id) AS sigs,
        (entry_id, name) IN (SELECT entry_id, name FROM changelog.entry_events) AS is_about_it
    FROM naming_notes
    WHERE type = 'feature-gate' AND name IN (SELECT name FROM listed_gates)
), gate_sigs AS (
    -- A list names no SIG, so a note lends its own.
    SELECT DISTINCT ON (e.thing, e.minor_order) e.thing, e.minor_order, note.sigs
    FROM weighed_events e
    JOIN gate_notes note USING (name)
    WHERE e.evidence = 'gate list' AND note.sigs <> '{}'
    ORDER BY
        e.thing, e.minor_order,
        note.is_about_it DESC, -- and does not name it in passing
        cardinality(note.sigs) > 3, -- a sweeping change says little of whose gate it is
        abs(note.minor_order - e.minor_order), note.version_order, note.identity
), named_later AS (
    SELECT e.thing, e.event, e.minor_order, count(DISTINCT note.change_id) AS notes
    FROM weighed_events e
    JOIN naming_notes note USING (type, name)
    WHERE e.event = 'removed' AND e.entry_id IS NOT NULL AND e.type <> 'feature-gate'
        AND note.minor_order - e.minor_order > changelog.version_order('0.1') -- the next minor still tidies up
        -- A note that does not name the flag's program may be about another's.
        AND (e.type <> 'flag' OR e.component IS NULL OR EXISTS (
            SELECT FROM changelog.mentions WHERE (type, name, entry_id) = ('component', e.component, note.entry_id)
        ))
    GROUP BY e.thing, e.event, e.minor_order
)
SELECT
    (SELECT project_id FROM run), type, name, kind, component, command, event, replacement, locked_to,
    version, version_order, first_order, evidence, entry_id,
    coalesce((SELECT sigs FROM changelog.changes WHERE id = change_id), gate_sigs.sigs, '{}') AS sigs,
    coalesce(named_later.notes, 0)::int AS later_notes
FROM weighed_events
LEFT JOIN gate_sigs USING (thing, minor_order)
LEFT JOIN named_later USING (thing, event, minor_order);

-- Rows are compared as text, in which NULL equals NULL.
WITH stored AS (
    SELECT id, (
        project_id, type, name, kind, component, command, event, replacement, locked_to,
        version, version_order, first_order, evidence, entry_id, sigs, later_notes
    )::text AS whole
    FROM changelog.name_events
    WHERE project_id = (SELECT project_id FROM run) AND lower(name) IN (TABLE touched_names)
), outdated AS (
    DELETE FROM changelog.name_events
    WHERE id = ANY (ARRAY(SELECT id FROM stored WHERE NOT EXISTS (SELECT FROM new_events n WHERE n::text = whole)))
)
INSERT INTO changelog.name_events (
    project_id, type, name, kind, component, command, event, replacement, locked_to,
    version, version_order, first_order, evidence, entry_id, sigs, later_notes
)
SELECT * FROM new_events n WHERE NOT EXISTS (SELECT FROM stored WHERE n::text = whole);

-- The first questions after a large load need statistics before autovacuum comes round.
DO $$
BEGIN
    IF (SELECT count(*) FROM new_events) > (SELECT reltuples / 2 FROM pg_class WHERE oid = 'changelog.name_events'::regclass) THEN
        ANALYZE changelog.name_events, changelog.source_gates;
    END IF;
END
$$;
