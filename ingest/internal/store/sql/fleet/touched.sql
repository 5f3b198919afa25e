-- Finds the projects whose CVEs and regressions may have changed for some cluster.

-- A short name in the fleet becomes a full one as soon as one project that is loaded has it.
WITH full_names AS (
    SELECT split_part(name, '/', 2) AS short_name, min(name) AS name FROM changelog.projects GROUP BY 1 HAVING count(*) = 1
), renamed AS (
    UPDATE changelog.cluster_versions v SET project = f.name
    FROM full_names f
    WHERE v.project = f.short_name AND NOT EXISTS (SELECT FROM changelog.cluster_versions same WHERE (same.cluster, same.project) = (v.cluster, f.name))
    RETURNING v.cluster, f.short_name, f.name
)
UPDATE changelog.version_history h SET project = r.name FROM renamed r WHERE (h.cluster, h.project) = (r.cluster, r.short_name);

CREATE TEMP TABLE touched_projects ON COMMIT DROP AS
SELECT *
FROM (
    SELECT
        project, now.rules, before.last_version_id,
        project = judging.changed_project OR before.rules IS DISTINCT FROM now.rules AS is_stale,
        -- A kind of source that comes or goes is no change of rules.
        coalesce(NOT (before.rules <@ now.rules OR now.rules <@ before.rules), false) AS has_other_rules
    FROM judging
    CROSS JOIN (SELECT project FROM changelog.cluster_versions UNION SELECT project FROM changelog.version_history WHERE cleared_at IS NULL) AS run
    LEFT JOIN changelog.judged_projects before USING (project)
    CROSS JOIN LATERAL (
        SELECT ARRAY(
            SELECT unnest(ARRAY['definitions ' || (SELECT definitions FROM changelog.schema_migrations), 'conclusions ' || p.rules_version, s.kind || ' ' || max(s.parser_version)])
            FROM changelog.projects p JOIN changelog.sources s ON s.project_id = p.id
            WHERE p.name = run.project
            GROUP BY p.id, s.kind
            ORDER BY 1
        ) AS rules
    ) AS now
) AS projects
WHERE is_stale OR (SELECT fleet_changed FROM judging);

ANALYZE judging, touched_projects;
