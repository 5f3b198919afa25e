-- What do I get by upgrading?
--
-- Each change that --to contains and --from does not, once: first what requires
-- action, then what deprecates or removes, then API changes, then the rest.
-- Where release is a pre-release, no final release on the way lists the change
-- (prerelease_only); most such changes did ship. A notice says if fixes are lost.
--
-- action_evidence says what flagged a change as requiring action: a heading, a
-- mark of a breaking change, its text, or a label.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- param: sig sig[]: Only changes of these SIGs.
-- param: kind kind[]: Only changes of these kinds. Security includes any that is tagged so or names a CVE.
-- param: component component[]: Only changes that name one of these components, such as kubelet.
-- param: action-required flag: Only changes that require action.
-- param: text text: Only changes that say this, as search finds them.
-- needs: labels when @action_required OR @sig IS NOT NULL OR @kind IS NOT NULL
-- example: changelogdb query upgrade --from 1.28.5 --to 1.31.4 --action-required
SELECT
    CASE WHEN c.action_required THEN 'action required' WHEN c.deprecates THEN 'deprecates or removes' END AS attention,
    c.kind, way.version AS release, way.prerelease_only, c.prs, c.sigs,
    -- A reworded backport may bundle two fixes, so such a change is shown in the words of this release.
    CASE WHEN (SELECT bool_or(linked_by = 'similar-wording') FROM changelog.entries WHERE change_id = c.id) THEN (
        SELECT e.text FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id
        WHERE e.change_id = c.id AND v.version_order = way.version_order
        ORDER BY e.line_offset
        LIMIT 1
    ) ELSE c.text END AS text,
    c.action_evidence
FROM changelog.changes_between(@project, @from, @to) AS way
JOIN changelog.changes c ON c.id = way.change_id
WHERE (@sig IS NULL OR c.sigs && @sig)
    AND (@kind IS NULL OR c.kind = ANY (@kind) OR c.is_security AND 'security' = ANY (@kind))
    AND (c.action_required OR NOT @action_required)
    AND (@component IS NULL OR c.id IN (
        SELECT e.change_id FROM changelog.mentions m JOIN changelog.entries e ON e.id = m.entry_id
        WHERE m.type = 'component' AND m.name = ANY (@component) AND e.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    ))
    AND (@text IS NULL OR c.id IN (SELECT change_id FROM changelog.changes_saying(@project, @text)))
ORDER BY
    CASE WHEN c.action_required THEN 1 WHEN c.deprecates THEN 2 WHEN c.kind = 'api-change' THEN 3 WHEN c.kind = 'known-issue' THEN 4 ELSE 5 END,
    way.version_order, c.kind, c.prs, c.text COLLATE "C";

-- gap marks: A project that never marks a note has no required action, whatever it breaks.
SELECT 'No loaded note of this project is marked as breaking or requiring action, so none can be found. Leave out --action-required, and read them all.'
WHERE @action_required AND @from <> @to
    AND NOT EXISTS (SELECT FROM changelog.changes WHERE action_required AND project_id = (SELECT id FROM changelog.projects WHERE name = @project));

-- notice: An upgrade to an early patch can take fixes away, which no row shows.
SELECT concat(
    'This upgrade loses ', count(*), CASE count(*) WHEN 1 THEN ' fix' ELSE ' fixes' END, ' that ', @from, ' has',
    ', and reopens ' || string_agg(DISTINCT cve, ', ' ORDER BY cve),
    '. See: changelogdb query lost-fixes ', @from, ' ', @to, ' --project ', @project)
FROM changelog.lost_fixes(@project, @from, @to)
HAVING count(*) > 0;

-- notice: A higher release may be the older one.
SELECT changelog.late_patch_notice(@project, @from, @to);

-- notice: Nothing says whether the later minors got these too, so none is left out.
SELECT format('Changes on the way that only patches of minors before %s list, and that may not concern %s: %s.', changelog.minor(@from), @to, count(*))
FROM changelog.changes_between(@project, @from, @to)
WHERE (SELECT history FROM changelog.projects WHERE name = @project) = 'linear'
    AND version_order < (SELECT version_order FROM changelog.loaded_release(@project, @from)) AND changelog.minor(version) <> changelog.minor(@from)
HAVING count(*) > 0;

-- notice: Where no labels are published, many a required action has no mark.
SELECT concat(
    'Changes on the way that have no mark of a required action, but remove or change something, or are known issues: ', count(*),
    '. See: changelogdb plan --project ', @project, ' --from ', @from, ' --to ', @to)
FROM changelog.changes_between(@project, @from, @to) AS way
JOIN changelog.changes c ON c.id = way.change_id
WHERE @action_required AND (SELECT 'labels' <> ALL (published_sources) FROM changelog.projects WHERE name = @project) AND NOT c.action_required
    AND (c.deprecates OR c.kind = 'known-issue' OR EXISTS (SELECT FROM changelog.entries WHERE change_id = c.id AND traits && '{changes-behaviour,changes-default}'))
HAVING count(*) > 0;

-- notice: A filter cannot judge a change that has no SIG.
SELECT format('Changes on the way that have no SIG, and so are left out: %s; requiring action among them: %s.',
    count(*), count(*) FILTER (WHERE c.action_required))
FROM changelog.changes_between(@project, @from, @to) AS way
JOIN changelog.changes c ON c.id = way.change_id
WHERE @sig IS NOT NULL AND c.sigs = '{}' AND (c.action_required OR NOT @action_required)
HAVING count(*) > 0;

-- notice: A CVE may have an advisory and no note.
SELECT concat('Not every security fix has a note. See also: changelogdb query cves-closed ', @from, ' ', @to,
    ' --project ', @project)
WHERE 'security' = ANY (@kind);

-- notice when empty: An empty filter is no all-clear.
SELECT CASE
    WHEN @from = @to THEN format('Both ends are %s.', @to)
    WHEN count(*) = 0 THEN 'The loaded notes list no change on the way.'
    ELSE format('No change passes the filters, but a note may lack its mark. Changes on the way: %s; deprecations and removals among them: %s.',
        count(*), count(*) FILTER (WHERE c.deprecates))
END
FROM changelog.changes_between(@project, @from, @to) AS way
JOIN changelog.changes c ON c.id = way.change_id;
