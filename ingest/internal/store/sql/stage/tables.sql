-- The temporary tables that Go fills, and those that one script leaves for a later one.

CREATE TEMP TABLE run (load_id bigint NOT NULL, project_id int NOT NULL) ON COMMIT DROP;

-- Each release that is to end up as the input has it. One with no version stands
-- for the notes that its source has to itself: those with no release, or an upgrade
-- guide's. One with no source is named by guides alone. One that is gone has no entries.
CREATE TEMP TABLE staged_releases (
    release_no int NOT NULL, -- counts from 1 in each run, since a new release has no id yet
    source_id int,
    version text COLLATE "C",
    gone boolean NOT NULL DEFAULT false,
    is_forgotten boolean NOT NULL DEFAULT false, -- it goes by name, and takes with it what guides say of it
    read_differently boolean NOT NULL DEFAULT false, -- another version of the parser read the stored copy
    line int,
    heading_date date,
    base_version text COLLATE "C",
    is_yanked boolean NOT NULL DEFAULT false,
    alias text COLLATE "C",
    digest bytea,
    version_id int
) ON COMMIT DROP;

CREATE TEMP TABLE staged_entries (
    release_no int NOT NULL,
    position int NOT NULL,
    line_offset int NOT NULL,
    identity bytea NOT NULL,
    fingerprint bytea NOT NULL,
    pr_numbers int[],
    pr_repositories text[] COLLATE "C",
    pr_urls text[] COLLATE "C",
    authors text[] COLLATE "C",
    sigs text[] COLLATE "C",
    sig_source text,
    marks text[] COLLATE "C" NOT NULL,
    kind text COLLATE "C" NOT NULL,
    section text NOT NULL,
    text text NOT NULL,
    markdown text NOT NULL,
    guides_to text COLLATE "C", -- the release of a guide's note
    guides_to_id int
) ON COMMIT DROP;

CREATE TEMP TABLE staged_blocks (
    release_no int NOT NULL,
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
    release_no int NOT NULL,
    position int NOT NULL,
    module text COLLATE "C" NOT NULL,
    change text NOT NULL,
    old_version text COLLATE "C",
    new_version text COLLATE "C"
) ON COMMIT DROP;

-- What the other kinds of source say. The facts of a replaced source, which may be
-- a forgotten one, are to be those that are staged for it, and no others.
CREATE TEMP TABLE staged_facts (source_id int NOT NULL, kind text NOT NULL, fact jsonb NOT NULL) ON COMMIT DROP;
CREATE TEMP TABLE replaced_sources (source_id int NOT NULL) ON COMMIT DROP;
CREATE TEMP TABLE forgotten_sources (source_id int NOT NULL) ON COMMIT DROP;

-- How many rows of a kind of fact are news, for the run's summary.
CREATE TEMP TABLE changed_facts (kind text NOT NULL, n int NOT NULL) ON COMMIT DROP;

-- The entries whose notes are as they were, and that new rules conclude from again.
CREATE TEMP TABLE concluded_again (entry_id bigint NOT NULL) ON COMMIT DROP;

CREATE TEMP TABLE concluded (
    entry_id bigint NOT NULL,
    action_required boolean NOT NULL,
    deprecates boolean NOT NULL,
    fixes_regression boolean NOT NULL,
    introduced_in text COLLATE "C",
    go_version text COLLATE "C",
    wording bytea,
    cited_cves text[] COLLATE "C" NOT NULL,
    bumped_modules text[] COLLATE "C" NOT NULL,
    mention_types text[] COLLATE "C" NOT NULL,
    mention_names text[] COLLATE "C" NOT NULL,
    action_evidence text,
    names text[] COLLATE "C" NOT NULL,
    traits text[] COLLATE "C" NOT NULL
) ON COMMIT DROP;

CREATE TEMP TABLE affected_ranges (line text NOT NULL, introduced text, last_affected text, below text) ON COMMIT DROP;

CREATE TEMP TABLE concluded_events (
    entry_id bigint NOT NULL,
    type text COLLATE "C",
    name text COLLATE "C" NOT NULL,
    kind text COLLATE "C",
    component text COLLATE "C",
    command text COLLATE "C",
    event text COLLATE "C" NOT NULL,
    replacement text COLLATE "C",
    locked_to boolean
) ON COMMIT DROP;

-- The entries that are new, move to another change, or stay in theirs for another reason.
CREATE TEMP TABLE regrouped (entry_id bigint NOT NULL, change_id bigint NOT NULL, linked_by text NOT NULL) ON COMMIT DROP;

-- The PRs that lost an entry or whose labels changed, and the changes to sum up again.
CREATE TEMP TABLE touched_prs (number int NOT NULL, repository text COLLATE "C" NOT NULL) ON COMMIT DROP;
CREATE TEMP TABLE touched_changes (change_id bigint NOT NULL) ON COMMIT DROP;

-- The authors who gained or lost an entry.
CREATE TEMP TABLE touched_authors (author_id text COLLATE "C" NOT NULL) ON COMMIT DROP;
