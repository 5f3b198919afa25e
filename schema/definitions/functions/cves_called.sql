CREATE OR REPLACE FUNCTION changelog.cves_called(project text, ids text[])
RETURNS TABLE (id text, cve text)
STABLE PARALLEL SAFE ROWS 2
BEGIN ATOMIC
    SELECT typed, known.cve
    FROM unnest(ids) AS typed
    LEFT JOIN (
        SELECT a.project_id, a.id AS cve, unnest(a.id || a.aliases) AS name FROM changelog.advisories a
        UNION
        SELECT f.project_id, f.cve, f.cve FROM changelog.stored_cve_fixes f
    ) AS known ON known.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project) AND upper(known.name) = upper(typed COLLATE "C");
END;

COMMENT ON FUNCTION changelog.cves_called IS 'Internal: The loaded CVEs that each of some ids stands for, or a NULL for one that is not known.';
