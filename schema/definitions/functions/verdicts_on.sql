CREATE OR REPLACE FUNCTION changelog.verdicts_on(project text, from_release text, to_release text, names jsonb)
RETURNS TABLE (
    key text, severity text, event_id bigint, doubt text, replacement text, interim_replacement text, evidence text, lack text
)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH target AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, to_release)
    ), known AS MATERIALIZED (
        -- Thousands of manifests use the same few names, so each is looked up once.
        SELECT DISTINCT u.key, coalesce(u.value, '?') AS value, u.emulates,
            k.project_id, k.type, k.spelling, coalesce(closest.owner, '') AS owner,
            rank() OVER (PARTITION BY u.key ORDER BY k.spelling = '*', k.spelling LIKE '%*') AS choice
        FROM (SELECT DISTINCT key, type, name, owner, value, emulates FROM changelog.name_uses(names) WHERE name IS NOT NULL) AS u
        CROSS JOIN unnest(changelog.name_spellings(u.type, u.name) || '{*}') AS written
        JOIN changelog.known_names k ON (k.project_id, k.spelling, k.type) = ((SELECT project_id FROM target), written COLLATE "C", u.type)
        CROSS JOIN LATERAL (SELECT max(owner) AS owner FROM unnest(k.owners) AS owner WHERE starts_with(u.owner || ' ', owner || ' ')) AS closest
    ), possible AS MATERIALIZED (
        SELECT known.key, known.emulates, v.*
        FROM known JOIN changelog.name_verdicts v USING (project_id, spelling, type, owner)
        WHERE known.choice = 1 AND (v.value IS NULL OR v.value = known.value)
    ), passed AS MATERIALIZED (
        SELECT ARRAY(
            SELECT point
            FROM target
            CROSS JOIN (SELECT DISTINCT unnest(since_order || until_orders) FROM possible) AS points (point)
            LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (target.project_id, point)
            WHERE changelog.contains(target.history, target.version_order, target.latest_date, point, v.earliest_date)
        ) AS points
    ), reached AS MATERIALIZED (
        SELECT * FROM changelog.events_until(project, from_release, to_release) WHERE event_id = ANY (ARRAY(SELECT event_id FROM possible))
    )
    SELECT key, severity, event_id, doubt, replacement, interim_replacement, evidence, lack
    FROM possible v
    JOIN passed ON v.since_order = ANY (passed.points) AND NOT v.until_orders && passed.points
    LEFT JOIN reached USING (event_id)
    WHERE (event_id IS NULL OR reached.is_new = coalesce(v.is_new, reached.is_new))
        -- A program can emulate the last three minors. It then has their locks, defaults and APIs, but no gate that was removed.
        AND (v.emulates IS NULL OR NOT EXISTS (
            SELECT FROM changelog.name_events n, target, changelog.version_order(v.emulates) AS emulated, changelog.version_order('0.1') AS one_minor
            WHERE n.id = v.event_id AND n.first_order >= emulated + one_minor AND target.version_order < emulated + 4 * one_minor
                AND (n.type, n.event) <> ('feature-gate', 'removed')
        ));
END;

COMMENT ON FUNCTION changelog.verdicts_on IS 'Internal: The rows of name_verdicts that hold for some uses of names, between two releases.';
