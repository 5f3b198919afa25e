-- The CVE blocks and dependency changes of the staged releases.

CREATE TEMP TABLE new_blocks ON COMMIT DROP AS
SELECT version_id, cve, title, description, rating, score, vector, affected, fixed, fixed_versions
FROM staged_blocks JOIN staged_releases USING (release_no);

CREATE TEMP TABLE new_dependencies ON COMMIT DROP AS
SELECT version_id, position, module, change, old_version, new_version
FROM staged_dependencies JOIN staged_releases USING (release_no);

SELECT changelog.replace_rows('changelog.advisory_blocks', 'new_blocks', 'version_id = ANY (ARRAY(SELECT version_id FROM staged_releases))');
SELECT changelog.replace_rows('changelog.dependency_changes', 'new_dependencies', 'version_id = ANY (ARRAY(SELECT version_id FROM staged_releases))');
