CREATE OR REPLACE FUNCTION changelog.no_advisory_notice(project text) RETURNS text
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'None of the advisories that are loaded is about this project, so CVEs that no note names are missing. '
        || 'If its Go module is not its GitHub address, load them with --module.'
    FROM changelog.projects p
    WHERE p.name = project
        AND NOT EXISTS (SELECT FROM changelog.advisory_ranges r WHERE r.project_id = p.id AND r.evidence = 'record')
        AND EXISTS (SELECT FROM changelog.sources s WHERE s.project_id = p.id AND s.kind = 'advisories' AND s.records + s.others > 0);
END;

COMMENT ON FUNCTION changelog.no_advisory_notice IS 'Internal: The notice for a project of which real advisories say nothing, or NULL.';
