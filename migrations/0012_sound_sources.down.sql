-- An older program would take a record that is only kept as a candidate for the project's own.
DELETE FROM changelog.source_advisories WHERE jsonb_path_exists(ranges, '$[*] ? (exists(@.family) || exists(@.is_part) || exists(@.unreadable))');
UPDATE changelog.sources SET sha256 = NULL WHERE kind = 'advisories';

DROP TABLE changelog.advisory_doubts;
ALTER TABLE changelog.source_advisories DROP score;
ALTER TABLE changelog.loads DROP is_superseded;
ALTER TABLE changelog.sources DROP others, DROP left_out;
ALTER TABLE changelog.source_kinds DROP ages_by;
