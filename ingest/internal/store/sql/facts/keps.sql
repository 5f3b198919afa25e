-- Stores what each file of proposals says. The view keps picks the winner.

DELETE FROM changelog.source_keps WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_keps
SELECT said.* FROM staged_facts f, jsonb_populate_record(NULL::changelog.source_keps, f.fact || jsonb_build_object('source_id', f.source_id)) AS said
WHERE f.kind = 'keps';

-- A change belongs to the SIG of its proposal.
INSERT INTO touched_changes (change_id)
SELECT id FROM changelog.changes WHERE project_id = (SELECT project_id FROM run) AND keps <> '{}';
