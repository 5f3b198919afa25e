CREATE OR REPLACE VIEW changelog.kep_milestones AS
SELECT
    k.project, k.number, k.title, k.owning_sig, step.stage, step.minor, changelog.version_order(step.minor) AS minor_order,
    (SELECT released_on FROM changelog.versions WHERE project_id = p.id AND version = 'v' || step.minor || '.0') AS released_on,
    -- A proposal names the minors that it hopes for too, and seldom takes back one that it missed.
    (
        changelog.version_order(step.minor) <= (SELECT minor_order FROM changelog.versions WHERE project_id = p.id AND NOT is_prerelease ORDER BY version_order DESC LIMIT 1)
        AND coalesce(k.status, '') NOT IN ('provisional', 'deferred', 'rejected')
        AND coalesce(array_position(stages.in_order, step.stage) <= array_position(stages.in_order, k.stage), true)
    ) IS TRUE AS is_reached
FROM changelog.keps k
JOIN changelog.projects p ON p.name = k.project
CROSS JOIN (SELECT '{alpha,beta,stable,deprecated,removed}'::text[]) AS stages (in_order)
CROSS JOIN unnest(stages.in_order, ARRAY[k.alpha_in, k.beta_in, k.stable_in, k.deprecated_in, k.removed_in]) AS step (stage, minor)
WHERE step.minor IS NOT NULL;

COMMENT ON VIEW changelog.kep_milestones IS 'One row for each proposal and each stage that it names a minor for. Keep is_reached to leave out plans.';
COMMENT ON COLUMN changelog.kep_milestones.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.kep_milestones.number IS 'The proposal''s number.';
COMMENT ON COLUMN changelog.kep_milestones.title IS 'Its title.';
COMMENT ON COLUMN changelog.kep_milestones.owning_sig IS 'The slug of the SIG that owns it.';
COMMENT ON COLUMN changelog.kep_milestones.stage IS 'alpha, beta, stable, deprecated or removed.';
COMMENT ON COLUMN changelog.kep_milestones.minor IS '1.28. Sort by minor_order.';
COMMENT ON COLUMN changelog.kep_milestones.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.kep_milestones.released_on IS 'The date of that minor''s .0, or NULL.';
COMMENT ON COLUMN changelog.kep_milestones.is_reached IS 'The minor is out, the proposal was accepted, and its own stage has come this far. Otherwise the row is only a plan.';
