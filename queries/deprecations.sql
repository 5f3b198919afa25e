-- What is deprecated or removed on the way?
--
-- The changes of an upgrade that stand under Deprecation, or whose wording says that
-- something is deprecated, removed, renamed, no longer served or now off by default.
-- The lists of APIs and gates add the removals and the gates turned off that no note
-- names; evidence tells them apart. action_evidence says what flagged a required action.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- needs: apis
-- needs: feature-gates
-- example: changelogdb query deprecations --from 1.28.5 --to 1.31.4
SELECT release, action_required, kind, prs, sigs, text, action_evidence, evidence
FROM (
    SELECT
        way.version AS release, way.version_order, c.action_required, c.kind, c.prs, c.sigs, c.text, c.action_evidence,
        CASE WHEN way.prerelease_only THEN 'pre-release note' ELSE 'note' END AS evidence
    FROM changelog.changes_between(@project, @from, @to) AS way
    JOIN changelog.changes c ON c.id = way.change_id
    WHERE c.deprecates
    UNION ALL
    SELECT version, version_order, false, 'deprecation'::changelog.kind, '{}', sigs, text, NULL, evidence
    FROM changelog.list_removals
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND event_id = ANY (ARRAY(SELECT event_id FROM changelog.events_until(@project, @from, @to) WHERE is_new)) -- a join may run it for each row
) AS gone
ORDER BY action_required DESC, version_order, kind <> 'deprecation', prs, text COLLATE "C";

-- notice when empty: Silence is no all-clear.
SELECT 'That is no all-clear: a note may say it in words that are not understood. The question upgrade has every note on the way.';
