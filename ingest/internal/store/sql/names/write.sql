-- Writes the difference: a row that is right is left alone. Rows are compared as text, in which NULL equals NULL.

DELETE FROM changelog.mentions WHERE (entry_id, type, name) IN (SELECT entry_id, type, name FROM changed_mentions WHERE NOT is_gained);
INSERT INTO changelog.mentions (entry_id, type, name, is_inferred) SELECT * FROM changed_mentions WHERE is_gained;

CREATE TEMP TABLE paired_events ON COMMIT DROP AS
SELECT number, stored.id IS NULL AS is_new, coalesce(stored.id, nextval(pg_get_serial_sequence('changelog.name_events', 'id'))) AS id
FROM (
    SELECT number, (
        type, name, kind, component, command, event, replacement, locked_to, version, version_order, first_order, evidence, entry_id, sigs, later_notes, detail
    )::text AS whole
    FROM new_events
) AS new
FULL JOIN (
    SELECT id, (
        type, name, kind, component, command, event, replacement, locked_to, version, version_order, first_order, evidence, entry_id, sigs, later_notes, detail
    )::text AS whole
    FROM changelog.name_events
    WHERE project_id = (SELECT project_id FROM run)
) AS stored USING (whole);

DELETE FROM changelog.name_events WHERE id = ANY (ARRAY(SELECT id FROM paired_events WHERE number IS NULL));

INSERT INTO changelog.name_events OVERRIDING SYSTEM VALUE
SELECT
    id, (SELECT project_id FROM run), type, name, kind, component, command, event, replacement, locked_to,
    version, version_order, first_order, evidence, entry_id, sigs, later_notes, detail
FROM new_events JOIN paired_events USING (number)
WHERE is_new;

UPDATE new_verdicts SET event_id = id FROM paired_events WHERE event_id = number;

WITH paired AS (
    SELECT stored.place, new.row
    FROM (SELECT v AS row, v::text AS whole FROM new_verdicts v) AS new
    FULL JOIN (
        SELECT ctid AS place, v::text AS whole FROM changelog.name_verdicts v WHERE project_id = (SELECT project_id FROM run)
    ) AS stored USING (whole)
    WHERE new.whole IS NULL OR stored.whole IS NULL
), outdated AS (
    DELETE FROM changelog.name_verdicts WHERE ctid = ANY (ARRAY(SELECT place FROM paired))
)
INSERT INTO changelog.name_verdicts SELECT (row).* FROM paired WHERE place IS NULL;

WITH paired AS (
    SELECT stored.place, new.row
    FROM (SELECT s AS row, s::text AS whole FROM new_spans s) AS new
    FULL JOIN (SELECT ctid AS place, s::text AS whole FROM changelog.name_spans s WHERE project_id = (SELECT project_id FROM run)) AS stored USING (whole)
    WHERE new.whole IS NULL OR stored.whole IS NULL
), outdated AS (
    DELETE FROM changelog.name_spans WHERE ctid = ANY (ARRAY(SELECT place FROM paired))
)
INSERT INTO changelog.name_spans SELECT (row).* FROM paired WHERE place IS NULL;

DELETE FROM changelog.known_names k
WHERE project_id = (SELECT project_id FROM run) AND NOT EXISTS (
    SELECT FROM new_names n WHERE (n.spelling, n.type, n.owners) = (k.spelling, k.type, k.owners) AND n.short_name IS NOT DISTINCT FROM k.short_name
);
INSERT INTO changelog.known_names
SELECT * FROM new_names n
WHERE NOT EXISTS (SELECT FROM changelog.known_names k WHERE (k.project_id, k.spelling, k.type) = (n.project_id, n.spelling, n.type));

-- The first questions after a large load need statistics before autovacuum comes round.
DO $$
BEGIN
    IF (SELECT count(*) FROM paired_events WHERE is_new) > (SELECT reltuples / 10 FROM pg_class WHERE oid = 'changelog.name_events'::regclass) THEN
        ANALYZE changelog.name_events, changelog.source_names, changelog.known_names, changelog.name_verdicts, changelog.name_spans;
    END IF;
END
$$;
