-- Writes what is concluded. A new entry was inserted with its own columns, and a row that is right is left alone.

CREATE TEMP TABLE concluded_anew ON COMMIT DROP AS
SELECT * FROM concluded WHERE entry_id IN (SELECT entry_id FROM outgoing UNION ALL TABLE concluded_again);
ANALYZE concluded_anew (entry_id);

UPDATE changelog.entries e
SET (action_required, deprecates, fixes_regression, introduced_in, go_version, wording, cited_cves, bumped_modules, action_evidence, names, traits)
    = (c.action_required, c.deprecates, c.fixes_regression, c.introduced_in, c.go_version, c.wording, c.cited_cves, c.bumped_modules, c.action_evidence, c.names, c.traits)
FROM concluded_anew c
WHERE e.id = c.entry_id
    AND (e.action_required, e.deprecates, e.fixes_regression, e.introduced_in, e.go_version, e.wording, e.cited_cves, e.bumped_modules, e.action_evidence, e.names, e.traits)
        IS DISTINCT FROM (c.action_required, c.deprecates, c.fixes_regression, c.introduced_in, c.go_version, c.wording, c.cited_cves, c.bumped_modules, c.action_evidence, c.names, c.traits);

-- An inferred mention is left to names/write.sql, unless the note now shows the type itself or has lost the name.
DELETE FROM changelog.mentions m
USING concluded_anew c
WHERE m.entry_id = c.entry_id AND CASE
    WHEN (m.type, m.name) IN (SELECT * FROM unnest(c.mention_types, c.mention_names)) THEN m.is_inferred
    ELSE NOT m.is_inferred OR m.name <> ALL (c.names)
END;

INSERT INTO changelog.mentions (entry_id, type, name)
SELECT entry_id, unnest(mention_types), unnest(mention_names) FROM concluded
EXCEPT SELECT entry_id, type, name FROM changelog.mentions JOIN concluded_anew USING (entry_id);

-- Rows are compared as text, in which NULL equals NULL.
WITH stored AS (
    SELECT ctid AS place, e::text AS whole FROM changelog.entry_events e WHERE entry_id = ANY (ARRAY(SELECT entry_id FROM concluded_anew))
)
DELETE FROM changelog.entry_events
WHERE ctid = ANY (ARRAY(SELECT place FROM stored WHERE NOT EXISTS (SELECT FROM concluded_events c WHERE c::text = whole)));

INSERT INTO changelog.entry_events TABLE concluded_events ON CONFLICT DO NOTHING;
