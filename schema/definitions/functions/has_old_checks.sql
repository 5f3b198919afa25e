CREATE OR REPLACE FUNCTION changelog.has_old_checks(project text) RETURNS boolean
STABLE PARALLEL SAFE
RETURN EXISTS (
    SELECT FROM changelog.loads l
    WHERE l.project = has_old_checks.project AND l.source_ids <> '{}' AND NOT l.is_superseded AND l.finished_at < now() - interval '7 days'
);

COMMENT ON FUNCTION changelog.has_old_checks IS 'Internal: A quick test before source_checks. If it is false, no source of the project had its last good check over a week ago.';
