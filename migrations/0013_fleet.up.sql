-- What each cluster runs, what it is exposed to, and the history of both.

ALTER TABLE changelog.loads DROP CONSTRAINT command_is_known, ADD CONSTRAINT command_is_known CHECK (command IN ('load', 'forget', 'fleet'));
COMMENT ON COLUMN changelog.loads.command IS 'load, forget, or fleet for the load of a fleet file, whose project is fleet too.';

CREATE TABLE changelog.fleet_files (
    id int PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    location text COLLATE "C" NOT NULL
);
COMMENT ON TABLE changelog.fleet_files IS 'Internal: One row for each fleet file. The source_ids of a run of the command fleet refer to it.';
COMMENT ON COLUMN changelog.fleet_files.id IS 'Its id.';
COMMENT ON COLUMN changelog.fleet_files.location IS 'Where it was last read.';

CREATE TABLE changelog.clusters (
    name text COLLATE "C" PRIMARY KEY,
    file_id int NOT NULL REFERENCES changelog.fleet_files,
    digest text NOT NULL,
    searched_projects text[] COLLATE "C",
    unread_files text[] NOT NULL,
    lookalikes text[]
);
COMMENT ON TABLE changelog.clusters IS 'Internal: One row for each cluster of the fleet.';
COMMENT ON COLUMN changelog.clusters.name IS 'As the fleet file has it.';
COMMENT ON COLUMN changelog.clusters.file_id IS 'The file that lists it.';
COMMENT ON COLUMN changelog.clusters.digest IS 'A hash of all that is stored of it.';
COMMENT ON COLUMN changelog.clusters.searched_projects IS 'The projects whose images its files were searched for; NULL if it has no files.';
COMMENT ON COLUMN changelog.clusters.lookalikes IS 'Each place where an image was passed over that resembles a loaded project, which the cluster is not known to run.';
COMMENT ON COLUMN changelog.clusters.unread_files IS 'Each of its files that was not read in full, with the reason.';

CREATE TABLE changelog.cluster_versions (
    cluster text COLLATE "C" NOT NULL REFERENCES changelog.clusters ON DELETE CASCADE,
    project text COLLATE "C" NOT NULL,
    version text COLLATE "C" NOT NULL,
    vendor text COLLATE "C",
    found_in text NOT NULL,
    release text COLLATE "C",
    breaks text[] COLLATE "C",
    PRIMARY KEY (cluster, project, version)
);
COMMENT ON TABLE changelog.cluster_versions IS 'Internal: One row for each version of each project that a cluster runs now.';
COMMENT ON COLUMN changelog.cluster_versions.cluster IS 'Its name.';
COMMENT ON COLUMN changelog.cluster_versions.project IS 'Its full name; or as the fleet file has it, if no such project is loaded.';
COMMENT ON COLUMN changelog.cluster_versions.version IS 'As it was written.';
COMMENT ON COLUMN changelog.cluster_versions.vendor IS 'Whose support dates count; NULL for the project''s own.';
COMMENT ON COLUMN changelog.cluster_versions.found_in IS 'The file and line that give it.';
COMMENT ON COLUMN changelog.cluster_versions.release IS 'The loaded release that it stands for, or NULL.';
COMMENT ON COLUMN changelog.cluster_versions.breaks IS 'The names in the cluster''s files that the next minor breaks; NULL without files, or without such a minor.';

CREATE TABLE changelog.cluster_names (
    cluster text COLLATE "C" NOT NULL REFERENCES changelog.clusters ON DELETE CASCADE,
    project text COLLATE "C",
    names jsonb NOT NULL,
    UNIQUE NULLS NOT DISTINCT (cluster, project)
);
COMMENT ON TABLE changelog.cluster_names IS 'Internal: The names that each cluster''s files use, and where.';
COMMENT ON COLUMN changelog.cluster_names.cluster IS 'Its name.';
COMMENT ON COLUMN changelog.cluster_names.project IS 'The project that they are meant for; NULL for those that may be any project''s.';
COMMENT ON COLUMN changelog.cluster_names.names IS 'As the question check takes them.';

