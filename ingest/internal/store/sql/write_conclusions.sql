-- Writes what is concluded. A new entry was inserted with its own columns, and a row that is right is left alone.

CREATE TEMP TABLE concluded_anew ON COMMIT DROP AS
SELECT * FROM concluded WHERE entry_id IN (SELECT entry_id FROM outgoing UNION ALL TABLE concluded_again);
ANALYZE concluded_anew (entry_id);

UPDATE changelog.entries e
SET (action_required, deprecates, fixes_regression, introduced_in, go_version, wording, cited_cves)
    = (c.action_required, c.deprecates, c.fixes_regression, c.introduced_in, c.go_version, c.wording, c.cited_cves)
FROM concluded_anew c
WHERE e.id = c.entry_id
    AND (e.action_required, e.deprecates, e.fixes_regression, e.introduced_in, e.go_version, e.wording, e.cited_cves)
        IS DISTINCT FROM (c.action_required, c.deprecates, c.fixes_regression, c.introduced_in, c.go_version, c.wording, c.cited_cves);

DELETE FROM changelog.mentions m
USING concluded_anew c
WHERE m.entry_id = c.entry_id AND (m.type, m.name) NOT IN (SELECT * FROM unnest(c.mention_types, c.mention_names));

INSERT INTO changelog.mentions (entry_id, type, name)
SELECT entry_id, unnest(mention_types), unnest(mention_names) FROM concluded
EXCEPT SELECT entry_id, type, name FROM changelog.mentions JOIN concluded_anew USING (entry_id);
