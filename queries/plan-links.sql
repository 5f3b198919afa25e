-- Where are these PRs?
--
-- The address of each, which need not be in the project's own repository. A number
-- that the project's notes use for PRs of two repositories has no row.
--
-- part of: plan
-- param: prs pr[] required: The numbers.
-- example: changelogdb query plan-links --prs 122815,127780
SELECT pr.number AS pr, min(changelog.pr_url(pr.repository, pr.number, pr.url)) AS url
FROM changelog.entry_prs pr
WHERE pr.number = ANY (@prs)
    AND (SELECT project_id FROM changelog.entries WHERE id = pr.entry_id) = (SELECT id FROM changelog.projects WHERE name = @project)
GROUP BY pr.number
HAVING count(DISTINCT pr.repository) = 1
ORDER BY pr.number;
