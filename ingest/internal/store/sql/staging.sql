CREATE TEMP TABLE run (load_id bigint NOT NULL, project_id int NOT NULL) ON COMMIT DROP;

-- Each release that is to end up as the input has it. One with no version stands
-- for the notes of its source that have none. One that is gone has no entries.
CREATE TEMP TABLE staged_releases (
    release int NOT NULL,
    source_id int NOT NULL,
    version text COLLATE "C",
    gone boolean NOT NULL,
    line int,
    heading_date date,
    base_version text COLLATE "C",
    digest bytea,
    entries int NOT NULL,
    version_id int
) ON COMMIT DROP;

CREATE TEMP TABLE staged_entries (
    release int NOT NULL,
    position int NOT NULL,
    line_offset int NOT NULL,
    identity bytea NOT NULL,
    fingerprint bytea NOT NULL,
    wording bytea,
    pr_numbers int[],
    pr_repositories text[] COLLATE "C",
    authors text[] COLLATE "C",
    sigs text[] COLLATE "C",
    sig_source text,
    mention_types text[],
    mention_names text[],
    action_required boolean NOT NULL,
    deprecates boolean NOT NULL,
    fixes_regression boolean NOT NULL,
    kind text NOT NULL,
    introduced_in text,
    go_version text,
    section text NOT NULL,
    text text NOT NULL,
    markdown text NOT NULL
) ON COMMIT DROP;

CREATE TEMP TABLE staged_blocks (
    release int NOT NULL,
    cve text COLLATE "C" NOT NULL,
    title text NOT NULL,
    description text NOT NULL,
    rating text,
    score text,
    vector text,
    affected text[] NOT NULL,
    fixed text[] NOT NULL,
    fixed_versions text[] COLLATE "C" NOT NULL
) ON COMMIT DROP;

CREATE TEMP TABLE staged_dependencies (
    release int NOT NULL,
    position int NOT NULL,
    module text COLLATE "C" NOT NULL,
    change text NOT NULL,
    old_version text COLLATE "C",
    new_version text COLLATE "C"
) ON COMMIT DROP;

-- Of several rows for one PR or release, the last wins.
CREATE TEMP TABLE staged_labels (
    number int NOT NULL,
    repository text COLLATE "C" NOT NULL,
    kinds text[] COLLATE "C" NOT NULL,
    areas text[] COLLATE "C" NOT NULL,
    sigs text[] COLLATE "C" NOT NULL,
    kep_urls text[] COLLATE "C" NOT NULL,
    action_required boolean NOT NULL,
    source_id int NOT NULL,
    position int GENERATED ALWAYS AS IDENTITY
) ON COMMIT DROP;

CREATE TEMP TABLE staged_dates (
    version text COLLATE "C" NOT NULL,
    released_on date NOT NULL,
    source_id int NOT NULL,
    position int GENERATED ALWAYS AS IDENTITY
) ON COMMIT DROP;

-- The entries that are new or move to another change.
CREATE TEMP TABLE regrouped (entry_id bigint NOT NULL, change_id bigint NOT NULL) ON COMMIT DROP;

-- The PRs that lost an entry or whose labels changed, and the changes to sum up again.
CREATE TEMP TABLE touched_prs (number int NOT NULL, repository text COLLATE "C" NOT NULL) ON COMMIT DROP;
CREATE TEMP TABLE touched_changes (change_id bigint NOT NULL) ON COMMIT DROP;

CREATE TEMP TABLE forgotten_sources (source_id int NOT NULL) ON COMMIT DROP;
