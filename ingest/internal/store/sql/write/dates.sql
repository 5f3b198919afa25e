-- A release is dated by a dates file, or else by its heading.
UPDATE changelog.versions v SET released_on = known.released_on
FROM (
    SELECT v.id, coalesce(d.released_on, v.heading_date) AS released_on
    FROM changelog.versions v LEFT JOIN changelog.release_dates d USING (project_id, version)
    WHERE project_id = (SELECT project_id FROM run)
) AS known
WHERE v.id = known.id AND v.released_on IS DISTINCT FROM known.released_on;
