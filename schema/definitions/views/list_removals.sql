CREATE OR REPLACE VIEW changelog.list_removals AS
SELECT
    project_id, min(id) AS event_id, version, version_order, evidence, sigs,
    concat(
        name, CASE type WHEN 'field' THEN ' of ' ELSE ' ' END || string_agg(kind, ', ' ORDER BY kind),
        CASE
            WHEN event = 'default-off' THEN ' is off by default.'
            WHEN type <> 'api' THEN concat(' is removed', ' from ' || string_agg(concat_ws(' ', component, command), ', ' ORDER BY component, command) FILTER (WHERE component IS NOT NULL), '.')
            WHEN count(kind) > 1 THEN ' are no longer served.'
            ELSE ' is no longer served.'
        END,
        ' Use ' || replacement || '.'
    ) COLLATE "default" AS text
FROM changelog.name_events listed
WHERE event IN ('removed', 'default-off') AND entry_id IS NULL
    -- A note that removes a whole API version tells of each of its kinds.
    AND NOT EXISTS (
        SELECT FROM changelog.name_events noted
        WHERE (noted.project_id, noted.name, noted.event, noted.version) = (listed.project_id, listed.name, listed.event, listed.version)
            AND noted.kind IS NULL AND noted.entry_id IS NOT NULL
    )
GROUP BY project_id, version, version_order, type, name, event, replacement, sigs, evidence;

COMMENT ON VIEW changelog.list_removals IS 'Internal: What a list removes or turns off, and no note tells of. With the changes that deprecate, these are the deprecations.';
COMMENT ON COLUMN changelog.list_removals.project_id IS 'The project.';
COMMENT ON COLUMN changelog.list_removals.event_id IS 'The first of its events, of which an API version has one for each kind.';
COMMENT ON COLUMN changelog.list_removals.version IS 'The release that does it.';
COMMENT ON COLUMN changelog.list_removals.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.list_removals.evidence IS 'Which list says so.';
COMMENT ON COLUMN changelog.list_removals.sigs IS 'The SIGs of its events.';
COMMENT ON COLUMN changelog.list_removals.text IS 'A sentence made from the list.';
