-- Stores what each list of feature gates says. derive/names_3_lists.sql makes events of it.

DELETE FROM changelog.source_gates WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_gates (source_id, name, minor, stage, is_on, is_locked)
SELECT source_id, fact ->> 'name', fact ->> 'minor', fact ->> 'stage', (fact -> 'is_on')::boolean, (fact -> 'is_locked')::boolean
FROM staged_facts
WHERE kind = 'feature-gates';
