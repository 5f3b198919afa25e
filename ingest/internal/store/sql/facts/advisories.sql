-- Stores what each file of OSV records says. advisories/latest.sql picks among the copies of a record.

DELETE FROM changelog.source_advisories WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_advisories
SELECT said.* FROM staged_facts f, jsonb_populate_record(NULL::changelog.source_advisories, f.fact || jsonb_build_object('source_id', f.source_id)) AS said
WHERE f.kind = 'advisories';
