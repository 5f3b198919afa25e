-- Judges each release once, however many clusters run it, and only if it is new or its project has changed.

-- These are the functions that questions call, which look rows up by their keys.
SET LOCAL enable_nestloop = on;
ANALYZE changelog.clusters, changelog.cluster_versions, changelog.cluster_acceptances;

WITH found AS MATERIALIZED (
    SELECT project, written.version, CASE WHEN r.found_by IS NOT NULL THEN r.version END AS release
    FROM (
        SELECT DISTINCT project, version FROM changelog.cluster_versions JOIN touched_projects USING (project) WHERE is_stale OR release IS NULL
    ) AS written, changelog.find_release(project, 'v' || ltrim(written.version, 'v'), 'from') AS r
)
UPDATE changelog.cluster_versions v SET release = found.release
FROM found
WHERE (v.project, v.version) = (found.project, found.version) AND v.release IS DISTINCT FROM found.release;

DELETE FROM changelog.judged_releases j
WHERE project IN (SELECT project FROM touched_projects WHERE is_stale)
    OR NOT EXISTS (SELECT FROM changelog.cluster_versions v WHERE (v.project, v.release) = (j.project, j.release));

WITH added AS (
    INSERT INTO changelog.judged_releases (project, release, go_to, next_release)
    SELECT project, release, nullif(changelog.lowest_clear_release(project, release, NULL), release), (
        SELECT later.version
        FROM changelog.versions later
        WHERE later.project_id = mine.project_id AND later.minor_order > mine.minor_order AND NOT later.is_prerelease AND NOT later.is_yanked
        ORDER BY later.minor_order, later.version_order DESC
        LIMIT 1
    )
    FROM (
        SELECT project, release FROM changelog.cluster_versions WHERE release IS NOT NULL
        EXCEPT SELECT project, release FROM changelog.judged_releases
    ) AS unjudged
    JOIN changelog.projects p ON p.name = project
    JOIN changelog.versions mine ON (mine.project_id, mine.version) = (p.id, release)
    RETURNING project, release
)
INSERT INTO changelog.judged_findings (project, release, id, ids, type, status, fixed_in, rating, score, text, evidence, url)
SELECT project, release, id, ARRAY(SELECT upper(name) FROM unnest(id || f.ids) AS name), f.type, f.status, f.fixed_in, f.rating, f.score, f.text, f.evidence, f.url
FROM added, changelog.release_findings(project, release) AS f, coalesce(f.ids[1], 'note-' || left(md5(f.text), 8)) AS id;

-- If no loaded patch helps, the place to go is a patch that is not loaded, or else the later minor that has the fixes.
UPDATE changelog.judged_releases j
SET go_to = CASE WHEN fix.is_patch THEN fix.fixed_in ELSE changelog.lowest_clear_release(j.project, fix.fixed_in, NULL) END
FROM (
    SELECT DISTINCT ON (project, release) project, release, f.fixed_in, f.status = 'fixed in a later patch' AS is_patch
    FROM changelog.judged_findings f
    JOIN changelog.projects p ON p.name = f.project
    WHERE f.type = 'cve' AND (f.status = 'fixed in a later patch'
        OR f.status = 'no fix in this minor' AND EXISTS (SELECT FROM changelog.versions v WHERE (v.project_id, v.version) = (p.id, f.fixed_in) AND NOT v.is_prerelease))
        AND NOT EXISTS (SELECT FROM changelog.versions v WHERE (v.project_id, v.version) = (p.id, f.fixed_in) AND v.is_yanked AND f.status = 'fixed in a later patch')
    ORDER BY project, release, is_patch DESC, changelog.semver_key(f.fixed_in) DESC
) AS fix
WHERE (j.project, j.release) = (fix.project, fix.release) AND j.go_to IS NULL AND j.project IN (SELECT project FROM touched_projects);

ANALYZE changelog.cluster_versions, changelog.cluster_names, changelog.judged_releases, changelog.judged_findings;

