ALTER TABLE changelog.loads DROP changes_updated;
DROP TABLE changelog.row_stamps;

DELETE FROM changelog.release_dates WHERE is_fallback;
DELETE FROM changelog.source_dates WHERE is_fallback;
ALTER TABLE changelog.release_dates DROP is_fallback;
ALTER TABLE changelog.source_dates DROP is_fallback;

DROP TABLE changelog.source_keps;
DELETE FROM changelog.sources WHERE kind = 'keps';
DELETE FROM changelog.source_kinds WHERE name = 'keps';

ALTER TABLE changelog.changes
    DROP developed_in, DROP shipped_in, DROP shipped_on, DROP keps, DROP owning_sig,
    DROP label_kinds, DROP areas, DROP kep_urls, DROP is_security;
