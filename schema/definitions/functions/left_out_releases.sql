CREATE OR REPLACE FUNCTION changelog.left_out_releases(project text)
RETURNS TABLE (version text, minor text, tag text, source text)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT release.key, changelog.minor(release.key), release.value, s.name
    FROM changelog.projects p
    JOIN changelog.sources s ON s.project_id = p.id
    CROSS JOIN jsonb_each_text(s.left_out) AS release
    WHERE p.name = project AND s.left_out <> '{}' AND NOT EXISTS (SELECT FROM changelog.versions v WHERE v.project_id = p.id AND v.version = release.key);
END;

COMMENT ON FUNCTION changelog.left_out_releases IS 'Internal: The releases on GitHub that go on from the loaded ones, but under another tag prefix, and so are not loaded.';
