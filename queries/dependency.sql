-- How did a Go module change, or which releases have at least some version of it?
--
-- With --module alone, every change to the module that the changelogs list.
--
-- With --at-least, one row for each minor: its first final release that has that version
-- or a later one, and the change that brought it. That is "inherited" if an
-- earlier release made it. With no release, the minor ends "below" the version,
-- or with the module "removed", or at a commit and so "unknown". Minors before the
-- first change to the module have no row.
--
-- With --release, one row, whose new_version is what that release has. Where no change
-- leads up to it, the next change tells: the module is then "unchanged" or "absent".
-- With --at-least as well, the change is "below" if the version falls short.
--
-- param: module module required: Its full path.
-- param: at-least semver: A version such as v0.23.0.
-- param: release release: Only what this release has.
-- example: changelogdb query dependency --module golang.org/x/net --at-least v0.23.0
WITH project AS (
    SELECT id, history FROM changelog.projects WHERE name = @project
), history AS MATERIALIZED (
    SELECT d.*, v.minor, v.version, v.version_order, v.released_on, v.earliest_date, v.base_version,
        changelog.semver_key(d.new_version) >= changelog.semver_key(@at_least) AS is_enough
    FROM changelog.dependency_changes d
    JOIN changelog.versions v ON v.id = d.version_id
    WHERE v.project_id = (SELECT id FROM project) AND d.module = @module
), in_effect AS MATERIALIZED (
    SELECT v.minor, v.version, v.version_order, v.released_on, last_change.*
    FROM project p
    JOIN changelog.versions v ON v.project_id = p.id
    CROSS JOIN LATERAL (
        SELECT h.version AS stated_in, h.change, h.old_version, h.new_version, h.is_enough
        FROM history h
        WHERE changelog.contains(p.history, v.version_order, v.latest_date, h.version_order, h.earliest_date)
        ORDER BY h.version_order DESC, h.position DESC -- a repeated section is the later word
        LIMIT 1
    ) AS last_change
    WHERE v.version_order >= (SELECT min(version_order) FROM history)
        AND (v.version = @release OR @release IS NULL AND @at_least IS NOT NULL AND NOT v.is_prerelease)
), by_minor AS (
    SELECT DISTINCT ON (minor) *
    FROM in_effect
    WHERE @release IS NULL
    ORDER BY minor, CASE WHEN is_enough THEN version_order END, version_order DESC
), contained AS (
    SELECT * FROM changelog.releases_in(@project, @release) WHERE @release IS NOT NULL
), next_change AS (
    -- It tells what came before it, as far back as releases list their modules.
    SELECT h.*
    FROM history h
    WHERE h.version_order > (SELECT max(version_order) FROM contained)
        AND (h.base_version IN (SELECT version FROM contained) OR EXISTS (SELECT FROM changelog.dependency_changes JOIN contained USING (version_id)))
    ORDER BY h.version_order, h.position
    LIMIT 1
), in_release AS (
    SELECT
        v.minor, v.version, v.released_on, e.old_version, coalesce(e.stated_in, n.version) AS stated_in,
        CASE WHEN e.change IS NULL THEN n.old_version ELSE e.new_version END AS new_version,
        CASE
            WHEN e.stated_in = v.version OR e.change = 'removed' THEN e.change
            WHEN e.change IS NOT NULL THEN 'inherited'
            WHEN n.change = 'added' THEN 'absent'
            WHEN n.change IS NOT NULL THEN 'unchanged'
            ELSE 'unknown'
        END AS change
    FROM changelog.versions v
    LEFT JOIN in_effect e USING (version_order)
    LEFT JOIN next_change n ON true
    WHERE v.project_id = (SELECT id FROM project) AND v.version = @release
)
SELECT minor, release, released_on, change, old_version, new_version, stated_in
FROM (
    SELECT minor, version AS release, released_on, change, old_version, new_version, version AS stated_in, version_order, position
    FROM history
    WHERE @at_least IS NULL AND @release IS NULL
    UNION ALL
    SELECT
        minor, CASE WHEN is_enough THEN version END, CASE WHEN is_enough THEN released_on END,
        CASE
            WHEN is_enough AND stated_in = version OR change = 'removed' THEN change
            WHEN is_enough THEN 'inherited'
            WHEN NOT is_enough THEN 'below'
            ELSE 'unknown'
        END,
        old_version, new_version, stated_in, version_order, 0
    FROM by_minor
    UNION ALL
    SELECT
        minor, version, released_on,
        CASE
            WHEN @at_least IS NULL OR new_version IS NULL OR changelog.semver_key(new_version) >= changelog.semver_key(@at_least) THEN change
            WHEN changelog.semver_key(new_version) IS NULL THEN 'unknown'
            ELSE 'below'
        END,
        old_version, new_version, stated_in, 0, 0
    FROM in_release
) AS answer
ORDER BY version_order, position;
