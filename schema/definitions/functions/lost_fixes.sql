CREATE OR REPLACE FUNCTION changelog.lost_fixes(project text, from_release text, to_release text)
RETURNS TABLE (back_in text, kind text, prs int[], text text, cve text, rating text, score numeric, change_id bigint)
STABLE PARALLEL SAFE ROWS 20 SET jit = off
BEGIN ATOMIC
    WITH start AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, from_release)
    ), target AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, to_release)
    ), releases AS MATERIALIZED (
        SELECT
            v.id, v.minor = target.minor AS in_targets_minor,
            changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date) AS in_target,
            changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date) AS in_start,
            changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date)
                AND NOT changelog.is_older_minors_patch(target.version_order, v.version_order) AS surely_in_target
        FROM start JOIN target USING (project_id) JOIN changelog.versions v USING (project_id)
    ), suspects AS (
        -- Only these can be lost. Without this, each step of a linear history would read the patches of all older minors.
        SELECT e.change_id
        FROM changelog.entries e
        WHERE e.version_id = ANY (ARRAY(SELECT id FROM releases WHERE NOT in_target AND (in_start OR in_targets_minor)))
    ), left_behind AS (
        -- The changes of the releases that to_release may lack. A backport may bundle two fixes, so the words are theirs.
        SELECT DISTINCT ON (e.change_id) e.change_id, e.text
        FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id
        WHERE e.change_id = ANY (ARRAY(TABLE suspects)) AND e.version_id = ANY (ARRAY(SELECT id FROM releases WHERE in_start AND NOT surely_in_target))
        ORDER BY e.change_id, v.version_order DESC, e.line_offset
    ), changes AS (
        SELECT l.change_id, listed.back_in AS version, c.kind::text, c.prs, l.text
        FROM target
        CROSS JOIN left_behind l
        CROSS JOIN LATERAL (SELECT kind, prs FROM changelog.changes WHERE id = l.change_id LIMIT 1) AS c -- by its key, and not by a scan of them all
        CROSS JOIN LATERAL (
            SELECT
                bool_or(changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date)) AS is_contained,
                bool_or(v.id IN (SELECT id FROM releases WHERE surely_in_target)) AS is_surely_contained,
                bool_or(v.minor = target.minor) AS targets_minor_lists_it,
                -- A later patch brings it back. In a linear history, any higher release may be the first to.
                (array_agg(v.version ORDER BY v.is_prerelease, v.version_order) FILTER (
                    WHERE v.version_order > target.version_order AND (v.minor = target.minor OR target.history = 'linear')
                ))[1] AS back_in
            FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id
            WHERE e.change_id = l.change_id
        ) AS listed
        WHERE listed.back_in IS NOT NULL AND NOT listed.is_surely_contained AND (NOT listed.is_contained OR listed.targets_minor_lists_it)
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
    ), open AS MATERIALIZED (
        -- Planning open_cves takes longer than running it. So one mention serves both releases,
        -- and WITH ORDINALITY keeps it from being inlined, so that it is planned only if it is needed.
        SELECT ends.is_from, o.*
        FROM (VALUES (true, from_release), (false, to_release)) AS ends (is_from, release),
            changelog.open_cves(project, ends.release) WITH ORDINALITY AS o
        WHERE EXISTS (TABLE may_reopen) AND o.status <> 'named again later'
    ), reopened AS (
        SELECT o.*
        FROM open o
        WHERE NOT o.is_from AND o.cve IN (TABLE may_reopen) AND o.cve NOT IN (SELECT cve FROM open WHERE is_from)
    )
    SELECT
        coalesce(r.fixed_in, c.version), coalesce(c.kind, 'cve'), coalesce(c.prs, '{}'), coalesce(c.text, r.title),
        r.cve, r.rating, r.score, change_id
    FROM changes c FULL JOIN reopened r USING (change_id);
END;

COMMENT ON FUNCTION changelog.lost_fixes IS 'What from_release has and to_release lacks: changes that a later patch of its minor brings back (in a linear history, any higher release), and CVEs that are open again. A CVE with no note of its own has the kind cve. A bare minor is its .0 at both ends.';
