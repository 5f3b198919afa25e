-- What package advisory makes of each record, for derive/advisories.sql.

CREATE TEMP TABLE judged_records (
    source_id int NOT NULL, record_id text COLLATE "C" NOT NULL, is_ours boolean NOT NULL, doubt text COLLATE "C", fixed_by date
) ON COMMIT DROP;

CREATE TEMP TABLE judged_ranges ON COMMIT DROP AS
SELECT record_id, module, introduced, fixed, last_affected, below, false AS fix_is_no_release FROM changelog.advisory_ranges WITH NO DATA;
