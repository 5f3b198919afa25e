-- Stores what each list of APIs says. derive/names_3_lists.sql makes events of it.

DELETE FROM changelog.source_apis WHERE source_id IN (TABLE replaced_sources);

-- The list repeats a record or two.
INSERT INTO changelog.source_apis (source_id, name, kind, deprecated_in, removed_in, replacement)
SELECT DISTINCT source_id, fact ->> 'name', fact ->> 'kind', fact ->> 'deprecated_in', fact ->> 'removed_in', fact ->> 'replacement'
FROM staged_facts
WHERE kind = 'apis';
