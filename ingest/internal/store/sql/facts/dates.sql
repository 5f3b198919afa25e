-- Stores what each dates file says, and derives release_dates. Any file wins over
-- GitHub's releases, and then the one with the highest precedence.

DELETE FROM changelog.source_dates WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_dates
SELECT said.* FROM staged_facts f, jsonb_populate_record(NULL::changelog.source_dates, f.fact || jsonb_build_object('source_id', f.source_id)) AS said
WHERE f.kind = 'dates';

CREATE TEMP TABLE new_dates ON COMMIT DROP AS
SELECT DISTINCT ON (version) s.project_id, d.version, d.released_on, d.source_id, d.is_fallback
FROM changelog.source_dates d
JOIN changelog.sources s ON s.id = d.source_id
WHERE s.project_id = (SELECT project_id FROM run)
ORDER BY version, d.is_fallback, s.precedence DESC;

INSERT INTO changed_facts SELECT 'dates', changelog.replace_rows('changelog.release_dates', 'new_dates', 'project_id = (SELECT project_id FROM run)');
