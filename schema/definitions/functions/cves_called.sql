CREATE OR REPLACE FUNCTION changelog.cves_called(project text, ids text[])
RETURNS TABLE (id text, cve text, is_known boolean)
STABLE STRICT PARALLEL SAFE ROWS 2
BEGIN ATOMIC
    WITH spelled AS (
        SELECT p.id AS project_id, typed, CASE
            WHEN typed ~ '^[0-9]' THEN 'CVE-' || typed
            WHEN typed ILIKE 'ghsa-%' THEN changelog.usual_id(p.id, 'GHSA' || lower(substr(typed, 5)))
            ELSE upper(typed COLLATE "C")
        END AS cve
        FROM changelog.projects p, unnest(ids) AS typed
        WHERE p.name = project
    )
    SELECT DISTINCT s.typed, coalesce(known.cve, s.cve), known.cve IS NOT NULL
    FROM spelled s
    LEFT JOIN LATERAL (
        SELECT a.id AS cve, unnest(a.id || a.aliases) AS name FROM changelog.advisories a WHERE a.project_id = s.project_id
        UNION ALL
        SELECT f.cve, f.cve FROM changelog.stored_cve_fixes f WHERE f.project_id = s.project_id
    ) AS known ON upper(known.name) IN (upper(s.typed COLLATE "C"), upper(s.cve));
END;

COMMENT ON FUNCTION changelog.cves_called IS 'Internal: The CVEs that each of some ids stands for. An id that no advisory or fix has is given in its usual spelling.';
