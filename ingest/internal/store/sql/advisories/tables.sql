-- What package advisory makes of each record, for derive/advisories.sql.

CREATE TEMP TABLE judged_records (
    source_id int NOT NULL, record_id text COLLATE "C" NOT NULL, is_ours boolean NOT NULL, doubt text COLLATE "C", fixed_by date
) ON COMMIT DROP;

CREATE TEMP TABLE judged_ranges (
    record_id text COLLATE "C" NOT NULL,
    module text COLLATE "C" NOT NULL,
    introduced text COLLATE "C",
    fixed text COLLATE "C",
    last_affected text COLLATE "C",
    below text COLLATE "C",
    fix_is_no_release boolean NOT NULL
) ON COMMIT DROP;