CREATE TABLE changelog.cluster_acceptances (
    cluster text COLLATE "C" NOT NULL REFERENCES changelog.clusters ON DELETE CASCADE,
    id text COLLATE "C",
    gap text COLLATE "C",
    project text COLLATE "C",
    reason text NOT NULL,
    until date,
    CONSTRAINT is_of_a_finding_or_a_gap CHECK ((id IS NULL) <> (gap IS NULL))
);
CREATE INDEX cluster_acceptances_of_cluster ON changelog.cluster_acceptances (cluster);
COMMENT ON TABLE changelog.cluster_acceptances IS 'Internal: One row for each finding or gap that a fleet file accepts for a cluster.';
COMMENT ON COLUMN changelog.cluster_acceptances.cluster IS 'Its name.';
COMMENT ON COLUMN changelog.cluster_acceptances.id IS 'Any id of a finding, in upper case.';
COMMENT ON COLUMN changelog.cluster_acceptances.gap IS 'The name of a gap.';
COMMENT ON COLUMN changelog.cluster_acceptances.project IS 'The full or short name of the project that it is for; NULL for any.';
COMMENT ON COLUMN changelog.cluster_acceptances.reason IS 'Why it is accepted.';
COMMENT ON COLUMN changelog.cluster_acceptances.until IS 'The last day on which it is; NULL for good.';

CREATE TABLE changelog.judged_projects (
    project text COLLATE "C" PRIMARY KEY,
    rules text[] NOT NULL,
    last_version_id int,
    landings text[] COLLATE "C" NOT NULL
);
COMMENT ON TABLE changelog.judged_projects IS 'Internal: One row for each project of the fleet, as it was when its releases were last judged.';
COMMENT ON COLUMN changelog.judged_projects.project IS 'As in cluster_versions.';
COMMENT ON COLUMN changelog.judged_projects.rules IS 'The versions of our own rules that applied.';
COMMENT ON COLUMN changelog.judged_projects.last_version_id IS 'The highest id among its releases. One with a higher id is new.';
COMMENT ON COLUMN changelog.judged_projects.landings IS 'The release to go to in each minor that has support dates, and is above the oldest that the fleet runs.';

CREATE TABLE changelog.judged_releases (
    project text COLLATE "C" NOT NULL,
    release text COLLATE "C" NOT NULL,
    go_to text COLLATE "C",
    next_release text COLLATE "C",
    PRIMARY KEY (project, release)
);
COMMENT ON TABLE changelog.judged_releases IS 'Internal: One row for each release that some cluster runs.';
COMMENT ON COLUMN changelog.judged_releases.project IS 'Its project.';
COMMENT ON COLUMN changelog.judged_releases.release IS 'Its name.';
COMMENT ON COLUMN changelog.judged_releases.go_to IS 'The release to go to, whatever its support; NULL if none is known to close a CVE.';
COMMENT ON COLUMN changelog.judged_releases.next_release IS 'The newest release of the next minor.';

CREATE TABLE changelog.judged_findings (
    project text COLLATE "C" NOT NULL,
    release text COLLATE "C" NOT NULL,
    id text COLLATE "C" NOT NULL,
    ids text[] COLLATE "C" NOT NULL,
    type text NOT NULL,
    status text NOT NULL,
    fixed_in text COLLATE "C",
    rating text,
    score numeric,
    text text,
    evidence text,
    url text,
    FOREIGN KEY (project, release) REFERENCES changelog.judged_releases ON DELETE CASCADE
);
CREATE INDEX judged_findings_of_release ON changelog.judged_findings (project, release);
COMMENT ON TABLE changelog.judged_findings IS 'Internal: What release_findings gives for each of judged_releases, so that it is asked once however many clusters run it.';
COMMENT ON COLUMN changelog.judged_findings.project IS 'Its project.';
COMMENT ON COLUMN changelog.judged_findings.release IS 'The release that has it.';
COMMENT ON COLUMN changelog.judged_findings.id IS 'The CVE; or the first PR of a regression''s fix, or else a hash of its note.';
COMMENT ON COLUMN changelog.judged_findings.ids IS 'All that it is known by, in upper case.';
COMMENT ON COLUMN changelog.judged_findings.type IS 'As in exposure.';
COMMENT ON COLUMN changelog.judged_findings.status IS 'As in exposure.';
COMMENT ON COLUMN changelog.judged_findings.fixed_in IS 'As in exposure.';
COMMENT ON COLUMN changelog.judged_findings.rating IS 'As in exposure.';
COMMENT ON COLUMN changelog.judged_findings.score IS 'As in exposure.';
COMMENT ON COLUMN changelog.judged_findings.text IS 'As in exposure.';
COMMENT ON COLUMN changelog.judged_findings.evidence IS 'As in exposure.';
COMMENT ON COLUMN changelog.judged_findings.url IS 'As in exposure.';

