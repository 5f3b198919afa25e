-- What is the story of one proposal?
--
-- First the proposal itself. Then, oldest first: the stages that it names, what happened
-- to its feature gates, and its changes, each under the minor that it was made for.
-- A change is here if its note or its PR links to the proposal, or if it names one of the gates.
--
-- needs: labels
-- param: number kep required: The number of the proposal.
-- example: changelogdb query kep --number 753
WITH proposal AS (
    SELECT * FROM changelog.keps WHERE project = @project AND number = @number
), gates AS (
    SELECT unnest(feature_gates) AS name FROM proposal
), tied AS (
    SELECT id AS change_id, true AS is_linked FROM changelog.changes
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND keps <> '{}' AND @number = ANY (keps)
    UNION ALL
    SELECT e.change_id, false
    FROM changelog.mentions m JOIN changelog.entries e ON e.id = m.entry_id
    WHERE m.type = 'feature-gate' AND m.name = ANY (ARRAY(TABLE gates)) AND e.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
), story AS (
    SELECT
        1 AS rank, 'proposal' AS topic, NULL AS minor, NULL::date AS released_on, status AS event, NULL AS name,
        'proposal' AS evidence, '{}'::int[] AS prs, array_remove(ARRAY[owning_sig], NULL) AS sigs, title AS text
    FROM proposal
    UNION ALL
    SELECT 2, 'stage', minor, released_on, stage, NULL, CASE WHEN is_reached THEN 'proposal' ELSE 'only a plan' END, '{}', '{}', NULL
    FROM changelog.kep_milestones WHERE project = @project AND number = @number
    UNION ALL
    SELECT 3, 'gate', minor, released_on, event, name, evidence, prs, '{}', text
    FROM changelog.event_details
    WHERE project = @project AND type = 'feature-gate' AND name = ANY (ARRAY(TABLE gates))
        AND lower(name) = ANY (ARRAY(SELECT lower(name) FROM gates)) -- for the index
    UNION ALL
    SELECT
        4, 'change', coalesce(developed_in, changelog.minor(versions[1])), shipped_on, kind::text, NULL,
        CASE WHEN is_linked THEN 'link' ELSE 'names a gate' END, prs, sigs, text
    FROM (SELECT change_id, bool_or(is_linked) AS is_linked FROM tied GROUP BY change_id) AS once
    JOIN changelog.changes c ON c.id = once.change_id
)
SELECT topic, minor, released_on, event, name, evidence, prs, sigs, text
FROM story
ORDER BY rank > 1, changelog.version_order(minor), rank, name COLLATE "C", changelog.event_order(event), event COLLATE "C", prs, text COLLATE "C";

-- notice: The stages and the gates come from the list of proposals.
SELECT CASE
    WHEN EXISTS (SELECT FROM changelog.keps WHERE project = @project) THEN format('The list of proposals has no number %s.', @number)
    ELSE 'No proposals are loaded, so stages and gates are missing. Load them with --keps.'
END
WHERE NOT EXISTS (SELECT FROM changelog.keps WHERE project = @project AND number = @number);

-- notice: Only links and names tie a change to a proposal.
SELECT 'Work that neither links to the proposal nor names one of its gates is missing.';
