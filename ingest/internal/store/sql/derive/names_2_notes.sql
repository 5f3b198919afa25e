-- The events that the notes give, with the type and the component that other notes give the name.

CREATE TEMP TABLE note_events ON COMMIT DROP AS
WITH said AS (
    SELECT *
    FROM changelog.entry_events JOIN note_names USING (entry_id, name)
    WHERE version IS NOT NULL -- a note with no release has no place in a name's life
), sole_owners AS (
    SELECT name, min(component) AS component FROM said WHERE type = 'flag' GROUP BY name HAVING count(DISTINCT component) = 1
), gates AS (
    SELECT name FROM known_names WHERE type = 'feature-gate'
)
SELECT
    coalesce(said.type::text, 'feature-gate') COLLATE "C" AS type, coalesce(gates.name, said.name) AS name,
    kind, coalesce(said.component, sole_owners.component) AS component, command, event::text COLLATE "C", replacement, locked_to,
    entry_id, change_id, identity, version, version_order, version_order AS first_order, minor_order, is_prerelease, is_patch
FROM said
LEFT JOIN sole_owners USING (name)
LEFT JOIN gates ON lower(gates.name) = lower(said.name) AND coalesce(said.type, 'feature-gate') = 'feature-gate'
-- "Promoted BigGongs to beta" shows no type, and counts only if a gate is spelled just so.
WHERE said.type IS NOT NULL OR gates.name = said.name;

-- The release team rewords notes for the final release. Where it says something else of the name, it is right.
DELETE FROM note_events early
USING (
    SELECT change_id, minor_order, name, array_agg(event) AS events
    FROM note_events
    WHERE NOT is_prerelease
    GROUP BY change_id, minor_order, name
) AS final
WHERE early.is_prerelease
    AND (final.change_id, final.minor_order, final.name) = (early.change_id, early.minor_order, early.name)
    AND early.event <> ALL (final.events);

-- Where it still has the name, be it in words that no rule reads, the change did ship.
UPDATE note_events early SET (version, version_order, is_prerelease) = (shipped.version, shipped.version_order, false)
FROM (
    SELECT DISTINCT ON (change_id, minor_order, name) change_id, minor_order, name, version, version_order
    FROM note_names
    WHERE NOT is_prerelease AND change_id IN (SELECT change_id FROM note_events WHERE is_prerelease)
    ORDER BY change_id, minor_order, name, version_order
) AS shipped
WHERE early.is_prerelease
    AND (shipped.change_id, shipped.minor_order, shipped.name) = (early.change_id, early.minor_order, early.name);
