-- A number that one project's notes use for two PRs gets no address.
SELECT p.name, pr.number::text, min(address)
FROM changelog.entry_prs pr
JOIN changelog.entries e ON e.id = pr.entry_id
JOIN changelog.projects p ON p.id = e.project_id
CROSS JOIN changelog.pr_url(pr.repository, pr.number, pr.url) AS address
WHERE pr.number = ANY (@numbers::int[])
GROUP BY p.name, pr.number
HAVING count(DISTINCT pr.repository) = 1
