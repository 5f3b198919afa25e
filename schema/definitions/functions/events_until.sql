CREATE OR REPLACE FUNCTION changelog.events_until(project text, from_release text, to_release text) RETURNS TABLE (event_id bigint, is_new boolean)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH start AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, from_release)
    ), finish AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, changelog.resolve_release(project, to_release, 'to'))
    )
    SELECT n.id, CASE
        WHEN changelog.contains(start.history, start.version_order, start.latest_date, n.version_order, v.earliest_date) THEN false
        -- from_release may have the same change from another release, as a backport or as its original.
        ELSE NOT EXISTS (
            SELECT FROM changelog.entries twin
            WHERE twin.change_id = (SELECT change_id FROM changelog.entries WHERE id = n.entry_id)
                AND twin.version_id = ANY (ARRAY(SELECT version_id FROM changelog.releases_seen_from(project, from_release) WHERE is_contained))
        )
    END
    FROM start, finish, changelog.name_events n
    LEFT JOIN changelog.versions v ON v.project_id = (SELECT project_id FROM start) AND v.version_order = n.version_order
    WHERE n.project_id = (SELECT project_id FROM start)
        AND changelog.contains(finish.history, finish.version_order, finish.latest_date, n.first_order, v.earliest_date);
END;

COMMENT ON FUNCTION changelog.events_until IS 'Internal: The events that to_release contains. One is new if from_release contains neither it nor the change that it comes from.';
