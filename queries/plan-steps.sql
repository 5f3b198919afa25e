-- Which patch of each minor should an upgrade land on?
--
-- One row for each minor after that of --from, up to that of --to: its newest
-- loaded release that is final and not yanked, and at the end --to itself. Within
-- one minor there is one row. Step 0 is --from. skipped_minors counts those before a
-- step of which no final release is loaded, and changes all that it brings.
--
-- part of: plan
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- param: on date default=today: The day for which to give the support status.
-- param: vendor vendor: Who runs the control plane, if the release does not show it.
-- example: changelogdb query plan-steps --from 1.27.8 --to 1.32
WITH releases AS (
    SELECT * FROM changelog.versions WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
), start AS (
    SELECT * FROM releases WHERE version = @from
), goal AS (
    SELECT * FROM releases WHERE version = @to
), on_the_way AS (
    SELECT DISTINCT ON (minor_order) *
    FROM releases
    WHERE minor_order > (SELECT minor_order FROM start) AND minor_order < (SELECT minor_order FROM goal)
        AND NOT is_prerelease AND NOT is_yanked
    ORDER BY minor_order, version_order DESC
), landings AS (
    SELECT *, lag(version) OVER (ORDER BY version_order) AS start
    FROM (TABLE start UNION ALL TABLE on_the_way UNION ALL TABLE goal) AS each_one
)
SELECT
    row_number() OVER (ORDER BY l.version_order) - 1 AS step, l.minor, l.version AS release, l.released_on,
    s.newest_release, coalesce(s.status, 'unknown') AS status, s.end_of_active_support, s.end_of_life,
    -- The minors of a major are numbered without gaps.
    greatest(number - lag(number) OVER (PARTITION BY split_part(l.minor, '.', 1) ORDER BY l.version_order) - 1, 0) AS skipped_minors,
    (SELECT history FROM changelog.projects WHERE name = @project) AS history,
    (SELECT count(*) FROM changelog.changes_between(@project, l.start, l.version) WHERE l.start IS NOT NULL) AS changes
FROM landings l
CROSS JOIN LATERAL CAST(split_part(l.minor, '.', 2) AS bigint) AS number
LEFT JOIN changelog.vendor_support_on(@project, @vendor, @on) AS s USING (minor)
ORDER BY step;

-- notice: A minor that is skipped takes its removals and required actions with it.
WITH minors AS (
    SELECT DISTINCT minor_order, split_part(minor, '.', 1) AS major, split_part(minor, '.', 2)::bigint AS number
    FROM changelog.versions
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND (NOT is_prerelease OR version IN (@from, @to))
        AND version_order BETWEEN (SELECT version_order FROM changelog.loaded_release(@project, @from))
            AND (SELECT version_order FROM changelog.loaded_release(@project, @to))
), gaps AS (
    SELECT minor_order, major, number + 1 AS first, lead(number) OVER (PARTITION BY major ORDER BY number) - 1 AS last FROM minors
)
SELECT 'No release of ' || string_agg(concat(major, '.', first, CASE WHEN last > first THEN concat(' to ', major, '.', last) END), ', ' ORDER BY minor_order)
    || ' is loaded. If there was one, the plan lacks its step and all its notes.'
FROM gaps
WHERE last >= first;

-- notice: Most of a minor's notes are those of its first release.
SELECT 'The notes of ' || string_agg('v' || minor || '.0', ', ' ORDER BY minor_order) || ' are not loaded, so the plan lacks most of what they changed.'
FROM (
    SELECT minor, minor_order
    FROM changelog.versions
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND minor_order > (SELECT version_order FROM changelog.loaded_release(@project, @from))
        AND version_order <= (SELECT version_order FROM changelog.loaded_release(@project, @to))
    GROUP BY minor, minor_order
    HAVING bool_and(is_patch)
) AS headless;

-- notice: Without dates, no landing can be called supported.
SELECT concat('No support dates', ' of ' || upper(@vendor), ' are loaded for ', minor, '. Load them with --support.')
FROM changelog.vendor_support_on(@project, @vendor, @on)
WHERE minor = changelog.minor(@to) AND status = 'unknown';

-- gap newer-release, stale: A minor on the way may have a newer patch to land on.
SELECT gap, message
FROM changelog.support_on(@project, @on), changelog.patch_gaps(@project, newest_loaded)
WHERE minor <> changelog.minor(@to) AND newest_loaded IS NOT NULL
    AND minor_order > (SELECT version_order FROM changelog.loaded_release(@project, @from))
    AND minor_order < (SELECT version_order FROM changelog.loaded_release(@project, @to))
ORDER BY minor_order;
