-- Brings stored_cve_fixes into line with the view cve_fixes. It follows advisories.sql, whose ranges the view reads.

CREATE TEMP TABLE current_cve_fixes (LIKE changelog.stored_cve_fixes) ON COMMIT DROP;

INSERT INTO current_cve_fixes
SELECT DISTINCT run.project_id, f.cve, f.version, f.minor, f.version_order, f.evidence, f.change_id, changelog.semver_key(f.version), v.earliest_date
FROM run
CROSS JOIN changelog.cve_fixes f
LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (run.project_id, f.version_order)
WHERE f.project = (SELECT p.name FROM changelog.projects p JOIN run ON run.project_id = p.id);

SELECT changelog.replace_rows('changelog.stored_cve_fixes', 'current_cve_fixes', 'project_id = (SELECT project_id FROM run)');
