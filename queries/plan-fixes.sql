-- Which fixes does each step of an upgrade bring, and which does it lose?
--
-- The rows of cves-closed and of lost-fixes for each step, and each regression that
-- a landing has, at the first step that meets it. Step 1 also has each regression
-- of the release you run that the last landing fixes.
--
-- part of: plan
-- param: via release[] required: The release you run, and then each that you land on.
-- needs: labels
-- needs: advisories
-- example: changelogdb query plan-fixes --via 1.27.16,1.28.0
WITH steps AS (
    SELECT step, (@via)[step] AS start, (@via)[step + 1] AS landing FROM generate_series(1, cardinality(@via) - 1) AS step
), lost AS MATERIALIZED (
    SELECT step, l.* FROM steps, changelog.lost_fixes(@project, start, landing) AS l
), regressions AS (
    SELECT DISTINCT ON (r.change_id) steps.step, r.*
    FROM steps, changelog.open_regressions(@project, landing) AS r
    ORDER BY r.change_id, steps.step
), at_start AS (
    SELECT * FROM changelog.open_regressions(@project, (@via)[1])
), found AS (
    SELECT steps.step, 'cve-closed' AS topic, o.cve, o.rating, o.score, NULL AS fixed_in, o.url, '{}'::int[] AS prs, o.title AS text, NULL AS markdown
    FROM steps, changelog.cves_closed(@project, start, landing) AS o
    UNION ALL
    SELECT step, 'lost-fix', cve, rating, score, back_in, NULL, prs, text,
        (SELECT min(e.markdown COLLATE "C") FROM changelog.entries e WHERE e.change_id = lost.change_id AND e.text = lost.text) COLLATE "default"
    FROM lost
    UNION ALL
    SELECT r.step, 'regression', NULL, NULL, NULL, r.fixed_in, NULL, r.prs, e.text, e.markdown
    FROM regressions r
    JOIN changelog.entries e ON e.id = r.entry_id
    WHERE NOT EXISTS (SELECT FROM lost WHERE (lost.step, lost.change_id) = (r.step, r.change_id))
    UNION ALL
    SELECT 1, 'regression-fixed', NULL, NULL, NULL, way.version, NULL, r.prs, e.text, e.markdown
    FROM at_start r
    JOIN changelog.changes_among(@project, (@via)[1], (@via)[cardinality(@via)], ARRAY(SELECT change_id FROM at_start)) AS way USING (change_id)
    JOIN changelog.entries e ON e.id = r.entry_id
)
SELECT * FROM found
ORDER BY step, topic, score DESC NULLS LAST, cve COLLATE "C", changelog.semver_key(fixed_in), prs, text COLLATE "C";

-- notice: A higher release may be the older one.
SELECT changelog.late_patch_notice(@project, (@via)[1], landing) FROM unnest((@via)[2:]) AS landing;
