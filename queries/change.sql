-- What is known about one change?
--
-- One row for each of its notes, lowest release first. Give --pr, or --text for a
-- note that names no PR. One PR can have made several changes, which the first
-- column numbers. is_main marks the note whose words the other questions show.
--
-- A regression's evidence is label if one of labelled_prs has kind/regression,
-- text if the notes with says_regression say so, and heading if it is only a bug.
--
-- part of: web
-- param: pr pr: The original PR, or any backport.
-- param: text text: The text of one of its notes, or at least its first 100 characters.
-- example: changelogdb query change --pr 122815
SELECT
    change, d.version AS release, d.released_on, d.entry_id = c.entry_id AS is_main, d.linked_by,
    d.kind, d.action_required, d.deprecates, d.is_security,
    c.regression_evidence, e.fixes_regression AS says_regression, d.introduced_in,
    ARRAY(
        SELECT number FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id AND 'regression' = ANY (l.kinds) ORDER BY position
    ) AS labelled_prs,
    d.prs,
    ARRAY(
        SELECT changelog.pr_url(repository, number, url)
        FROM changelog.entry_prs WHERE entry_id = e.id ORDER BY position
    ) AS pr_urls,
    d.authors, d.sigs,
    ARRAY(
        SELECT m.name
        FROM changelog.mentions m
        LEFT JOIN changelog.known_names k ON (k.project_id, k.spelling, k.type) = (e.project_id, lower(m.name), m.type)
        WHERE m.entry_id = e.id AND m.type NOT IN ('component', 'cve', 'kep')
            -- A load leaves typing errors and misnomers out of the known names. Just after a migration, there are none yet.
            AND (k.spelling IS NOT NULL OR NOT EXISTS (SELECT FROM changelog.known_names WHERE project_id = e.project_id))
        ORDER BY m.name
    ) AS names,
    ARRAY(SELECT name FROM changelog.mentions WHERE entry_id = e.id AND type = 'cve' ORDER BY name) AS cves,
    d.kep_urls, d.source, d.line, d.section, d.markdown, d.text, c.keps
FROM changelog.changes_called(@project, @pr, @text) AS chosen
JOIN changelog.changes c ON c.id = chosen.change_id
JOIN changelog.entries e ON e.change_id = c.id
CROSS JOIN LATERAL (SELECT * FROM changelog.entry_details WHERE entry_id = e.id OFFSET 0) AS d -- by its key, not by a scan
ORDER BY change, d.version_order, d.line, d.text COLLATE "C";
