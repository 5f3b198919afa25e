-- The entries that the project is about to have, in an order that does not depend on their history.
WITH entries AS (
    SELECT e.id, e.change_id, e.version_id, e.source_id, pr.number, pr.repository, e.identity,
        e.linked_by, e.text, e.wording AS stored_wording, e.introduced_in AS stored_blame, e.action_required AS stored_action
    FROM changelog.entries e
    LEFT JOIN changelog.entry_prs pr ON pr.entry_id = e.id AND pr.position = 1
    WHERE e.project_id = (SELECT project_id FROM run) AND NOT EXISTS (SELECT FROM outgoing WHERE entry_id = e.id)
    UNION ALL
    SELECT entry_id, change_id, i.version_id, i.source_id, i.pr_numbers[1], i.pr_repositories[1], i.identity,
        NULL, s.text, NULL, NULL, NULL
    FROM incoming i JOIN staged_entries s USING (note_no)
), releases AS (
    SELECT id, version_order, is_patch, is_prerelease, dense_rank() OVER (ORDER BY minor_order) AS minor_rank
    FROM changelog.versions
    WHERE project_id = (SELECT project_id FROM run)
)
SELECT
    e.id,
    coalesce(e.change_id, 0) AS change_id,
    -- A note with no release has its source for one. The sign keeps the two kinds of id apart.
    coalesce(e.version_id, -e.source_id) AS release,
    coalesce(v.minor_rank, 0) AS minor,
    coalesce(v.is_patch, false) AS is_patch,
    coalesce(NOT v.is_patch AND NOT v.is_prerelease, false) AS is_dot_zero,
    coalesce(e.number, 0) AS number,
    coalesce(e.repository, '') AS repository,
    coalesce(encode(CASE WHEN c.entry_id IS NULL THEN e.stored_wording ELSE c.wording END, 'base64'), '') AS wording_key,
    e.text,
    CASE WHEN c.entry_id IS NULL THEN e.stored_blame ELSE c.introduced_in END IS NOT NULL AS blames,
    coalesce(c.action_required, e.stored_action) AS instructs,
    coalesce(e.linked_by, '') AS linked_by
FROM entries e
LEFT JOIN concluded c ON c.entry_id = e.id
LEFT JOIN releases v ON v.id = e.version_id
ORDER BY v.version_order, e.identity
