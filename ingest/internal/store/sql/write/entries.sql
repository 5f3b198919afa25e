-- Carries out the plan, and notes what it touches.

ANALYZE regrouped (entry_id, change_id);

-- Nothing is lost: what an entry said is kept, apart by who changed it.
WITH earlier AS (
    SELECT
        (SELECT load_id FROM run) AS load_id, e.id AS entry_id, o.action, p.name AS project, v.version, pr.number AS pr,
        e.kind, e.section, e.text, e.markdown, new.text AS new_text, o.by_parser,
        (e.kind::text, e.section, e.text, e.markdown) IS DISTINCT FROM (new.kind, new.section, new.text, new.markdown) AS differs
    FROM outgoing o
    LEFT JOIN staged_entries new USING (note_no)
    JOIN changelog.entries e ON e.id = o.entry_id
    JOIN changelog.projects p ON p.id = e.project_id
    LEFT JOIN changelog.versions v ON v.id = e.version_id
    LEFT JOIN changelog.entry_prs pr ON pr.entry_id = e.id AND pr.position = 1
), revised AS (
    INSERT INTO changelog.entry_revisions (load_id, entry_id, action, project, version, pr, kind, section, text, markdown, new_text)
    SELECT load_id, entry_id, action, project, version, pr, kind, section, text, markdown, new_text FROM earlier WHERE NOT by_parser
)
INSERT INTO changelog.entry_rereadings (load_id, entry_id, action, project, version, pr, kind, section, text, markdown, new_text)
SELECT load_id, entry_id, action, project, version, pr, kind, section, text, markdown, new_text FROM earlier WHERE by_parser AND differs;

INSERT INTO touched_changes (change_id)
SELECT change_id FROM outgoing
UNION SELECT change_id FROM regrouped
UNION SELECT e.change_id FROM regrouped JOIN changelog.entries e ON e.id = entry_id;

WITH gone AS (DELETE FROM changelog.entry_prs WHERE entry_id IN (SELECT entry_id FROM outgoing) RETURNING number, repository)
INSERT INTO touched_prs TABLE gone;

CREATE TEMP TABLE touched_authors ON COMMIT DROP AS
WITH gone AS (DELETE FROM changelog.entry_authors WHERE entry_id IN (SELECT entry_id FROM outgoing) RETURNING author_id)
TABLE gone UNION SELECT lower(unnest(authors)) FROM incoming;

DELETE FROM changelog.entry_sigs WHERE entry_id IN (SELECT entry_id FROM outgoing);

DELETE FROM changelog.entries WHERE id IN (SELECT entry_id FROM outgoing WHERE action = 'removed');

UPDATE changelog.entries e SET line_offset = s.line_offset
FROM plan JOIN staged_entries s USING (note_no)
WHERE e.id = plan.entry_id AND plan.action = 'moved';

UPDATE changelog.entries e
SET (version_id, line_offset, kind, identity, fingerprint, text, section, markdown, marks)
    = (i.version_id, s.line_offset, s.kind, s.identity, s.fingerprint, s.text, s.section, s.markdown, s.marks)
FROM incoming i JOIN staged_entries s USING (note_no)
WHERE e.id = i.entry_id AND i.action = 'updated';

UPDATE changelog.entries e SET (change_id, linked_by) = (r.change_id, r.linked_by) FROM regrouped r WHERE e.id = r.entry_id;

INSERT INTO changelog.entries (
    project_id, version_id, source_id, change_id, linked_by,
    line_offset, kind, identity, fingerprint, text, section, markdown, marks,
    id, action_required, action_evidence, deprecates, fixes_regression, introduced_in, go_version, wording, cited_cves, bumped_modules, names, traits
)
SELECT
    (SELECT project_id FROM run), i.version_id, i.source_id, regrouped.change_id, regrouped.linked_by,
    s.line_offset, s.kind, s.identity, s.fingerprint, s.text, s.section, s.markdown, s.marks,
    concluded.*
FROM incoming i
JOIN concluded USING (entry_id)
JOIN regrouped USING (entry_id)
JOIN staged_entries s USING (note_no)
WHERE action = 'added';

UPDATE changelog.loads
SET added_entry_ids = (
    SELECT int8range(min(entry_id), max(entry_id), '[]') FROM incoming WHERE action = 'added' AND NOT by_parser HAVING count(*) > 0
)
WHERE id = (SELECT load_id FROM run);

INSERT INTO changelog.pull_requests (number, repository)
SELECT * FROM (SELECT DISTINCT unnest(pr_numbers) AS number, unnest(pr_repositories) AS repository FROM incoming) AS named
WHERE NOT EXISTS (SELECT FROM changelog.pull_requests WHERE (number, repository) = (named.number, named.repository))
ORDER BY 1, 2;

INSERT INTO changelog.entry_prs (entry_id, position, number, repository, url)
SELECT entry_id, generate_subscripts(pr_numbers, 1), unnest(pr_numbers), unnest(pr_repositories), nullif(unnest(pr_urls), '') FROM incoming;

-- prune.sql spells their logins.
INSERT INTO changelog.authors (id, login) SELECT author_id, author_id FROM touched_authors ON CONFLICT DO NOTHING;

INSERT INTO changelog.entry_authors (entry_id, position, author_id, written_as)
SELECT entry_id, generate_subscripts(authors, 1), lower(unnest(authors)), unnest(authors) FROM incoming;

INSERT INTO changelog.sigs (slug) SELECT DISTINCT unnest(sigs) FROM incoming ON CONFLICT DO NOTHING;

INSERT INTO changelog.entry_sigs (entry_id, sig, source) SELECT entry_id, unnest(sigs), sig_source FROM incoming;
