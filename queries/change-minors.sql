-- Which patch of each minor has a change?
--
-- One row for each minor, from the lowest that lists the change to the highest
-- that is loaded, with its first release that has it: a final one, if any does.
-- That release has it "listed" in its own notes, or "inherited" from an earlier
-- one. "pre-release only" is inherited from no final release: most such changes
-- shipped, and some were reverted. "not listed" has no release: the minor lacks the
-- change, or has it under other words. Changes are numbered as change does it.
--
-- part of: web
-- param: pr pr: The original PR, or any backport.
-- param: text text: The text of one of its notes, or at least its first 100 characters.
-- example: changelogdb query change-minors --pr 122815
WITH releases AS (
    SELECT
        change, c.id AS change_id, v.id AS version_id, v.minor, v.minor_order, v.version, v.version_order, v.released_on, v.is_prerelease,
        bool_or(listing.id = v.id) AS lists_it,
        bool_or(is_contained) AS has_it,
        bool_or(is_contained AND NOT listing.is_prerelease) AS has_it_from_a_final
    FROM changelog.changes_called(@project, @pr, @text) AS chosen
    JOIN changelog.changes c ON c.id = chosen.change_id
    JOIN changelog.entries e ON e.change_id = c.id
    JOIN changelog.versions listing ON listing.id = e.version_id
    JOIN changelog.projects p ON p.id = listing.project_id
    JOIN changelog.versions v ON v.project_id = p.id AND v.version_order >= c.first_order
    CROSS JOIN changelog.contains(p.history, v.version_order, v.latest_date, listing.version_order, listing.earliest_date) AS is_contained
    GROUP BY change, c.id, v.id
), firsts AS (
    SELECT DISTINCT ON (change, minor_order) *
    FROM releases
    ORDER BY change, minor_order, has_it DESC, is_prerelease, version_order
)
SELECT
    change, minor,
    CASE WHEN has_it THEN version END AS release,
    CASE WHEN has_it THEN released_on END AS released_on,
    ARRAY(
        SELECT DISTINCT number FROM changelog.entries e JOIN changelog.entry_prs ON entry_id = e.id
        WHERE e.change_id = f.change_id AND e.version_id = f.version_id ORDER BY number
    ) AS prs,
    CASE
        WHEN lists_it THEN 'listed'
        WHEN has_it_from_a_final OR has_it AND NOT (SELECT changelog.repeats_prereleases(@project)) THEN 'inherited'
        WHEN has_it THEN 'pre-release only'
        ELSE 'not listed'
    END AS status
FROM firsts f
ORDER BY change, minor_order;
