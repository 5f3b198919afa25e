-- The CVE blocks and dependency changes of the staged releases. A row that is as it should be is left alone.

CREATE TEMP TABLE new_blocks ON COMMIT DROP AS
SELECT version_id, cve, title, description, rating, score::numeric(3, 1), vector, affected, fixed, fixed_versions
FROM staged_blocks JOIN staged_releases USING (release_no);

DELETE FROM changelog.advisory_blocks
WHERE (version_id, cve) IN (
    SELECT version_id, cve FROM (
        SELECT version_id, cve, title, description, rating, score, vector, affected, fixed, fixed_versions
        FROM changelog.advisory_blocks WHERE version_id IN (SELECT version_id FROM staged_releases)
        EXCEPT TABLE new_blocks
    ) AS outdated
);

INSERT INTO changelog.advisory_blocks (version_id, cve, title, description, rating, score, vector, affected, fixed, fixed_versions)
TABLE new_blocks
ON CONFLICT DO NOTHING;

CREATE TEMP TABLE new_dependencies ON COMMIT DROP AS
SELECT version_id, position, module, change, old_version, new_version
FROM staged_dependencies JOIN staged_releases USING (release_no);

DELETE FROM changelog.dependency_changes
WHERE (version_id, position) IN (
    SELECT version_id, position FROM (
        SELECT version_id, position, module, change, old_version, new_version
        FROM changelog.dependency_changes WHERE version_id IN (SELECT version_id FROM staged_releases)
        EXCEPT TABLE new_dependencies
    ) AS outdated
);

INSERT INTO changelog.dependency_changes (version_id, position, module, change, old_version, new_version)
TABLE new_dependencies
ON CONFLICT DO NOTHING;
