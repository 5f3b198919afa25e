-- Which changes did one person make?
--
-- One row for each change, newest first. The role is author for the original PR,
-- and backport for a change that someone else made first.
--
-- param: login text required: The GitHub login, in any letter case.
-- example: changelogdb query author --login danwinship
SELECT
    CASE WHEN lower(ltrim(@login, '@') COLLATE "C") = ANY (original_author_ids) THEN 'author' ELSE 'backport' END AS role,
    kind, versions, prs, sigs, text
FROM changelog.changes
WHERE id = ANY (ARRAY(
    SELECT e.change_id
    FROM changelog.entry_authors a
    CROSS JOIN LATERAL (SELECT change_id, project_id FROM changelog.entries WHERE id = a.entry_id OFFSET 0) AS e -- by its key, not by a scan
    WHERE a.author_id = lower(ltrim(@login, '@') COLLATE "C") AND e.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
))
ORDER BY last_order DESC NULLS LAST, prs DESC, text COLLATE "C";

-- notice when empty: Many changelogs credit no one.
SELECT format('No loaded note credits %s.', @login);
