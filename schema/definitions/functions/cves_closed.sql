CREATE OR REPLACE FUNCTION changelog.cves_closed(project text, from_release text, to_release text)
RETURNS TABLE (cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
STABLE PARALLEL SAFE ROWS 20 SET jit = off
BEGIN ATOMIC
    WITH start AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, from_release)
    ), way AS MATERIALIZED (
        SELECT * FROM changelog.releases_seen_from(project, to_release) WHERE is_contained AND version_order > (SELECT version_order FROM start)
    ), still_open AS MATERIALIZED (
        SELECT ARRAY(SELECT cve FROM changelog.open_cves(project, to_release)) AS cves
    ), arrivals AS (
        -- A minor that branched after the last fix has it from its start, and no source names it.
        SELECT f.cve, coalesce(min(f.version_order) FILTER (WHERE f.version_order IN (SELECT version_order FROM way)), max(f.version_order)) AS version_order
        FROM changelog.stored_cve_fixes f
        WHERE f.project_id = (SELECT project_id FROM start) AND f.version_order <= (SELECT max(version_order) FROM way)
        GROUP BY f.cve
    )
    SELECT
        o.cve, o.status,
        coalesce((
            SELECT version FROM way WHERE way.version_order >= arrivals.version_order ORDER BY is_prerelease, version_order LIMIT 1
        ), o.fixed_in),
        o.evidence, o.affected, o.rating, o.score, o.title, o.url, o.change_id
    FROM changelog.open_cves(project, from_release) AS o
    LEFT JOIN arrivals USING (cve)
    WHERE EXISTS (TABLE still_open) -- a wrong to_release is an error, even if from_release has no CVE
        AND o.status <> 'probably fixed' AND o.cve NOT IN (SELECT unnest(cves) FROM still_open);
END;

COMMENT ON FUNCTION changelog.cves_closed IS 'The open_cves of from_release that to_release does not have, but for those that are probably fixed already. fixed_in is the first release on the way with the fix. A bare minor is its .0 at both ends; for its newest release, give resolve_release(project, minor, ''to'').';
