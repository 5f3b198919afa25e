-- Finds the names whose events this run may alter, while the notes and lists that go are still there.
-- A name's events depend on no other name, so derive/names_*.sql leave the rest alone.

INSERT INTO touched_names (lower_name)
SELECT lower(unnest(names)) FROM concluded
UNION
SELECT lower(unnest(names)) FROM changelog.entries WHERE id = ANY (ARRAY(SELECT entry_id FROM outgoing UNION ALL TABLE concluded_again));

-- A list also speaks of the names that it lacks, so a new copy of one touches the names of all.
WITH lists AS (
    SELECT id AS source_id FROM changelog.sources JOIN run USING (project_id) WHERE kind IN ('apis', 'feature-gates')
)
INSERT INTO touched_names (lower_name)
SELECT DISTINCT lower(name)
FROM (
    SELECT name FROM changelog.source_apis JOIN lists USING (source_id)
    UNION ALL
    SELECT name FROM changelog.source_gates JOIN lists USING (source_id)
    UNION ALL
    SELECT fact ->> 'name' FROM staged_facts JOIN lists USING (source_id)
) AS listed
WHERE EXISTS (SELECT FROM replaced_sources JOIN lists USING (source_id));
