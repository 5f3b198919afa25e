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
    note_no int NOT NULL, -- counts through the run, in the order of the input
    release_no int NOT NULL,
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

CREATE TEMP TABLE staged_blocks ON COMMIT DROP AS
SELECT 0 AS release_no, cve, title, description, rating, score, vector, affected, fixed, fixed_versions
FROM changelog.advisory_blocks WITH NO DATA;

CREATE TEMP TABLE staged_dependencies ON COMMIT DROP AS
SELECT 0 AS release_no, position, module, change, old_version, new_version
FROM changelog.dependency_changes WITH NO DATA;

-- The place of each release of the project, if any comes or goes.
CREATE TEMP TABLE placed ON COMMIT DROP AS
SELECT version, version_order, minor_order, is_patch, is_prerelease FROM changelog.versions WITH NO DATA;

-- What the other kinds of source say. The facts of a replaced source, which may be
-- a forgotten one, are to be those that are staged for it, and no others.
CREATE TEMP TABLE staged_facts (source_id int NOT NULL, kind text NOT NULL, fact jsonb NOT NULL) ON COMMIT DROP;
CREATE TEMP TABLE replaced_sources (source_id int NOT NULL) ON COMMIT DROP;
CREATE TEMP TABLE forgotten_sources (source_id int NOT NULL) ON COMMIT DROP;

-- How many rows of a kind of fact are news, for the run's summary.
CREATE TEMP TABLE changed_facts (kind text NOT NULL, n int NOT NULL) ON COMMIT DROP;

-- The entries whose notes are as they were, and that new rules conclude from again.
CREATE TEMP TABLE concluded_again (entry_id bigint NOT NULL) ON COMMIT DROP;

CREATE TEMP TABLE concluded ON COMMIT DROP AS
SELECT
    id AS entry_id, action_required, action_evidence, deprecates, fixes_regression, introduced_in,
    go_version, wording, cited_cves, bumped_modules, names, traits
FROM changelog.entries WITH NO DATA;

CREATE TEMP TABLE concluded_mentions ON COMMIT DROP AS SELECT entry_id, type, name FROM changelog.mentions WITH NO DATA;
CREATE TEMP TABLE concluded_events (LIKE changelog.entry_events) ON COMMIT DROP;
CREATE TEMP TABLE affected_ranges (line text NOT NULL, introduced text, last_affected text, below text) ON COMMIT DROP;

-- The entries that are new, move to another change, or stay in theirs for another reason.
CREATE TEMP TABLE regrouped (entry_id bigint NOT NULL, change_id bigint NOT NULL, linked_by text NOT NULL) ON COMMIT DROP;

-- The PRs that lost an entry or whose labels changed, and the changes to sum up again.
CREATE TEMP TABLE touched_prs (number int NOT NULL, repository text COLLATE "C" NOT NULL) ON COMMIT DROP;
CREATE TEMP TABLE touched_changes (change_id bigint NOT NULL) ON COMMIT DROP;
