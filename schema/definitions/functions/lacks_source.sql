CREATE OR REPLACE FUNCTION changelog.lacks_source(project text, kind text) RETURNS boolean
STABLE PARALLEL SAFE
RETURN EXISTS (SELECT FROM changelog.projects WHERE name = project AND kind = ANY (published_sources)) AND NOT EXISTS (
    SELECT FROM changelog.sources s JOIN changelog.projects p ON p.id = s.project_id WHERE p.name = project AND s.kind = lacks_source.kind
);

COMMENT ON FUNCTION changelog.lacks_source IS 'Internal: Whether the project publishes this kind of source, and none is loaded.';
