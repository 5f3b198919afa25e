-- Which patch of each minor fixes a CVE?
--
-- One row for each CVE and minor, newest CVE first. The evidence is a block about
-- the CVE in that release, the Fixed Versions list of a block elsewhere, or only
-- a note that names it. A minor that branched after the fix has no row.
--
-- param: id text: Only this CVE.
-- param: minor minor: Only this minor.
-- example: changelogdb query cves --id CVE-2024-5321
SELECT cve, minor, version AS fixed_in, released_on, evidence, rating, score, title AS text
FROM (
    SELECT DISTINCT ON (cve, minor) *
    FROM changelog.bi_cve_releases
    WHERE project = @project
        AND (@id IS NULL OR cve IN (upper(@id), 'CVE-' || @id))
        AND (@minor IS NULL OR minor = @minor)
    ORDER BY cve, minor, evidence = 'note', version LIKE '%-%', version_order
) AS first_fixes
ORDER BY split_part(cve, '-', 2) DESC, split_part(cve, '-', 3)::int DESC, version_order;
