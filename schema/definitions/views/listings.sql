CREATE OR REPLACE VIEW changelog.listings AS
SELECT e.change_id, p.name AS project, v.version, v.minor, v.version_order, v.minor_order, v.is_patch, v.is_prerelease, v.released_on
FROM changelog.entries e
JOIN changelog.versions v ON v.id = e.version_id
JOIN changelog.projects p ON p.id = v.project_id;

COMMENT ON VIEW changelog.listings IS 'One row for each entry that has a release: which releases list which changes.';
COMMENT ON COLUMN changelog.listings.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.listings.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.listings.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.listings.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.listings.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.listings.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.listings.is_patch IS 'A patch release, or a pre-release of one.';
COMMENT ON COLUMN changelog.listings.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.listings.released_on IS 'The date of the release, or NULL.';
