-- What is deprecated or removed on the way?
--
-- The changes of an upgrade that stand under Deprecation, or whose wording says that
-- something is deprecated, removed, renamed, no longer served or now off by default.
-- The lists of APIs and gates add the removals and the gates turned off that no note
-- names; evidence tells them apart. action_evidence says what flagged a required action.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- example: changelogdb query deprecations --from 1.28.5 --to 1.31.4
WITH events AS MATERIALIZED (
    SELECT n.*
    FROM changelog.events_until(@project, @from, @to) AS way
    JOIN changelog.name_events n ON n.id = way.event_id
    WHERE way.is_new AND n.event IN ('removed', 'default-off')
), only_listed AS (
    SELECT * FROM events listed
    WHERE entry_id IS NULL AND NOT EXISTS (
        SELECT FROM events noted
        WHERE (noted.name, noted.event, noted.version) = (listed.name, listed.event, listed.version)
            AND noted.kind IS NULL AND noted.entry_id IS NOT NULL
    )
)
SELECT release, action_required, kind, prs, sigs, text, action_evidence, evidence
FROM (
    SELECT
        way.version AS release, way.version_order, c.action_required, c.kind, c.prs, c.sigs, c.text, c.action_evidence,
        CASE WHEN way.prerelease_only THEN 'pre-release note' ELSE 'note' END AS evidence
    FROM changelog.changes_between(@project, @from, @to) AS way
    JOIN changelog.changes c ON c.id = way.change_id
    WHERE c.deprecates
    UNION ALL
    SELECT
        version, version_order, false, 'deprecation'::changelog.kind, '{}', sigs,
        concat(
            name, ' ' || string_agg(kind, ', ' ORDER BY kind),
            CASE WHEN event = 'default-off' THEN ' is off by default.' WHEN count(kind) > 1 THEN ' are no longer served.' ELSE ' is no longer served.' END,
            ' Use ' || replacement || '.'
        ) COLLATE "default",
        NULL, evidence
    FROM only_listed
    GROUP BY version, version_order, name, event, replacement, sigs, evidence
) AS gone
ORDER BY action_required DESC, version_order, kind <> 'deprecation', prs, text COLLATE "C";

-- notice: The notes name fewer than half of the APIs that are removed.
SELECT 'No list of APIs is loaded, and notes do not name every API that is removed. Load one with --apis.'
WHERE @project = 'kubernetes/kubernetes' AND NOT EXISTS (
    SELECT FROM changelog.sources s JOIN changelog.projects p ON p.id = s.project_id WHERE p.name = @project AND s.kind = 'apis'
);

-- notice when empty: Silence is no all-clear.
SELECT 'That is no all-clear: a note may say it in words that are not understood. The question upgrade has every note on the way.';
