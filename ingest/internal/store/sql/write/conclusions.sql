-- Writes what is concluded. A new entry was inserted with its own columns, and a row that is right is left alone.

CREATE TEMP TABLE concluded_anew ON COMMIT DROP AS
SELECT * FROM concluded WHERE entry_id IN (SELECT entry_id FROM outgoing UNION ALL TABLE concluded_again);
ANALYZE concluded_anew (entry_id), concluded_mentions (entry_id);

UPDATE changelog.entries e
SET (id, action_required, action_evidence, deprecates, fixes_regression, introduced_in, go_version, wording, cited_cves, bumped_modules, names, traits)
    = ROW(c.*)
FROM concluded_anew c
WHERE e.id = c.entry_id AND ROW(c.*) IS DISTINCT FROM (
    e.id, e.action_required, e.action_evidence, e.deprecates, e.fixes_regression, e.introduced_in,
    e.go_version, e.wording, e.cited_cves, e.bumped_modules, e.names, e.traits
);

-- An inferred mention is left to names/write.sql, unless the note has lost the name or now shows the type itself.
DELETE FROM changelog.mentions m USING concluded_anew c WHERE m.entry_id = c.entry_id AND m.is_inferred AND m.name <> ALL (c.names);
DELETE FROM changelog.mentions
WHERE is_inferred AND entry_id = ANY (ARRAY(SELECT entry_id FROM concluded_anew)) AND (entry_id, type, name) IN (TABLE concluded_mentions);

DELETE FROM changelog.mentions m
WHERE NOT is_inferred AND entry_id = ANY (ARRAY(SELECT entry_id FROM concluded_anew))
    AND NOT EXISTS (SELECT FROM concluded_mentions c WHERE (c.entry_id, c.type, c.name) = (m.entry_id, m.type, m.name));
INSERT INTO changelog.mentions (entry_id, type, name)
TABLE concluded_mentions
EXCEPT SELECT entry_id, type, name FROM changelog.mentions WHERE entry_id = ANY (ARRAY(SELECT entry_id FROM concluded_anew))
ORDER BY entry_id;

SELECT changelog.replace_rows('changelog.entry_events', 'concluded_events', 'entry_id = ANY (ARRAY(SELECT entry_id FROM concluded_anew))');
