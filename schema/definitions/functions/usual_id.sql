CREATE OR REPLACE FUNCTION changelog.usual_id(of_project int, ghsa text) RETURNS text
STABLE PARALLEL SAFE
RETURN coalesce(
    (SELECT min(a.id) FROM changelog.advisories a WHERE a.project_id = of_project AND ghsa = ANY (a.records || a.aliases)),
    (
        SELECT min(cve)
        FROM (
            SELECT min(m.name) AS cve
            FROM changelog.mentions named
            JOIN changelog.entries e ON e.id = named.entry_id
            JOIN changelog.mentions m ON m.entry_id = e.id AND m.type = 'cve'
            WHERE named.type = 'cve' AND named.name = ghsa COLLATE "C" AND e.project_id = of_project AND e.cited_cves = '{}'
            GROUP BY e.id
            HAVING count(*) = 2 AND min(m.name) LIKE 'CVE-%'
        ) AS pairs
    ),
    ghsa
);

COMMENT ON FUNCTION changelog.usual_id IS 'Internal: The id that a GHSA goes by: that of the advisory which has it, else the CVE of a note that names just those two, else its own.';
