-- How did a Go module change, or which releases have at least some version of it?
--
-- Without --at-least, every change to the module that the changelogs list.
--
-- With it, one row for each minor: its first final release that has that version
-- or a later one, and the change that brought it. That is "inherited" if an
-- earlier release made it. With no release, the minor ends "below" the version,
-- or with the module "removed", or at a commit and so "unknown". Minors before the
-- first change to the module have no row.
--
-- param: module module required: Its full path.
-- param: at-least semver: A version such as v0.23.0.
-- example: changelogdb query dependency --module golang.org/x/net --at-least v0.23.0
WITH history AS MATERIALIZED (
    SELECT *, changelog.semver_key(new_version) >= changelog.semver_key(@at_least) AS is_enough
    FROM changelog.dependency_details
    WHERE project = @project AND module = @module
), in_effect AS (
    SELECT DISTINCT ON (v.version_order)
        v.minor, v.version, v.version_order, v.released_on, h.version AS changed_in, h.change, h.old_version, h.new_version, h.is_enough
    FROM changelog.versions v
    JOIN history h ON changelog.contains(v.version_order, h.version_order)
    WHERE v.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND NOT v.is_prerelease AND @at_least IS NOT NULL
    ORDER BY v.version_order, h.version_order DESC, h.position DESC -- a repeated section is the later word
), by_minor AS (
    SELECT DISTINCT ON (minor) *
    FROM in_effect
    ORDER BY minor, CASE WHEN is_enough THEN version_order END, version_order DESC
)
SELECT minor, release, released_on, change, old_version, new_version
FROM (
    SELECT minor, version AS release, released_on, change, old_version, new_version, version_order, position
    FROM history
    WHERE @at_least IS NULL
    UNION ALL
    SELECT
        minor, CASE WHEN is_enough THEN version END, CASE WHEN is_enough THEN released_on END,
        CASE
            WHEN is_enough AND changed_in = version OR change = 'removed' THEN change
            WHEN is_enough THEN 'inherited'
            WHEN NOT is_enough THEN 'below'
            ELSE 'unknown'
        END,
        old_version, new_version, version_order, 0
    FROM by_minor
) AS answer
ORDER BY version_order, position;
