-- Which fixes would I lose by upgrading?
--
-- First the CVEs that --from has a fix for, and that are open again in --to. One
-- with no note of its own has the kind cve.
--
-- Then the changes that --from already has, that --to lacks, and that a later patch
-- of --to's minor brings back. A fix with no matching note in that minor is
-- usually there under other words, and is not listed. In a linear history, any
-- higher release may bring it back.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- needs: advisories
-- example: changelogdb query lost-fixes --from 1.29.10 --to 1.30.5
SELECT back_in, kind, prs, text, cve, rating, score
FROM changelog.lost_fixes(@project, @from, @to)
ORDER BY cve IS NULL, changelog.semver_key(back_in), back_in COLLATE "C", cve COLLATE "C", prs, text COLLATE "C";

-- notice: A higher release may be the older one.
SELECT changelog.late_patch_notice(@project, @from, @to);

-- notice: Many CVEs are in no changelog.
SELECT changelog.no_advisory_notice(@project);

-- notice when empty: The newest release of a minor always seems to lose no change.
SELECT format('That is no all-clear: apart from CVEs, a fix shows as lost only if a loaded release after %s brings it back.', @to);

-- gap newer-release, stale: Only a later patch shows that a fix is lost.
SELECT gap, message FROM changelog.patch_gaps(@project, @to);
