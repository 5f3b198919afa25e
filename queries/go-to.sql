-- What is the smallest upgrade that clears my CVEs?
--
-- For each minor from yours on, the lowest release with no CVE that a later loaded patch
-- fixes, or with none of --id. It is never a yanked one, nor a pre-release. closes and
-- stays_open divide the CVEs of your release. brings_in has those that yours lacks, and
-- new_regressions counts the same of regressions.
--
-- param: release release required: The release you run.
-- param: id text[]: Clear only these CVEs, by any of their ids.
-- param: vendor vendor: Whose support dates count, if the release does not show it.
-- param: on date default=today: The day for which to give the support status.
-- needs: advisories
-- example: changelogdb query go-to --release 1.31.4
WITH asked AS MATERIALIZED (
    SELECT array_agg(cve) AS cves, coalesce(bool_and(is_known), true) AS are_known FROM changelog.cves_called(@project, @id)
), starts AS MATERIALIZED (
    SELECT DISTINCT ON (v.minor_order) v.minor, v.minor_order, v.version
    FROM changelog.loaded_release(@project, @release) AS mine
    JOIN changelog.versions v ON v.project_id = mine.project_id AND v.version_order >= mine.version_order
    ORDER BY v.minor_order, v.version_order
), landings AS MATERIALIZED (
    SELECT minor, minor_order, changelog.lowest_clear_release(@project, version, cves) AS release FROM starts, asked WHERE are_known
), findings AS MATERIALIZED (
    SELECT
        release, ARRAY(SELECT cve FROM changelog.open_cves(@project, release) ORDER BY cve COLLATE "C") AS cves,
        ARRAY(SELECT change_id FROM changelog.open_regressions(@project, release)) AS regressions
    FROM (SELECT release FROM landings WHERE release IS NOT NULL UNION SELECT @release) AS releases
)
SELECT
    minor, release, s.status AS support, s.end_of_life,
    ARRAY(SELECT cve FROM unnest(mine.cves) AS cve WHERE cve <> ALL (its.cves)) AS closes,
    ARRAY(SELECT cve FROM unnest(mine.cves) AS cve WHERE cve = ANY (its.cves)) AS stays_open,
    ARRAY(SELECT cve FROM unnest(its.cves) AS cve WHERE cve <> ALL (mine.cves)) AS brings_in,
    (SELECT count(*) FROM unnest(its.regressions) AS id WHERE id <> ALL (mine.regressions)) AS new_regressions
FROM landings l
JOIN findings its USING (release)
CROSS JOIN (SELECT cves, regressions FROM findings WHERE release = @release) AS mine
LEFT JOIN changelog.vendor_support_on(@project, @vendor, @on) AS s USING (minor)
ORDER BY l.minor_order;

-- notice: Every release is clear of a mistyped id, so none is offered.
SELECT format('--id %s matches no CVE that is loaded, so no release can be called clear of it.', id)
FROM changelog.cves_called(@project, @id)
WHERE NOT is_known;

-- notice when empty: No rows must not read as "nothing to do".
SELECT 'No loaded release from yours on is clear of all these.'
WHERE NOT EXISTS (SELECT FROM changelog.cves_called(@project, @id) WHERE NOT is_known);

-- notice: Without records, the answer lacks nearly half of the CVEs.
SELECT changelog.no_advisory_notice(@project);

-- gap newer-release, stale: A patch that is not loaded may fix a CVE of the release that is offered.
SELECT gap, message FROM changelog.patch_gaps(@project, @release);

-- gap ranges: What cannot be judged is in neither closes nor stays_open.
SELECT 'These advisories cannot be judged, and may stay open: ' || string_agg(a.cve, ', ' ORDER BY a.cve COLLATE "C") || '.'
FROM changelog.unjudged_advisories(@project, @release) AS a
WHERE @id IS NULL OR a.cve IN (SELECT cve FROM changelog.cves_called(@project, @id))
HAVING count(*) > 0;
