CREATE OR REPLACE FUNCTION changelog.source_notice(project text, kind text) RETURNS text
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT CASE
        -- Most of Kubernetes' regressions are known only from labels. Other projects publish none.
        WHEN source_notice.kind = 'labels' AND changelog.lacks_source(project, 'labels')
        THEN 'No labels are loaded, so most regressions are missing. Load them with --labels.'
        -- Nearly half of the CVEs are in no changelog.
        WHEN source_notice.kind = 'advisories' AND NOT EXISTS (SELECT FROM changelog.advisory_ranges r WHERE r.project_id = p.id AND r.evidence = 'record')
        THEN CASE
            WHEN EXISTS (SELECT FROM changelog.sources s WHERE s.project_id = p.id AND s.kind = 'advisories')
            THEN 'None of the advisories that are loaded is about this project, so CVEs that no note names are missing. If its Go module is not its GitHub address, load them with --module.'
            ELSE 'No advisories are loaded, so CVEs that no note names are missing. Load them with --advisories.'
        END
    END
    FROM changelog.projects p
    WHERE p.name = project;
END;

COMMENT ON FUNCTION changelog.source_notice IS 'Internal: The notice for a project that lacks its labels or its advisories, or NULL.';
