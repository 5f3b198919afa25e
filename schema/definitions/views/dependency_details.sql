CREATE OR REPLACE VIEW changelog.dependency_details AS
SELECT p.name AS project, v.version, v.minor, v.version_order, v.released_on, d.module, d.change, d.old_version, d.new_version, d.position
FROM changelog.dependency_changes d
JOIN changelog.versions v ON v.id = d.version_id
JOIN changelog.projects p ON p.id = v.project_id;

COMMENT ON VIEW changelog.dependency_details IS 'One row for each change to a Go module in each release.';
COMMENT ON COLUMN changelog.dependency_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.dependency_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.dependency_details.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.dependency_details.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.dependency_details.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.dependency_details.module IS 'golang.org/x/net.';
COMMENT ON COLUMN changelog.dependency_details.change IS 'added, changed or removed.';
COMMENT ON COLUMN changelog.dependency_details.old_version IS 'A version or a commit. semver_key compares versions.';
COMMENT ON COLUMN changelog.dependency_details.new_version IS 'A version or a commit. semver_key compares versions.';
COMMENT ON COLUMN changelog.dependency_details.position IS 'The order within the release, from 1.';
