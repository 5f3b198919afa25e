CREATE OR REPLACE FUNCTION changelog.release_findings(project text, release text)
RETURNS TABLE (
    type text, status text, fixed_in text, cve text, rating text, score numeric, introduced_in text, prs int[],
    text text, evidence text, affected text, url text, ids text[]
)
STABLE PARALLEL SAFE ROWS 40
BEGIN ATOMIC
    SELECT
        'cve', o.status, o.fixed_in, o.cve, o.rating, o.score, NULL, coalesce(c.prs, '{}'), o.title,
        o.evidence, o.affected, o.url, o.cve || coalesce(a.aliases, '{}')
    FROM changelog.open_cves(project, release) AS o
    LEFT JOIN changelog.changes c ON c.id = o.change_id
    LEFT JOIN changelog.advisories a ON a.project_id = (SELECT id FROM changelog.projects WHERE name = project) AND a.id = o.cve
    UNION ALL
    SELECT
        'regression', r.status, r.fixed_in, NULL, NULL, NULL, r.introduced_in, r.prs,
        -- A backport may bundle two fixes, so the words are those of the release to go to.
        e.text, r.evidence, NULL, changelog.pr_url(pr.repository, pr.number, pr.url), r.prs::text[]
    FROM changelog.open_regressions(project, release) AS r
    JOIN changelog.entries e ON e.id = r.entry_id
    LEFT JOIN changelog.entry_prs pr ON pr.entry_id = e.id AND pr.position = 1;
END;

COMMENT ON FUNCTION changelog.release_findings IS 'Internal: The open CVEs and regressions of a release, as exposure and findings list them. ids are what each is known by.';