DELETE FROM changelog.judged_projects
WHERE project IN (SELECT project FROM touched_projects WHERE is_stale) OR project NOT IN (SELECT project FROM changelog.cluster_versions);

INSERT INTO changelog.judged_projects (project, rules, last_version_id, landings)
SELECT t.project, t.rules, (SELECT max(id) FROM changelog.versions WHERE project_id = p.id), '{}'
FROM touched_projects t
LEFT JOIN changelog.projects p ON p.name = t.project
WHERE t.is_stale AND t.project IN (SELECT project FROM changelog.cluster_versions);

-- A landing is slow to find, and no cluster goes back, so only the minors above the fleet's oldest get one.
WITH oldest AS MATERIALIZED (
    SELECT DISTINCT ON (project) project, changelog.semver_key(changelog.minor(coalesce(release, version)) || '.0') AS key
    FROM changelog.cluster_versions JOIN touched_projects USING (project)
    ORDER BY project, key
)
UPDATE changelog.judged_projects j
SET landings = j.landings || array_remove(ARRAY(
    SELECT changelog.lowest_clear_release(j.project, first.version, NULL)
    FROM (SELECT DISTINCT ON (minor_order) version, minor FROM changelog.versions WHERE project_id = p.id ORDER BY minor_order, version_order) AS first
    WHERE changelog.semver_key(first.minor || '.0') > oldest.key AND first.minor NOT IN (SELECT changelog.minor(unnest(j.landings))) AND EXISTS (
        SELECT FROM changelog.vendor_support_dates d
        WHERE d.project = j.project AND d.cycle IN (first.minor, split_part(first.minor, '.', 1)) AND NOT d.life_ended
    )
), NULL)
FROM oldest JOIN changelog.projects p ON p.name = oldest.project
WHERE j.project = oldest.project;

-- What the next minor breaks. Clusters use much the same names, so those of all that run one release are judged together.
WITH running AS MATERIALIZED (
    SELECT v.cluster, project, v.version, release, j.next_release
    FROM changelog.cluster_versions v
    JOIN touched_projects USING (project)
    LEFT JOIN changelog.judged_releases j USING (project, release)
), names AS MATERIALIZED (
    SELECT DISTINCT n.cluster, n.project, use - '{file,line}'::text[] AS use
    FROM changelog.cluster_names n, jsonb_array_elements(n.names) AS use
    WHERE n.cluster IN (SELECT cluster FROM running)
), uses AS MATERIALIZED (
    SELECT r.*, n.use FROM running r JOIN names n ON n.cluster = r.cluster AND (n.project IS NULL OR n.project = r.project) WHERE r.next_release IS NOT NULL
), broken AS MATERIALIZED (
    SELECT project, release, use, concat_ws(' ', u.name, u.kind) COLLATE "C" AS name
    FROM (SELECT project, release, next_release, jsonb_agg(DISTINCT use) AS names FROM uses GROUP BY 1, 2, 3) AS asked,
        LATERAL (SELECT array_agg(key) AS keys FROM changelog.verdicts_on(project, release, next_release, names) WHERE severity = 'breaks') AS breaking,
        jsonb_array_elements(names) AS use, changelog.name_uses(jsonb_build_array(use)) AS u
    WHERE u.key = ANY (breaking.keys)
), judged AS (
    SELECT cluster, project, version, array_remove(array_agg(DISTINCT broken.name), NULL) AS breaks
    FROM uses LEFT JOIN broken USING (project, release, use)
    GROUP BY 1, 2, 3
)
UPDATE changelog.cluster_versions v SET breaks = judged.breaks
FROM running r LEFT JOIN judged USING (cluster, project, version)
WHERE (v.cluster, v.project, v.version) = (r.cluster, r.project, r.version) AND v.breaks IS DISTINCT FROM judged.breaks;

SET LOCAL enable_nestloop = off;
