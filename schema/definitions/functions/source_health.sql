CREATE OR REPLACE FUNCTION changelog.source_health(project text)
RETURNS TABLE (kind text, is_empty boolean, trouble text, checked_at timestamptz, stalest_source text, empty_source text)
STABLE PARALLEL SAFE ROWS 10
BEGIN ATOMIC
    WITH checks AS MATERIALIZED (
        SELECT
            c.source_id, c.source, c.trouble, c.last_good_check_at, s.records, s.others,
            changelog.kind_listed_by(c.kind) AS kind, c.source_id IS NOT NULL AND changelog.holds_records(c.kind, s.records, s.others) AS holds_records
        FROM changelog.source_checks(project) AS c
        LEFT JOIN changelog.sources s ON s.id = c.source_id
        WHERE c.source_id IS NOT NULL OR c.kind <> 'labels-index' -- a mirror need not have one
    ), minors AS MATERIALIZED (
        -- The changelog that each minor's next patch would arrive in. It is no draft.
        SELECT DISTINCT ON (v.minor_order) v.minor, v.minor_order, v.source_id
        FROM changelog.versions v JOIN changelog.sources s ON s.id = v.source_id
        WHERE v.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = source_health.project) AND s.release IS NULL
        ORDER BY v.minor_order, v.version_order DESC
    ), growing AS (
        -- Without support dates, only the newest minor is known to go on.
        SELECT m.source_id
        FROM minors m
        JOIN checks c USING (source_id)
        LEFT JOIN changelog.support_dates d ON d.project = source_health.project AND d.cycle = m.minor
        WHERE CASE
            WHEN d.cycle IS NULL THEN m.minor_order = (SELECT max(minor_order) FROM minors)
            ELSE NOT d.life_ended AND (d.end_of_life < c.last_good_check_at) IS NOT TRUE
        END
    ), judged AS (
        SELECT
            c.*, k.ages_by,
            CASE
                WHEN c.source_id IS NULL OR k.ages_by = 'never' THEN false
                WHEN c.kind <> 'changelog' THEN true
                ELSE c.source_id IN (TABLE growing)
            END AS can_change,
            CASE k.ages_by WHEN 'newest' THEN -1 ELSE 1 END * coalesce(extract(epoch FROM c.last_good_check_at), 0) AS rank
        FROM checks c JOIN changelog.source_kinds k ON k.name = c.kind
    )
    SELECT
        j.kind,
        NOT bool_or(j.holds_records),
        (array_agg(j.trouble ORDER BY j.source COLLATE "C") FILTER (WHERE j.trouble IS NOT NULL))[1],
        CASE
            WHEN bool_or(j.can_change) THEN (array_agg(j.last_good_check_at ORDER BY j.rank) FILTER (WHERE j.can_change))[1]
            WHEN count(j.source_id) > 0 THEN now()
        END,
        (array_agg(j.source ORDER BY j.rank, j.source COLLATE "C") FILTER (WHERE j.can_change))[1],
        -- Upstream publishes "{}" for the labels of some releases.
        min(j.source COLLATE "C") FILTER (WHERE j.records + j.others = 0 AND j.kind <> 'changelog' AND j.ages_by <> 'newest')
    FROM judged j
    GROUP BY j.kind;
END;

COMMENT ON FUNCTION changelog.source_health IS 'Internal: Each kind of source that loads of a project have tried: whether it has no record, why a source of it last failed, when all of it was last known to be current, and any source of it that holds nothing at all.';
