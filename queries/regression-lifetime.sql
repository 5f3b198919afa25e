-- How long did each regression last?
--
-- One row for each confirmed regression that blames a version, longest first. The days run from
-- the earliest release that its notes blame (a bare minor's .0) to the first final release from
-- there on with the fix. 0 days means that the fix came no later than the release.
--
-- needs: labels
-- param: sig sig: Only changes of this SIG.
-- param: introduced-in minor: Only those that are blamed on this minor.
-- example: changelogdb query regression-lifetime --introduced-in 1.30
WITH releases AS MATERIALIZED (
    SELECT version, version_order, released_on, is_prerelease
    FROM changelog.versions WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
)
SELECT
    c.introduced_version, blamed.released_on AS introduced_on, fix.version AS fixed_in, fix.released_on AS fixed_on,
    CASE WHEN fix.released_on < blamed.released_on THEN 0 ELSE fix.released_on - blamed.released_on END AS days,
    c.prs, c.sigs, c.text
FROM changelog.change_details c
LEFT JOIN releases blamed ON blamed.version = c.introduced_version
LEFT JOIN LATERAL (
    SELECT r.version, r.released_on
    FROM releases r
    -- What a pre-release lists ships with its final release.
    WHERE r.version IN (SELECT unnest(ARRAY[listed, split_part(listed, '-', 1)]) FROM unnest(c.versions) AS listed)
        AND NOT r.is_prerelease AND r.version_order >= coalesce(blamed.version_order, changelog.version_order(c.introduced_version))
    ORDER BY r.released_on, r.version_order
    LIMIT 1
) AS fix ON true
WHERE c.project = @project AND c.is_regression AND c.introduced_version IS NOT NULL
    AND (@sig IS NULL OR @sig = ANY (c.sigs))
    AND (@introduced_in IS NULL OR c.introduced_minor = @introduced_in)
ORDER BY days DESC NULLS LAST, c.last_order DESC NULLS LAST, c.prs, c.text COLLATE "C";

-- notice: Many notes blame no version.
SELECT format('%s of %s confirmed regressions blame no version, and are left out. So is any that is not yet fixed.', count(*) - count(introduced_in), count(*))
FROM changelog.change_details
WHERE project = @project AND is_regression AND (@sig IS NULL OR @sig = ANY (sigs));

-- notice: Days need dates.
SELECT 'No release has a date, so no lifetime is known. Load them with --dates.'
WHERE NOT EXISTS (
    SELECT FROM changelog.versions WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND released_on IS NOT NULL
);
