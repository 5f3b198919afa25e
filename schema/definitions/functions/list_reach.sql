CREATE OR REPLACE FUNCTION changelog.list_reach(project text, kind text) RETURNS bigint
STABLE PARALLEL SAFE
RETURN (
    SELECT max(changelog.version_order(minor))
    FROM (
        SELECT DISTINCT said.minor
        FROM changelog.projects p
        JOIN changelog.sources s ON s.project_id = p.id
        JOIN changelog.source_names said ON said.source_id = s.id
        WHERE p.name = project AND s.kind = list_reach.kind
    ) AS minors
);

COMMENT ON FUNCTION changelog.list_reach IS 'Internal: The minor_order of the last minor that a project''s sources of one kind speak of, or NULL.';
