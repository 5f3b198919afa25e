-- Stores what each file of OSV records says. advisories/latest.sql picks among the copies of a record.

DELETE FROM changelog.source_advisories WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_advisories (source_id, record_id, modified, is_withdrawn, cves, aliases, summary, details, url, rating, vector, score, ranges)
SELECT f.source_id, a.record_id, a.modified, a.is_withdrawn, a.cves, a.aliases, a.summary, a.details, a.url, a.rating, a.vector, a.score, a.ranges
FROM staged_facts f, jsonb_populate_record(NULL::changelog.source_advisories, f.fact) AS a
WHERE f.kind = 'advisories';
