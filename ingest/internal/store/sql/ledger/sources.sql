WITH project AS (
    SELECT id FROM changelog.projects WHERE name = @project
), owned AS (
    SELECT source_id, array_agg(version ORDER BY id) AS versions, array_agg(encode(digest, 'hex') ORDER BY id) AS digests
    FROM changelog.versions
    WHERE project_id = (TABLE project)
    GROUP BY source_id
)
SELECT
    s.id, s.kind, s.name, coalesce(s.release, '') AS release,
    to_json(s.held) AS held, -- it is large, and the driver is slow to read an array as text
    s.warnings, s.records, s.others, s.left_out::text AS left_out,
    coalesce(encode(s.sha256, 'hex'), '') AS sha256, s.parser_version, coalesce(s.url, '') AS url, coalesce(s.etag, '') AS etag,
    coalesce(s.location, '') AS location, coalesce(s.tag_prefix, '') AS tag_prefix, owned.versions AS owned, owned.digests
FROM changelog.sources s
LEFT JOIN owned ON owned.source_id = s.id
WHERE s.project_id = (TABLE project)
