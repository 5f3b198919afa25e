CREATE OR REPLACE VIEW changelog.bi_settling AS
SELECT
    p.name AS project, v.version, v.minor, v.version_order, v.minor_order, v.released_on,
    substring(split_part(v.version, '.', 3) FROM '^[0-9]+')::numeric AS patch,
    v.released_on - first.released_on AS days_since_first,
    open.change_id, open.status = 'fixed in a later patch' AS is_patchable, open.fixed_in, coalesce(sig, '(none)') AS sig
FROM changelog.projects p
JOIN changelog.versions v ON v.project_id = p.id AND NOT v.is_prerelease
LEFT JOIN changelog.versions first ON first.project_id = p.id AND first.version = 'v' || v.minor || '.0'
LEFT JOIN LATERAL changelog.open_regressions(p.name, v.version) AS open ON true
LEFT JOIN changelog.changes c ON c.id = open.change_id
LEFT JOIN unnest(c.sigs) AS sig ON true;

COMMENT ON VIEW changelog.bi_settling IS 'One row for each final release, confirmed regression that it has, and SIG; a release with none has one row. Always count distinct change_id. A regression is known only once it is fixed, so the newest releases look better than they are.';
COMMENT ON COLUMN changelog.bi_settling.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_settling.version IS 'v1.28.3. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_settling.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_settling.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_settling.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_settling.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_settling.patch IS '3 for v1.28.3.';
COMMENT ON COLUMN changelog.bi_settling.days_since_first IS 'The days from the minor''s .0 to this release, or NULL.';
COMMENT ON COLUMN changelog.bi_settling.change_id IS 'The change that fixes the regression. NULL if the release has none.';
COMMENT ON COLUMN changelog.bi_settling.is_patchable IS 'A later patch of this minor has the fix. Otherwise only a higher minor does.';
COMMENT ON COLUMN changelog.bi_settling.fixed_in IS 'The next release with the fix.';
COMMENT ON COLUMN changelog.bi_settling.sig IS 'One SIG of the change, or (none).';
