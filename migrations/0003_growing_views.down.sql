CREATE OR REPLACE VIEW changelog.bi_releases AS
SELECT
    p.name AS project, v.version, v.minor, v.version_order, v.minor_order, v.released_on, v.is_patch, v.is_prerelease,
    listed.changes, listed.regressions, listed.actions_required,
    (SELECT count(DISTINCT cve) FROM changelog.cve_fixes f WHERE (f.project, f.version) = (p.name, v.version)) AS cves,
    (SELECT count(*) FROM changelog.dependency_changes WHERE version_id = v.id) AS dependency_changes
FROM changelog.versions v
JOIN changelog.projects p ON p.id = v.project_id
CROSS JOIN LATERAL (
    SELECT
        count(*) AS changes,
        count(*) FILTER (WHERE c.regression_evidence IN ('label', 'text')) AS regressions,
        count(*) FILTER (WHERE c.action_required) AS actions_required
    FROM changelog.changes c
    WHERE c.id IN (SELECT change_id FROM changelog.entries WHERE version_id = v.id)
) AS listed;

CALL changelog.replace_view_column('entry_details', 'is_regression', $$coalesce(c.regression_evidence IN ('label', 'text'), false)$$);
CALL changelog.replace_view_column('change_details', 'is_regression', $$coalesce(c.regression_evidence IN ('label', 'text'), false)$$);
CALL changelog.replace_view_column('bi_changes', 'is_regression', $$coalesce(c.regression_evidence IN ('label', 'text'), false)$$);

ALTER TABLE changelog.changes DROP is_regression;
CREATE INDEX changes_confirmed_regressions ON changelog.changes (project_id) WHERE regression_evidence IN ('label', 'text');

CREATE OR REPLACE FUNCTION changelog.listed_between(project text, from_release text, to_release text) RETURNS SETOF changelog.listings
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT * FROM changelog.listings l
    WHERE l.project = listed_between.project
        AND (from_release IS NULL OR l.version_order >= changelog.version_order(from_release))
        AND (to_release IS NULL OR l.version_order <= changelog.version_order(to_release));
END;

DROP PROCEDURE changelog.drop_view_column, changelog.replace_view_column, changelog.add_view_column, changelog.comment_view_columns;
DROP FUNCTION changelog.view_dependents, changelog.view_column_number, changelog.view_parts;
