WITH project AS (
    SELECT id FROM changelog.projects WHERE name = @project
), owned AS (
    SELECT source_id, array_agg(version ORDER BY id) AS versions, array_agg(encode(digest, 'hex') ORDER BY id) AS digests
    FROM changelog.versions
    WHERE project_id = (TABLE project)
    GROUP BY source_id
), good AS (
    SELECT source_id, max(l.id) AS load_id, max(l.finished_at) AS finished_at
    FROM changelog.loads l, unnest(l.source_ids) AS source_id
    WHERE l.project = @project AND l.source_ids <> '{}' AND NOT l.is_superseded
    GROUP BY source_id
), failing AS (
    SELECT DISTINCT s.id AS source_id
    FROM changelog.load_failures f
    JOIN changelog.loads l ON l.id = f.load_id AND l.project = @project
    JOIN changelog.sources s ON (s.project_id, s.kind, s.name) = ((TABLE project), f.kind, f.source)
    LEFT JOIN good ON good.source_id = s.id
    WHERE f.load_id >= coalesce(good.load_id, 0)
)
SELECT
    s.id, s.kind, s.name, coalesce(s.release, '') AS release,
    CASE WHEN s.kind <> @brief_kind THEN to_json(s.held) END AS held, -- the driver is slow to read an array as text
    s.warnings, s.records, s.others, s.left_out::text AS left_out,
    coalesce(encode(s.sha256, 'hex'), '') AS sha256, s.parser_version, coalesce(s.url, '') AS url, coalesce(s.etag, '') AS etag,
    coalesce(s.location, '') AS location, coalesce(s.tag_prefix, '') AS tag_prefix, owned.versions AS owned, owned.digests,
    -- Six days, so that a load each day checks it every week.
    (good.finished_at > now() - interval '6 days' AND failing.source_id IS NULL) IS TRUE AS is_lately_checked
FROM changelog.sources s
LEFT JOIN owned ON owned.source_id = s.id
LEFT JOIN good ON good.source_id = s.id
LEFT JOIN failing ON failing.source_id = s.id
WHERE s.project_id = (TABLE project)
