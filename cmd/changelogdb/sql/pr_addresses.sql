-- A number that one project's notes use for PRs of two repositories gets no address.
SELECT p.name, pr.number::text, 'https://github.com/' || min(pr.repository) || '/pull/' || pr.number
FROM changelog.entry_prs pr
JOIN changelog.entries e ON e.id = pr.entry_id
JOIN changelog.projects p ON p.id = e.project_id
WHERE pr.number = ANY (@numbers::int[])
GROUP BY p.name, pr.number
HAVING count(DISTINCT pr.repository) = 1
