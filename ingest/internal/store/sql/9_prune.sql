-- Removes what nothing refers to any more, so that the rows do not depend on what was loaded before.

DELETE FROM changelog.versions WHERE id IN (SELECT version_id FROM staged_releases WHERE gone);
DELETE FROM changelog.sources WHERE id IN (TABLE forgotten_sources);
DELETE FROM changelog.projects p USING run
WHERE p.id = run.project_id AND NOT EXISTS (SELECT FROM changelog.sources WHERE project_id = p.id);

DELETE FROM changelog.pull_requests p
WHERE (number, repository) IN (TABLE touched_prs)
    AND NOT EXISTS (SELECT FROM changelog.entry_prs WHERE (number, repository) = (p.number, p.repository));
DELETE FROM changelog.sigs WHERE slug NOT IN (SELECT DISTINCT sig FROM changelog.entry_sigs);
DELETE FROM changelog.authors a WHERE NOT EXISTS (SELECT FROM changelog.entry_authors WHERE author_id = a.id);

UPDATE changelog.authors a SET login = usual.written_as
FROM (
    SELECT DISTINCT ON (author_id) author_id, written_as
    FROM changelog.entry_authors
    GROUP BY author_id, written_as
    ORDER BY author_id, count(*) DESC, written_as
) AS usual
WHERE a.id = usual.author_id AND a.login <> usual.written_as;
