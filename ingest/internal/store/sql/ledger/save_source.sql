-- A source that is read again and found the same is not written, so its id comes from the table.
WITH saved AS (
    INSERT INTO changelog.sources AS s (
        project_id, kind, name, release, held, warnings, records, sha256, parser_version, url, etag, location, tag_prefix, others, left_out, load_id
    )
    SELECT
        project_id, @kind::text, @name::text, @release::text, @held, @warnings, @records, decode(@sha256, 'hex'),
        @parser_version, @url, @etag, @location, @tag_prefix, @others, @left_out::jsonb, load_id
    FROM run
    ON CONFLICT (project_id, kind, name, release) DO UPDATE
    SET held = excluded.held, warnings = excluded.warnings, records = excluded.records, sha256 = excluded.sha256,
        parser_version = excluded.parser_version, url = excluded.url, etag = excluded.etag,
        location = excluded.location, tag_prefix = excluded.tag_prefix,
        others = excluded.others, left_out = excluded.left_out, load_id = excluded.load_id
    WHERE (s.held, s.records, s.sha256, s.parser_version, s.etag, s.tag_prefix, s.left_out)
        IS DISTINCT FROM (excluded.held, excluded.records, excluded.sha256, excluded.parser_version, excluded.etag, excluded.tag_prefix, excluded.left_out)
    RETURNING id
)
SELECT id FROM saved
UNION
SELECT id FROM changelog.sources
WHERE project_id = (SELECT project_id FROM run) AND kind = @kind::text AND name = @name::text AND release IS NOT DISTINCT FROM @release::text
