CREATE OR REPLACE FUNCTION changelog.cves_by_minor(project text, only_minor text DEFAULT NULL)
RETURNS TABLE (cve text, minor text, minor_order bigint, status text, fixed_in text, rating text, score numeric, title text)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH minors AS MATERIALIZED (
        SELECT
            v.minor, min(v.minor_order) AS minor_order,
            (array_agg(v.version ORDER BY v.is_prerelease, v.version_order))[1] AS first,
            (array_agg(v.version ORDER BY v.version_order DESC))[1] AS newest
        FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id
        WHERE p.name = project AND (only_minor IS NULL OR v.minor = only_minor)
        GROUP BY v.minor
    ), fixes AS MATERIALIZED (
        SELECT f.cve, f.minor, f.fixed_in, f.version_order, f.rating, f.score, f.title
        FROM changelog.bi_cve_first_fixes f
        WHERE f.project = cves_by_minor.project
    ), cves AS (
        SELECT cve, min(rating) AS rating, min(score) AS score, min(title COLLATE "C") AS title, min(version_order) AS first_fix
        FROM (
            SELECT cve, rating, score, title, version_order FROM fixes
            UNION ALL
            SELECT a.id, a.rating, a.score, a.title, NULL
            FROM changelog.advisories a JOIN changelog.projects p ON p.id = a.project_id
            WHERE p.name = project
        ) AS signs
        GROUP BY cve
    ), unfixed AS MATERIALIZED (
        SELECT m.minor, o.cve
        FROM minors m, changelog.open_cves(project, m.newest) AS o
        WHERE o.status IN ('no fix in this minor', 'no fix yet', 'probably fixed')
    ), unjudged AS MATERIALIZED (
        SELECT m.minor, u.cve
        FROM minors m, changelog.unjudged_advisories(project, m.newest) AS u
        -- Most projects have no such advisory, and are spared the calls.
        WHERE EXISTS (SELECT FROM changelog.advisory_doubts d JOIN changelog.projects p ON p.id = d.project_id WHERE p.name = project)
    ), statuses AS (
        SELECT c.*, m.*, f.fixed_in AS version, CASE
            WHEN unfixed.cve IS NOT NULL THEN 'no fix'
            WHEN f.fixed_in IS NOT NULL THEN 'fixed'
            WHEN c.first_fix < m.minor_order THEN 'inherited'
            WHEN unjudged.cve IS NOT NULL THEN 'unknown'
            ELSE 'not affected'
        END AS status
        FROM cves c
        CROSS JOIN minors m
        LEFT JOIN fixes f USING (cve, minor)
        LEFT JOIN unfixed USING (cve, minor)
        LEFT JOIN unjudged USING (cve, minor)
    )
    SELECT cve, minor, minor_order, status, CASE status WHEN 'fixed' THEN version WHEN 'inherited' THEN first END, rating, score, title
    FROM statuses;
END;

COMMENT ON FUNCTION changelog.cves_by_minor IS 'Internal: The rows of bi_cve_minors for one project, or for one minor of it.';
