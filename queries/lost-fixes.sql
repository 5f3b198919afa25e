-- Which fixes would I lose by upgrading?
--
-- The changes that --from already has, that --to lacks, and that a later patch
-- of --to's minor brings back. A fix with no matching note in that minor is
-- usually there under other words, and is not listed.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- example: changelogdb query lost-fixes --from 1.29.10 --to 1.30.5
WITH newest AS (
    SELECT version FROM changelog.versions
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND minor = changelog.minor(@to)
    ORDER BY version_order DESC
    LIMIT 1
)
SELECT later.version AS back_in, c.kind, c.prs, c.text
FROM newest, changelog.changes_between(@project, @to, newest.version) AS later
JOIN changelog.changes c ON c.id = later.change_id
WHERE EXISTS (
    SELECT FROM changelog.listings
    WHERE change_id = c.id AND changelog.contains(changelog.version_order(@from), version_order)
)
ORDER BY later.version_order, c.prs, c.text COLLATE "C";
