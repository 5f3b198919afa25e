-- Compares each cluster's findings with its history, and says why each came or went.
-- Time alone can bring an end of life. A CVE or a regression changes only with a touched project.

CREATE TEMP TABLE new_releases ON COMMIT DROP AS
SELECT t.project, v.version, v.minor, v.version_order, v.is_prerelease, v.is_yanked
FROM touched_projects t
JOIN changelog.projects p ON p.name = t.project
JOIN changelog.versions v ON v.project_id = p.id AND v.id > t.last_version_id;

CREATE TEMP TABLE findings_today ON COMMIT DROP AS
SELECT * FROM changelog.fleet_findings((SELECT today FROM judging), NULL, NULL)
WHERE type = 'end-of-life' OR project = ANY (ARRAY(SELECT project FROM touched_projects));
ANALYZE new_releases, findings_today;

-- A cluster may run several versions of a project, and has each finding once.
CREATE TEMP TABLE present ON COMMIT DROP AS
SELECT DISTINCT ON (f.cluster, f.project, f.type, f.id)
    f.*, r.is_first_look, f.status = 'fixed in a later patch' AS is_patchable,
    CASE
        WHEN r.is_new THEN 'your upgrade'
        WHEN f.type = 'end-of-life' THEN 'end of life'
        WHEN NOT r.was_judged THEN 'your upgrade'
        -- A fix that has only just been released is news whatever the rules.
        WHEN t.has_other_rules AND n.version IS NULL THEN 'our rules'
    END AS cause
FROM findings_today f
JOIN running r ON (r.cluster, r.project, r.version) = (f.cluster, f.project, f.version)
LEFT JOIN touched_projects t ON t.project = f.project
LEFT JOIN new_releases n ON (n.project, n.version) = (f.project, f.fixed_in)
ORDER BY f.cluster, f.project, f.type, f.id, f.status <> 'fixed in a later patch', NOT r.was_judged, f.version, f.text;
ANALYZE present;

CREATE TEMP TABLE absent ON COMMIT DROP AS
SELECT cluster, project, type, id, version
FROM changelog.finding_history h
WHERE cleared_at IS NULL AND (type = 'end-of-life' OR project = ANY (ARRAY(SELECT project FROM touched_projects)))
    AND NOT EXISTS (SELECT FROM present p WHERE (p.cluster, p.project, p.type, p.id) = (h.cluster, h.project, h.type, h.id));

CREATE TEMP TABLE arrived ON COMMIT DROP AS
SELECT * FROM present p
WHERE NOT EXISTS (
    SELECT FROM changelog.finding_history h WHERE h.cleared_at IS NULL AND (p.cluster, p.project, p.type, p.id) = (h.cluster, h.project, h.type, h.id)
);
ANALYZE absent, arrived;

-- An advisory that gains a CVE's id, or a fix that gains a PR, is the finding that it was.
WITH renamed AS (
    SELECT DISTINCT ON (cluster, project, type, new_id) *
    FROM (
        SELECT cluster, project, type, absent.id AS old_id, min(arrived.id) AS new_id
        FROM absent JOIN arrived USING (cluster, project, type)
        WHERE upper(absent.id) = ANY (arrived.ids)
        GROUP BY 1, 2, 3, 4
    ) AS pairs
    ORDER BY cluster, project, type, new_id, old_id
), no_longer_new AS (
    DELETE FROM arrived a USING renamed r WHERE (a.cluster, a.project, a.type, a.id) = (r.cluster, r.project, r.type, r.new_id)
)
UPDATE changelog.finding_history h SET id = r.new_id
FROM renamed r
WHERE (h.cluster, h.project, h.type, h.id) = (r.cluster, r.project, r.type, r.old_id) AND h.cleared_at IS NULL;

