-- Compares what the clusters run with what they ran. The history is brought up to date, and running keeps how it was.

CREATE TEMP TABLE running ON COMMIT DROP AS
SELECT
    r.*, h.first_seen_at IS NULL AS is_new, h.release IS NOT NULL AS was_judged, earlier.versions AS earlier_versions,
    -- All that a cluster has is new at the first look at a project, and none of it is news.
    coalesce(earlier.versions IS NULL OR NOT earlier.was_judged, true) AS is_first_look
FROM changelog.fleet_on((SELECT today FROM judging), NULL, NULL) AS r
LEFT JOIN changelog.version_history h ON (h.cluster, h.project, h.version) = (r.cluster, r.project, r.version) AND h.cleared_at IS NULL
LEFT JOIN (
    SELECT cluster, project, string_agg(version, ', ' ORDER BY version) FILTER (WHERE cleared_at IS NULL) AS versions, bool_or(release IS NOT NULL) AS was_judged
    FROM changelog.version_history
    GROUP BY 1, 2
) AS earlier ON (earlier.cluster, earlier.project) = (r.cluster, r.project);
ANALYZE running;

INSERT INTO changelog.fleet_news (at, cluster, project, version, event, why, type, id, score, text)
SELECT
    at, r.cluster, project, r.version, 'appeared',
    CASE WHEN NOT r.is_new THEN 'now loaded' WHEN r.earlier_versions IS NULL THEN 'joined the fleet' ELSE 'your upgrade' END, 'version', r.version, c.max_score,
    concat('It ran ' || CASE WHEN r.is_new THEN r.earlier_versions END || ' before. ', CASE
        WHEN release IS NULL THEN 'This version is not loaded.'
        ELSE format('Open CVEs: %s. Open regressions: %s.', c.cves, c.regressions)
    END, CASE WHEN r.support = 'end-of-life' THEN ' It is past its end of life.' END)
FROM judging, running r LEFT JOIN changelog.judged_counts() AS c USING (project, release)
WHERE r.is_new OR release IS NOT NULL AND NOT r.was_judged;

WITH gone AS (
    UPDATE changelog.version_history h SET cleared_at = (SELECT at FROM judging)
    WHERE h.cleared_at IS NULL AND NOT EXISTS (SELECT FROM running r WHERE (r.cluster, r.project, r.version) = (h.cluster, h.project, h.version))
    RETURNING *
)
INSERT INTO changelog.fleet_news (at, cluster, project, version, event, why, type, id, text)
SELECT cleared_at, cluster, project, version, 'cleared', 'left the fleet', 'version', version, 'Its findings are no longer counted.'
FROM gone
WHERE NOT EXISTS (SELECT FROM running r WHERE (r.cluster, r.project) = (gone.cluster, gone.project));

INSERT INTO changelog.version_history (cluster, project, version, release, first_seen_at)
SELECT cluster, project, version, release, at FROM judging, running WHERE is_new;

UPDATE changelog.version_history h SET release = r.release
FROM running r
WHERE (h.cluster, h.project, h.version) = (r.cluster, r.project, r.version) AND h.cleared_at IS NULL
    AND r.release IS NOT NULL AND h.release IS DISTINCT FROM r.release;