CREATE TABLE changelog.version_history (
    cluster text COLLATE "C" NOT NULL,
    project text COLLATE "C" NOT NULL,
    version text COLLATE "C" NOT NULL,
    release text COLLATE "C",
    first_seen_at timestamptz NOT NULL,
    cleared_at timestamptz
);
CREATE UNIQUE INDEX version_history_open ON changelog.version_history (cluster, project, version) WHERE cleared_at IS NULL;
COMMENT ON TABLE changelog.version_history IS 'Internal: One row for each spell in which a cluster ran a version. No load can make it again. bi_fleet shows it.';
COMMENT ON COLUMN changelog.version_history.cluster IS 'Its name, which outlives the cluster.';
COMMENT ON COLUMN changelog.version_history.project IS 'Its full name; or as the fleet file has it, if no such project is loaded.';
COMMENT ON COLUMN changelog.version_history.version IS 'As it was written.';
COMMENT ON COLUMN changelog.version_history.release IS 'The release that it was last judged as; NULL if it never was.';
COMMENT ON COLUMN changelog.version_history.first_seen_at IS 'When a load first saw it.';
COMMENT ON COLUMN changelog.version_history.cleared_at IS 'When a load first saw it gone.';

CREATE TABLE changelog.finding_history (
    cluster text COLLATE "C" NOT NULL,
    project text COLLATE "C" NOT NULL,
    type text NOT NULL,
    id text COLLATE "C" NOT NULL,
    version text COLLATE "C" NOT NULL,
    status text NOT NULL,
    fixed_in text COLLATE "C",
    rating text,
    score numeric,
    text text,
    first_seen_at timestamptz NOT NULL,
    patchable_at timestamptz,
    cleared_at timestamptz,
    cleared_because text
);
CREATE UNIQUE INDEX finding_history_open ON changelog.finding_history (type, cluster, project, id) WHERE cleared_at IS NULL;
COMMENT ON TABLE changelog.finding_history IS 'Internal: One row for each spell in which a cluster had a finding, through any upgrades. No load can make it again. bi_findings shows it.';
COMMENT ON COLUMN changelog.finding_history.cluster IS 'Its name, which outlives the cluster.';
COMMENT ON COLUMN changelog.finding_history.project IS 'Its project.';
COMMENT ON COLUMN changelog.finding_history.type IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.id IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.version IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.status IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.fixed_in IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.rating IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.score IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.text IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.first_seen_at IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.patchable_at IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.cleared_at IS 'As in bi_findings.';
COMMENT ON COLUMN changelog.finding_history.cleared_because IS 'As in bi_findings.';

CREATE TABLE changelog.fleet_news (
    at timestamptz NOT NULL,
    cluster text COLLATE "C" NOT NULL,
    project text COLLATE "C",
    version text COLLATE "C",
    event text NOT NULL,
    why text NOT NULL,
    type text NOT NULL,
    id text COLLATE "C" NOT NULL,
    fixed_in text COLLATE "C",
    score numeric,
    due_on date,
    text text
);
CREATE INDEX fleet_news_by_time ON changelog.fleet_news (at);
CREATE INDEX fleet_news_due ON changelog.fleet_news (cluster) WHERE due_on IS NOT NULL;
COMMENT ON TABLE changelog.fleet_news IS 'Internal: One row for each thing that a load found to be new for a cluster. No load can make it again.';
COMMENT ON COLUMN changelog.fleet_news.at IS 'When the load found it.';
COMMENT ON COLUMN changelog.fleet_news.cluster IS 'Its name, which outlives the cluster.';
COMMENT ON COLUMN changelog.fleet_news.project IS 'The project; NULL for an acceptance that names none.';
COMMENT ON COLUMN changelog.fleet_news.version IS 'The version that the cluster runs, or ran.';
COMMENT ON COLUMN changelog.fleet_news.event IS 'appeared, cleared, patchable or due.';
COMMENT ON COLUMN changelog.fleet_news.why IS 'Such as "new advisory", "your upgrade" or "our rules".';
COMMENT ON COLUMN changelog.fleet_news.type IS 'cve, regression, end-of-life, version, patch or acceptance.';
COMMENT ON COLUMN changelog.fleet_news.id IS 'The CVE, the PR, the minor, the version or the gap.';
COMMENT ON COLUMN changelog.fleet_news.fixed_in IS 'The next release that fixes it.';
COMMENT ON COLUMN changelog.fleet_news.score IS 'The CVSS score of a CVE.';
COMMENT ON COLUMN changelog.fleet_news.due_on IS 'The last day of its support, or of its acceptance.';
COMMENT ON COLUMN changelog.fleet_news.text IS 'What it is.';
