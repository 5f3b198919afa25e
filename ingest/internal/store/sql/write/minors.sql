-- Brings stored_minors into line with the loaded releases, and with those that any source names. It follows remove_sources.sql, since a source names some itself.

CREATE TEMP TABLE current_minors (LIKE changelog.stored_minors) ON COMMIT DROP;

WITH loaded AS (
    SELECT v.* FROM changelog.versions v JOIN run USING (project_id)
), ours AS (
    SELECT p.* FROM changelog.projects p JOIN run ON run.project_id = p.id
), left_out AS (
    SELECT * FROM changelog.left_out_releases((SELECT name FROM ours))
), unloaded AS (
    SELECT newest_release AS version FROM changelog.support_dates WHERE project = (SELECT name FROM ours)
    UNION SELECT version FROM changelog.release_dates JOIN run USING (project_id)
    UNION SELECT unnest(fixed_in) FROM changelog.advisories JOIN run USING (project_id)
    UNION SELECT version FROM left_out
    UNION SELECT base_version FROM loaded
    EXCEPT SELECT unnest(ARRAY[version, alias]) FROM loaded
), loaded_minors AS (
    SELECT DISTINCT ON (minor)
        minor, minor_order, version AS newest, is_prerelease OR is_yanked AS is_unfit,
        min(released_on) FILTER (WHERE NOT is_patch AND NOT is_prerelease) OVER (PARTITION BY minor) AS released_on
    FROM loaded
    ORDER BY minor, is_prerelease, is_yanked, version_order DESC
), unloaded_minors AS (
    SELECT changelog.minor(version) AS minor, array_agg(version ORDER BY changelog.semver_key(version) DESC NULLS LAST, version) AS versions
    FROM unloaded
    WHERE version NOT LIKE '%-%'
    GROUP BY 1
)
INSERT INTO current_minors
SELECT
    (SELECT id FROM ours), minor, coalesce(l.minor_order, changelog.version_order(minor)), l.released_on, l.newest,
    CASE
        WHEN l.is_unfit OR changelog.semver_key(u.versions[1]) > changelog.semver_key(l.newest) THEN coalesce(u.versions[1], l.newest)
        ELSE coalesce(l.newest, u.versions[1])
    END,
    coalesce(u.versions, '{}'), (SELECT min(tag) FROM left_out WHERE left_out.minor = u.minor)
FROM loaded_minors l FULL JOIN unloaded_minors u USING (minor);

SELECT changelog.replace_rows('changelog.stored_minors', 'current_minors', 'project_id = (SELECT project_id FROM run)');
