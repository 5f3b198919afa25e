CREATE OR REPLACE FUNCTION changelog.gate_lists(project text) RETURNS TABLE (source_id int, last_minor_order bigint, is_newest boolean)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT id, last_minor_order, row_number() OVER (ORDER BY last_minor_order DESC, name DESC) = 1
    FROM (
        SELECT s.id, s.name, max(changelog.version_order(g.minor)) AS last_minor_order
        FROM changelog.projects p
        JOIN changelog.sources s ON s.project_id = p.id
        JOIN changelog.source_gates g ON g.source_id = s.id
        WHERE p.name = project
        GROUP BY s.id
    ) AS lists;
END;

COMMENT ON FUNCTION changelog.gate_lists IS 'Internal: A project''s lists of feature gates, each with the last minor that it speaks of. The newest says which gates still exist.';
