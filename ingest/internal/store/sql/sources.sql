SELECT s.id, s.kind, s.name, coalesce(s.release, ''), s.held, s.warnings, s.sha256, s.parser_version,
    coalesce(s.url, ''), coalesce(s.etag, ''), s.load_id, owned.versions, owned.digests
FROM changelog.sources s
JOIN changelog.projects p ON p.id = s.project_id
LEFT JOIN (
    SELECT source_id, array_agg(version ORDER BY id) AS versions, array_agg(encode(digest, 'hex') ORDER BY id) AS digests
    FROM changelog.versions
    GROUP BY source_id
) AS owned ON owned.source_id = s.id
WHERE p.name = $1
