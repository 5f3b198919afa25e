-- Who made the most changes?
--
-- A change counts once, for the authors of its original PR. Backports count for no one.
--
-- param: sig sig[]: Only changes of these SIGs.
-- param: from release: Only changes listed in this release or a higher one.
-- param: to upper-release: Only changes listed in this release or a lower one.
-- example: changelogdb query authors --sig network --from 1.30
SELECT a.login, count(*) AS changes, count(*) FILTER (WHERE c.is_regression) AS regressions_fixed
FROM changelog.changes c
CROSS JOIN unnest(c.original_author_ids) AS author_id
JOIN changelog.authors a ON a.id = author_id
WHERE c.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    AND (@sig IS NULL OR c.sigs && @sig)
    AND (coalesce(@from, @to) IS NULL OR c.id IN (SELECT change_id FROM changelog.listed_between(@project, @from, @to)))
GROUP BY a.login
ORDER BY changes DESC, lower(a.login);

-- notice when empty: Many changelogs credit no one.
SELECT 'No note that was asked about credits an author.';