WITH reasons AS (
    SELECT a.*, CASE
        WHEN r.versions IS NULL THEN 'left the fleet'
        WHEN a.version <> ALL (r.versions) THEN 'your upgrade'
        WHEN judging.is_forget THEN 'forgotten'
        WHEN t.has_other_rules THEN 'our rules'
        ELSE 'sources changed'
    END AS why
    FROM judging, absent a
    LEFT JOIN touched_projects t USING (project)
    LEFT JOIN (
        SELECT cluster, project, array_agg(version) AS versions, bool_and(release IS NOT NULL) AS are_loaded, bool_and(support <> 'unknown') AS have_dates
        FROM running
        GROUP BY 1, 2
    ) AS r USING (cluster, project)
    -- A version that is not loaded is not known to clear anything.
    WHERE r.versions IS NULL OR r.are_loaded OR a.type = 'end-of-life' AND r.have_dates
), cleared AS (
    UPDATE changelog.finding_history h SET cleared_at = (SELECT at FROM judging), cleared_because = r.why
    FROM reasons r
    WHERE (h.cluster, h.project, h.type, h.id) = (r.cluster, r.project, r.type, r.id) AND h.cleared_at IS NULL
    RETURNING h.*
)
INSERT INTO changelog.fleet_news (at, cluster, project, version, event, why, type, id, fixed_in, score, text)
SELECT cleared_at, cluster, project, version, 'cleared', cleared_because, type, id, fixed_in, score, text
FROM cleared
WHERE cleared_because <> 'left the fleet';

INSERT INTO changelog.fleet_news (at, cluster, project, version, event, why, type, id, fixed_in, score, text)
SELECT at, cluster, project, p.version, 'patchable', coalesce(p.cause, 'new patch'), type, id, p.fixed_in, p.score, p.text
FROM judging, present p JOIN changelog.finding_history h USING (cluster, project, type, id)
WHERE h.cleared_at IS NULL AND h.patchable_at IS NULL AND p.is_patchable;

-- What forget took away was there all along, so it takes up its spell again.
WITH reopened AS (
    UPDATE changelog.finding_history h SET cleared_at = NULL, cleared_because = NULL
    FROM arrived a
    WHERE (h.cluster, h.project, h.type, h.id) = (a.cluster, a.project, a.type, a.id) AND h.cleared_because = 'forgotten'
    RETURNING h.cluster, h.project, h.type, h.id, true AS is_back
), added AS (
    INSERT INTO changelog.finding_history (cluster, project, type, id, version, status, fixed_in, rating, score, text, first_seen_at, patchable_at)
    SELECT cluster, project, type, id, version, status, fixed_in, rating, score, text, at, CASE WHEN is_patchable THEN at END
    FROM judging, arrived LEFT JOIN reopened USING (cluster, project, type, id)
    WHERE is_back IS NULL
)
INSERT INTO changelog.fleet_news (at, cluster, project, version, event, why, type, id, fixed_in, score, text)
SELECT at, cluster, project, version, 'appeared', CASE
    WHEN is_back THEN 'loaded again'
    WHEN cause IS NOT NULL THEN cause
    WHEN type = 'regression' THEN 'regression now known'
    WHEN evidence = 'note' THEN 'new patch'
    ELSE 'new advisory'
END, type, id, fixed_in, score, text
FROM judging, arrived LEFT JOIN reopened USING (cluster, project, type, id)
WHERE NOT is_first_look OR cause = 'end of life';

UPDATE changelog.finding_history h
SET (version, status, fixed_in, rating, score, text) = (p.version, p.status, p.fixed_in, p.rating, p.score, p.text),
    patchable_at = coalesce(h.patchable_at, CASE WHEN p.is_patchable THEN (SELECT at FROM judging) END)
FROM present p
WHERE (h.cluster, h.project, h.type, h.id) = (p.cluster, p.project, p.type, p.id) AND h.cleared_at IS NULL
    AND (h.version, h.status, h.fixed_in, h.rating, h.score, h.text) IS DISTINCT FROM (p.version, p.status, p.fixed_in, p.rating, p.score, p.text);
