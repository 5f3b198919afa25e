WITH saved AS (
    INSERT INTO changelog.sources AS s (project_id, kind, name, release, held, warnings, sha256, parser_version, url, etag, load_id)
    SELECT project_id, $1, $2, nullif($3, ''), $4, $5, $6, $7, nullif($8, ''), nullif($9, ''), load_id FROM run
    ON CONFLICT (project_id, kind, name, release) DO UPDATE
    SET held = excluded.held, warnings = excluded.warnings, sha256 = excluded.sha256, parser_version = excluded.parser_version,
        url = excluded.url, etag = excluded.etag, load_id = excluded.load_id
    -- Labels and dates are skipped only with those they were read with, which load_id tells.
    WHERE s.kind IN ('labels', 'dates')
        OR (s.held, s.sha256, s.parser_version, s.etag) IS DISTINCT FROM (excluded.held, excluded.sha256, excluded.parser_version, excluded.etag)
    RETURNING id
)
SELECT id FROM saved
UNION
SELECT id FROM changelog.sources JOIN run USING (project_id) WHERE kind = $1 AND name = $2 AND coalesce(release, '') = $3
