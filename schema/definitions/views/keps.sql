CREATE OR REPLACE VIEW changelog.keps AS
SELECT DISTINCT ON (p.name, k.number)
    p.name AS project, k.number, k.title, k.owning_sig, k.status, k.stage,
    k.alpha_in, k.beta_in, k.stable_in, k.deprecated_in, k.removed_in, k.feature_gates
FROM changelog.source_keps k
JOIN changelog.sources s ON s.id = k.source_id
JOIN changelog.projects p ON p.id = s.project_id
ORDER BY p.name, k.number, s.precedence DESC;

COMMENT ON VIEW changelog.keps IS 'One row for each enhancement proposal, as its authors describe it. A minor here may be only their plan. For one row for each step, with its date, use kep_milestones.';
COMMENT ON COLUMN changelog.keps.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.keps.number IS '753. Join changes by number = ANY (change_details.keps).';
COMMENT ON COLUMN changelog.keps.title IS 'Its title.';
COMMENT ON COLUMN changelog.keps.owning_sig IS 'The slug of the SIG that owns it.';
COMMENT ON COLUMN changelog.keps.status IS 'As written, in lower case: mostly provisional, implementable, implemented, withdrawn, replaced or rejected.';
COMMENT ON COLUMN changelog.keps.stage IS 'The stage that is reached or being worked on, as written: mostly alpha, beta or stable.';
COMMENT ON COLUMN changelog.keps.alpha_in IS 'The minor of its alpha, 1.28, or NULL.';
COMMENT ON COLUMN changelog.keps.beta_in IS 'The minor of its beta, or NULL.';
COMMENT ON COLUMN changelog.keps.stable_in IS 'The minor in which it is stable, or NULL.';
COMMENT ON COLUMN changelog.keps.deprecated_in IS 'The minor that deprecates it, or NULL.';
COMMENT ON COLUMN changelog.keps.removed_in IS 'The minor that removes it, or NULL.';
COMMENT ON COLUMN changelog.keps.feature_gates IS 'Its feature gates. Join by event_details.name = ANY (feature_gates).';
