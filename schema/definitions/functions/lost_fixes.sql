CREATE OR REPLACE FUNCTION changelog.lost_fixes(project text, from_release text, to_release text)
RETURNS TABLE (back_in text, kind text, prs int[], text text, cve text, rating text, score numeric, change_id bigint)
STABLE PARALLEL SAFE ROWS 20 SET jit = off
BEGIN ATOMIC
    WITH start AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, from_release)
    ), target AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, to_release)
    ), releases AS MATERIALIZED (
        -- As to_release sees them.
        SELECT *, version_id IN (SELECT version_id FROM changelog.releases_seen_from(project, from_release) WHERE is_contained) AS in_start
        FROM changelog.releases_seen_from(project, to_release)
    ), suspects AS (
        -- Only these can be lost. Without this, each step of a linear history would read the patches of all older minors.
        SELECT e.change_id
        FROM changelog.entries e
        WHERE e.version_id = ANY (ARRAY(SELECT version_id FROM releases WHERE NOT is_contained AND (in_start OR in_its_minor)))
    ), left_behind AS (
        SELECT
            e.change_id,
            -- A later patch brings it back. In a linear history, any higher release may be the first to.
            (array_agg(r.version ORDER BY r.is_prerelease, r.version_order) FILTER (
                WHERE r.is_later AND (r.in_its_minor OR (SELECT history FROM target) = 'linear')
            ))[1] AS back_in,
            -- A backport may bundle two fixes, so the words are those that from_release has.
            (array_agg(e.text ORDER BY r.version_order DESC, e.line_offset) FILTER (WHERE r.in_start))[1] AS text
        FROM changelog.entries e JOIN releases r USING (version_id)
        WHERE e.change_id = ANY (ARRAY(TABLE suspects))
        GROUP BY e.change_id
        HAVING bool_or(r.in_start) AND NOT bool_or(r.is_contained AND NOT r.is_older_patch) AND (bool_or(r.in_its_minor) OR NOT bool_or(r.is_contained))
    ), changes AS (
        SELECT l.*, c.kind::text, c.prs
        FROM left_behind l, LATERAL (SELECT kind, prs FROM changelog.changes WHERE id = l.change_id OFFSET 0) AS c -- by its key, not by a scan
        WHERE l.back_in IS NOT NULL
    ), may_reopen AS MATERIALIZED (
        -- A CVE that only came in after from_release is new, and no lost fix. And to_release can
        -- have one only if a fix comes after it, or if a record's range ends at no release.
        SELECT f.cve
        FROM changelog.stored_cve_fixes f
        WHERE f.project_id = (SELECT project_id FROM start)
        GROUP BY f.cve
        HAVING min(f.version_order) <= (SELECT version_order FROM start) AND (
            max(f.version_order) > (SELECT version_order FROM target)
            OR f.cve IN (
                SELECT r.cve FROM changelog.advisory_ranges r
                WHERE r.project_id = (SELECT project_id FROM start) AND r.evidence = 'record' AND r.fixed_order IS NULL
            )
        )
    ), reopened AS (
        SELECT *
        FROM changelog.open_cves(project, to_release)
        WHERE EXISTS (TABLE may_reopen) AND cve IN (TABLE may_reopen) AND status <> 'named again later'
            AND cve NOT IN (SELECT cve FROM changelog.open_cves(project, from_release) WHERE status <> 'named again later')
    )
    SELECT
        coalesce(r.fixed_in, c.back_in), coalesce(c.kind, 'cve'), coalesce(c.prs, '{}'), coalesce(c.text, r.title),
        r.cve, r.rating, r.score, change_id
    FROM changes c FULL JOIN reopened r USING (change_id);
END;

COMMENT ON FUNCTION changelog.lost_fixes IS 'What from_release has and to_release lacks: changes that a later patch of its minor brings back (in a linear history, any higher release), and CVEs that are open again. A CVE with no note of its own has the kind cve. A bare minor is its .0 at both ends.';
