-- Stores what each support file says. The view support_dates picks the winner.

DELETE FROM changelog.source_support WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_support
SELECT said.* FROM staged_facts f, jsonb_populate_record(NULL::changelog.source_support, f.fact || jsonb_build_object('source_id', f.source_id)) AS said
WHERE f.kind = 'support';
