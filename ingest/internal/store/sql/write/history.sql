-- What decides which releases a release contains.

-- An undated release came after the lower releases of its minor, and before the higher ones. One of etcd's
-- .0s is dated only by its month, and must not seem to hold the patches that its elder got years later.
UPDATE changelog.versions v SET (earliest_date, latest_date) = (known.earliest_date, known.latest_date)
FROM (
    SELECT
        id,
        coalesce(released_on, max(released_on) OVER (PARTITION BY minor ORDER BY version_order)) AS earliest_date,
        coalesce(released_on, min(released_on) OVER (PARTITION BY minor ORDER BY version_order DESC)) AS latest_date
    FROM changelog.versions
    WHERE project_id = (SELECT project_id FROM run)
) AS known
WHERE v.id = known.id AND (v.earliest_date, v.latest_date) IS DISTINCT FROM (known.earliest_date, known.latest_date);

UPDATE changelog.projects SET history = changelog.default_history(name)
WHERE id = (SELECT project_id FROM run) AND NOT history_is_chosen AND history <> changelog.default_history(name);
