-- What is deprecated or removed on the way?
--
-- The changes of an upgrade that stand under Deprecation, or whose wording says
-- that something is deprecated, removed, no longer served or now off by default.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- example: changelogdb query deprecations --from 1.28.5 --to 1.31.4
SELECT way.version AS release, c.action_required, c.kind, c.prs, c.sigs, c.text
FROM changelog.changes_between(@project, @from, @to) AS way
JOIN changelog.changes c ON c.id = way.change_id
WHERE c.deprecates
ORDER BY c.action_required DESC, way.version_order, c.kind <> 'deprecation', c.prs, c.text COLLATE "C";
