-- Writes the difference: a row that is right is left alone.

DELETE FROM changelog.mentions WHERE (entry_id, type, name) IN (SELECT entry_id, type, name FROM changed_mentions WHERE NOT is_gained);
INSERT INTO changelog.mentions (entry_id, type, name, is_inferred) SELECT * FROM changed_mentions WHERE is_gained;

-- An event that stays keeps its id. Rows are compared as text, in which NULL equals NULL.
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

SELECT changelog.replace_rows('changelog.name_verdicts', 'new_verdicts', 'project_id = (SELECT project_id FROM run)');
SELECT changelog.replace_rows('changelog.name_spans', 'new_spans', 'project_id = (SELECT project_id FROM run)');
SELECT changelog.replace_rows('changelog.known_names', 'new_names', 'project_id = (SELECT project_id FROM run)');
