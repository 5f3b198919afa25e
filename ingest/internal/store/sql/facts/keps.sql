-- Stores what each file of proposals says. The view keps picks the winner.

DELETE FROM changelog.source_keps WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_keps (
    source_id, number, title, owning_sig, status, stage, alpha_in, beta_in, stable_in, deprecated_in, removed_in, feature_gates
)
SELECT f.source_id, k.number, k.title, k.owning_sig, k.status, k.stage, k.alpha_in, k.beta_in, k.stable_in, k.deprecated_in, k.removed_in, k.feature_gates
FROM staged_facts f, jsonb_populate_record(NULL::changelog.source_keps, f.fact) AS k
WHERE f.kind = 'keps';

-- A change belongs to the SIG of its proposal.
INSERT INTO touched_changes (change_id)
SELECT id FROM changelog.changes WHERE project_id = (SELECT project_id FROM run) AND keps <> '{}';
