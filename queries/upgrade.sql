-- What do I get by upgrading?
--
-- Each change that --to contains and --from does not, once: first what requires
-- action, then what deprecates or removes, then API changes, then the rest.
-- Where release is a pre-release, no final release on the way lists the change
-- (prerelease_only); most such changes did ship. Run lost-fixes as well.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- param: sig sig: Only changes of this SIG.
-- param: kind kind: Only changes of this kind.
-- param: component component: Only changes that name this component, such as kubelet.
-- param: action-required flag: Only changes that require action.
-- example: changelogdb query upgrade --from 1.28.5 --to 1.31.4 --action-required
SELECT
    CASE WHEN c.action_required THEN 'action required' WHEN c.deprecates THEN 'deprecates or removes' END AS attention,
    c.kind, way.version AS release, way.prerelease_only, c.prs, c.sigs, c.text
FROM changelog.changes_between(@project, @from, @to) AS way
JOIN changelog.changes c ON c.id = way.change_id
WHERE (@sig IS NULL OR @sig = ANY (c.sigs))
    AND (@kind IS NULL OR c.kind = @kind)
    AND (c.action_required OR NOT @action_required)
    AND (@component IS NULL OR c.id IN (
        SELECT e.change_id FROM changelog.mentions m JOIN changelog.entries e ON e.id = m.entry_id
        WHERE m.type = 'component' AND m.name = @component
    ))
ORDER BY
    CASE WHEN c.action_required THEN 1 WHEN c.deprecates THEN 2 WHEN c.kind = 'api-change' THEN 3 WHEN c.kind = 'known-issue' THEN 4 ELSE 5 END,
    way.version_order, c.kind, c.prs, c.text COLLATE "C";
