-- Stores what each support file says. The view support_dates picks the winner.

DELETE FROM changelog.source_support WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_support (
    source_id, cycle, released_on, end_of_active_support, active_support_ended, end_of_life, life_ended, newest_release, url,
    vendor, end_of_standard_support
)
SELECT
    f.source_id, c.cycle, c.released_on, c.end_of_active_support, c.active_support_ended, c.end_of_life, c.life_ended, c.newest_release, c.url,
    c.vendor, c.end_of_standard_support
FROM staged_facts f, jsonb_populate_record(NULL::changelog.source_support, f.fact) AS c
WHERE f.kind = 'support';
