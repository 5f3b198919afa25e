-- A release is dated by a dates file, or else by its heading, or else by the day on which GitHub published it.
WITH redated AS (
    UPDATE changelog.versions v SET released_on = known.released_on
    FROM (
        SELECT
            v.id,
            CASE WHEN d.is_fallback THEN coalesce(v.heading_date, d.released_on) ELSE coalesce(d.released_on, v.heading_date) END AS released_on
        FROM changelog.versions v LEFT JOIN changelog.release_dates d USING (project_id, version)
        WHERE project_id = (SELECT project_id FROM run)
    ) AS known
    WHERE v.id = known.id AND v.released_on IS DISTINCT FROM known.released_on
    RETURNING version
), news AS (
    TABLE redated
    UNION SELECT version FROM added_releases
    UNION SELECT version FROM staged_releases WHERE gone
)
-- A final release ships what it lists, and what its pre-releases do. New entries come later, and touch their own changes.
INSERT INTO touched_changes (change_id)
SELECT DISTINCT change_id
FROM changelog.entries
WHERE version_id = ANY (ARRAY(
    SELECT id FROM changelog.versions
    WHERE project_id = (SELECT project_id FROM run) AND (version IN (TABLE news) OR split_part(version, '-', 1) IN (TABLE news))
));
