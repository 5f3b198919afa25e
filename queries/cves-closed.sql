-- Which CVEs does an upgrade close?
--
-- The CVEs that exposure lists for --from and not for --to, the highest score
-- first. fixed_in is the first release on the way that has the fix. One that is
-- "probably fixed" in --from is left out: the upgrade may not be what closes it.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- needs: advisories
-- example: changelogdb query cves-closed --from 1.28.5 --to 1.31
SELECT cve, fixed_in, rating, score, title AS text, evidence, url
FROM changelog.cves_closed(@project, @from, @to)
ORDER BY score DESC NULLS LAST, cve COLLATE "C";

-- notice: Many CVEs are in no changelog.
SELECT changelog.no_advisory_notice(@project);
