-- Carries out the plan, and notes what it touches.

ANALYZE regrouped;

INSERT INTO changelog.entry_revisions (load_id, entry_id, action, project, version, pr, kind, section, text, markdown, new_text)
SELECT (SELECT load_id FROM run), e.id, plan.action, p.name, r.version, pr.number, e.kind, e.section, e.text, e.markdown, new.text
FROM plan
JOIN staged_releases r USING (release)
JOIN changelog.entries e ON e.id = plan.entry_id
JOIN changelog.projects p ON p.id = e.project_id
LEFT JOIN changelog.entry_prs pr ON pr.entry_id = e.id AND pr.position = 1
LEFT JOIN staged_entries new ON (new.release, new.position) = (plan.release, plan.position)
WHERE plan.action IN ('updated', 'removed');

INSERT INTO touched_changes (change_id)
SELECT change_id FROM plan WHERE action IN ('updated', 'removed')
UNION SELECT change_id FROM regrouped
UNION SELECT e.change_id FROM regrouped JOIN changelog.entries e ON e.id = entry_id;

INSERT INTO touched_prs (number, repository)
SELECT pr.number, pr.repository FROM changelog.entry_prs pr JOIN plan USING (entry_id) WHERE action IN ('updated', 'removed');

DELETE FROM changelog.entries WHERE id IN (SELECT entry_id FROM plan WHERE action = 'removed');
DELETE FROM changelog.entry_prs WHERE entry_id IN (SELECT entry_id FROM plan WHERE action = 'updated');
DELETE FROM changelog.entry_authors WHERE entry_id IN (SELECT entry_id FROM plan WHERE action = 'updated');
DELETE FROM changelog.entry_sigs WHERE entry_id IN (SELECT entry_id FROM plan WHERE action = 'updated');
DELETE FROM changelog.mentions WHERE entry_id IN (SELECT entry_id FROM plan WHERE action = 'updated');

UPDATE changelog.entries e SET line_offset = s.line_offset
FROM plan JOIN staged_entries s USING (release, position)
WHERE e.id = plan.entry_id AND plan.action = 'moved';

UPDATE changelog.entries e
SET (line_offset, action_required, deprecates, fixes_regression, kind, introduced_in, go_version, identity, wording, fingerprint, text, section, markdown)
    = (i.line_offset, i.action_required, i.deprecates, i.fixes_regression, i.kind, i.introduced_in, i.go_version, i.identity, i.wording, i.fingerprint, i.text, i.section, i.markdown)
FROM plan JOIN staged_entries i USING (release, position)
WHERE e.id = plan.entry_id AND plan.action = 'updated';

UPDATE changelog.entries e SET change_id = regrouped.change_id FROM regrouped WHERE e.id = regrouped.entry_id;

INSERT INTO changelog.entries (
    id, change_id, project_id, version_id, source_id, line_offset, action_required, deprecates, fixes_regression,
    kind, introduced_in, go_version, identity, wording, fingerprint, text, section, markdown
)
SELECT
    entry_id, regrouped.change_id, (SELECT project_id FROM run), r.version_id, CASE WHEN r.version IS NULL THEN r.source_id END,
    line_offset, action_required, deprecates, fixes_regression,
    kind, introduced_in, go_version, identity, wording, fingerprint, text, section, markdown
FROM plan
JOIN staged_entries USING (release, position)
JOIN regrouped USING (entry_id)
JOIN staged_releases r USING (release)
WHERE action = 'added';

UPDATE changelog.loads
SET added_entry_ids = (SELECT int8range(min(entry_id), max(entry_id), '[]') FROM plan WHERE action = 'added' HAVING count(*) > 0)
WHERE id = (SELECT load_id FROM run);

INSERT INTO changelog.pull_requests (number, repository)
SELECT unnest(pr_numbers), unnest(pr_repositories) FROM incoming
EXCEPT SELECT number, repository FROM changelog.pull_requests
ORDER BY 1, 2;

INSERT INTO changelog.entry_prs (entry_id, position, number, repository)
SELECT entry_id, generate_subscripts(pr_numbers, 1), unnest(pr_numbers), unnest(pr_repositories) FROM incoming;

INSERT INTO changelog.authors (id, login)
SELECT lower(login), min(login) FROM (SELECT DISTINCT unnest(authors) AS login FROM incoming) AS named GROUP BY 1
ON CONFLICT DO NOTHING;

INSERT INTO changelog.entry_authors (entry_id, position, author_id, written_as)
SELECT entry_id, generate_subscripts(authors, 1), lower(unnest(authors)), unnest(authors) FROM incoming;

INSERT INTO changelog.sigs (slug) SELECT DISTINCT unnest(sigs) FROM incoming ON CONFLICT DO NOTHING;

INSERT INTO changelog.entry_sigs (entry_id, sig, source) SELECT entry_id, unnest(sigs), sig_source FROM incoming;

INSERT INTO changelog.mentions (entry_id, type, name) SELECT entry_id, unnest(mention_types), unnest(mention_names) FROM incoming;
