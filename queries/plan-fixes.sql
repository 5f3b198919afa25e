-- Which fixes does each step of an upgrade bring, and which does it lose?
--
-- The rows of cves-closed and of lost-fixes for each step, and each regression that
-- a landing has, at the first step that meets it.
--
-- part of: plan
-- param: via release[] required: The release you run, and then each that you land on.
-- example: changelogdb query plan-fixes --via 1.27.16,1.28.0
WITH steps AS (
    SELECT step, (@via)[step] AS start, (@via)[step + 1] AS landing FROM generate_series(1, cardinality(@via) - 1) AS step
), open_after AS MATERIALIZED (
    SELECT step, o.*, o.status = 'named again later' AS is_doubtful
    FROM generate_series(0, cardinality(@via) - 1) AS step, changelog.open_cves(@project, (@via)[step + 1]) AS o
), may_lose AS MATERIALIZED (
    -- A fix is lost only if a later release can bring it back, or if a CVE opens.
    SELECT steps.*
    FROM steps
    WHERE EXISTS (
        SELECT FROM changelog.release_place(@project, landing) AS place
        JOIN changelog.versions later USING (project_id)
        WHERE later.version_order > place.version_order AND (later.minor = changelog.minor(landing) OR place.history = 'linear')
    ) OR EXISTS (
        SELECT cve, is_doubtful FROM open_after WHERE step = steps.step
        EXCEPT
        SELECT cve, is_doubtful FROM open_after WHERE step = steps.step - 1
    )
), lost AS MATERIALIZED (
    -- WITH ORDINALITY keeps the function from being inlined, so it is planned only if a step needs it.
    SELECT step, l.* FROM may_lose, changelog.lost_fixes(@project, start, landing) WITH ORDINALITY AS l
), regressions AS (
    SELECT DISTINCT ON (r.change_id) steps.step, r.*
    FROM steps, changelog.open_regressions(@project, landing) AS r
    ORDER BY r.change_id, steps.step
), found AS (
    SELECT steps.step, 'cve-closed' AS topic, o.cve, o.rating, o.score, NULL AS fixed_in, o.url, '{}'::int[] AS prs, o.title AS text, NULL AS markdown
    FROM steps
    JOIN open_after o ON o.step = steps.step - 1
    WHERE o.status <> 'probably fixed' AND o.cve NOT IN (SELECT cve FROM open_after WHERE step = steps.step)
    UNION ALL
    SELECT step, 'lost-fix', cve, rating, score, back_in, NULL, prs, text,
        (SELECT min(e.markdown COLLATE "C") FROM changelog.entries e WHERE e.change_id = lost.change_id AND e.text = lost.text) COLLATE "default"
    FROM lost
    UNION ALL
    SELECT r.step, 'regression', NULL, NULL, NULL, r.fixed_in, NULL, r.prs, e.text, e.markdown
    FROM regressions r
    JOIN changelog.entries e ON e.id = r.entry_id
    WHERE NOT EXISTS (SELECT FROM lost WHERE (lost.step, lost.change_id) = (r.step, r.change_id))
)
SELECT * FROM found
ORDER BY step, topic, score DESC NULLS LAST, cve COLLATE "C", changelog.semver_key(fixed_in), prs, text COLLATE "C";

-- notice: A late patch of an old minor is in no release that came before it, whether or not its fixes are known to come back.
SELECT format('%s came out before %s, and may lack its newest fixes. Changes that only %2$s contains: %3$s.', landing, (@via)[1], count(*))
FROM unnest((@via)[2:]) WITH ORDINALITY AS steps (landing, step), changelog.changes_between(@project, landing, (@via)[1]) WITH ORDINALITY
WHERE (SELECT history FROM changelog.projects WHERE name = @project) = 'linear'
GROUP BY step, landing
ORDER BY step;

-- notice: Most of Kubernetes' regressions are known only from labels. Other projects publish none.
SELECT 'No labels are loaded, so most regressions are missing from the known issues. Load them with --labels.'
FROM changelog.projects p
WHERE name = @project AND name = 'kubernetes/kubernetes'
    AND NOT EXISTS (SELECT FROM changelog.sources WHERE project_id = p.id AND kind = 'labels');
