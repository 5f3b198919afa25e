-- The newest copy of each record.
SELECT DISTINCT ON (a.record_id) a.source_id, a.record_id, a.cves, a.ranges
FROM changelog.source_advisories a JOIN changelog.sources s ON s.id = a.source_id
WHERE s.project_id = (SELECT project_id FROM run)
ORDER BY a.record_id, a.modified DESC, a.is_withdrawn DESC, s.precedence DESC
