-- One advisory for each CVE that has a block, in the words of the highest release that carries it.

CREATE TEMP TABLE new_advisories ON COMMIT DROP AS
WITH blocks AS (
    SELECT v.project_id, v.version, v.version_order, b.*
    FROM changelog.advisory_blocks b JOIN changelog.versions v ON v.id = b.version_id JOIN run USING (project_id)
), fixes AS (
    SELECT cve, array_agg(version ORDER BY changelog.version_order(version)) AS fixed_in
    FROM (SELECT cve, version FROM blocks UNION SELECT cve, unnest(fixed_versions) FROM blocks) AS named
    GROUP BY cve
)
SELECT DISTINCT ON (cve) project_id, cve AS id, title, rating, score, vector, fixed_in, affected, fixed, description
FROM blocks JOIN fixes USING (cve)
ORDER BY cve, version_order DESC;

DELETE FROM changelog.advisories
WHERE (project_id, id) IN (
    SELECT project_id, id FROM (
        SELECT project_id, id, title, rating, score, vector, fixed_in, affected, fixed, description
        FROM changelog.advisories JOIN run USING (project_id)
        EXCEPT TABLE new_advisories
    ) AS outdated
);

INSERT INTO changelog.advisories (project_id, id, title, rating, score, vector, fixed_in, affected, fixed, description)
TABLE new_advisories
ON CONFLICT DO NOTHING;
