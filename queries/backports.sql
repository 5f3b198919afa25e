-- Which releases have this change?
--
-- One row for each release that lists it, with the PRs and the wording there.
--
-- param: pr pr required: The number of the original PR or of any backport.
-- example: changelogdb query backports --pr 122815
SELECT version AS release, released_on, prs, authors, text
FROM changelog.entry_details
WHERE project = @project AND change_id IN (
    SELECT e.change_id FROM changelog.entry_prs JOIN changelog.entries e ON e.id = entry_id WHERE number = @pr
)
ORDER BY version_order, prs, text COLLATE "C";
