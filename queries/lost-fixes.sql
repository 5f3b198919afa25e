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
-- example: changelogdb query lost-fixes --from 1.29.10 --to 1.30.5
SELECT back_in, kind, prs, text, cve, rating, score
FROM changelog.lost_fixes(@project, @from, @to)
ORDER BY cve IS NULL, changelog.version_order(back_in), back_in COLLATE "C", cve COLLATE "C", prs, text COLLATE "C";

-- notice: A late patch of an old minor is in no release that came before it, whether or not its fixes are known to come back.
SELECT format('%s came out before %s, and may lack its newest fixes. Changes that only %2$s contains: %3$s.', @to, @from, count(*))
FROM changelog.changes_between(@project, @to, @from) WITH ORDINALITY -- not inlined, and so not planned unless it is needed
WHERE (SELECT history FROM changelog.projects WHERE name = @project) = 'linear'
HAVING count(*) > 0;

-- notice: Many CVEs are in no changelog.
SELECT 'No advisories are loaded for this project, so reopened CVEs that no note names are missing. Load them with --advisories.'
FROM changelog.projects p
WHERE p.name = @project AND NOT EXISTS (SELECT FROM changelog.advisory_ranges WHERE project_id = p.id AND evidence = 'record');

-- notice when empty: The newest release of a minor always seems to lose no change.
SELECT format('That is no all-clear: apart from CVEs, a fix shows as lost only if a loaded release after %s brings it back.', @to);
