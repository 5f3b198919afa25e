-- The entries that the project is about to have, in an order that does not depend on their history.
SELECT
    e.id, coalesce(e.change_id, 0), coalesce(v.version_order, -e.source_id), coalesce(v.minor_order + 1, 0),
    coalesce(v.is_patch, false), coalesce(NOT v.is_patch AND NOT v.is_prerelease, false),
    coalesce(e.number, 0), coalesce(e.repository, ''), coalesce(encode(e.wording, 'base64'), '')
FROM (
    SELECT e.id, e.change_id, e.version_id, e.source_id, pr.number, pr.repository, e.wording, e.identity
    FROM changelog.entries e
    LEFT JOIN changelog.entry_prs pr ON pr.entry_id = e.id AND pr.position = 1
    WHERE e.project_id = (SELECT project_id FROM run)
        AND NOT EXISTS (SELECT FROM plan WHERE entry_id = e.id AND action IN ('updated', 'removed'))
    UNION ALL
    SELECT entry_id, change_id, r.version_id, r.source_id, pr_numbers[1], pr_repositories[1], wording, identity
    FROM incoming JOIN staged_releases r USING (release)
) AS e
LEFT JOIN changelog.versions v ON v.id = e.version_id
ORDER BY v.version_order, e.identity
