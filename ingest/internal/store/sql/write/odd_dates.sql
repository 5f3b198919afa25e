-- The final releases that are dated before a lower one of their minor, in the minors that this run wrote to.
SELECT s.name AS source, v.line, format(
    '%s is dated %s, but a lower release of %s is dated %s, so one of them is likely a slip; --dates can correct it',
    v.version, v.released_on, v.minor, v.latest_so_far
) AS message
FROM (
    SELECT
        source_id, line, version, version_order, minor, released_on,
        max(released_on) OVER (PARTITION BY minor ORDER BY version_order) AS latest_so_far,
        bool_or(xmin = pg_current_xact_id()::xid) OVER (PARTITION BY minor) AS is_written
    FROM changelog.versions
    WHERE project_id = (SELECT project_id FROM run) AND NOT is_prerelease
) AS v
JOIN changelog.sources s ON s.id = v.source_id
WHERE v.is_written AND v.released_on < v.latest_so_far
ORDER BY v.version_order
