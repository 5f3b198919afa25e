CREATE OR REPLACE FUNCTION changelog.has_open_failures(project text) RETURNS boolean
STABLE PARALLEL SAFE
RETURN EXISTS (
    SELECT FROM changelog.load_failures f JOIN changelog.loads failed ON failed.id = f.load_id
    WHERE failed.project = has_open_failures.project AND NOT EXISTS (
        SELECT FROM changelog.loads later JOIN changelog.sources s ON s.id = ANY (later.source_ids)
        WHERE later.project = failed.project AND later.id > failed.id AND later.source_ids <> '{}' AND NOT later.is_superseded
            AND (s.kind, s.name) = (f.kind, f.source)
    )
);

COMMENT ON FUNCTION changelog.has_open_failures IS 'Internal: A quick test before source_checks. If it is false, no source of the project is in trouble.';
