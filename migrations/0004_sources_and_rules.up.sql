-- What was said is kept apart from what we conclude, and each source's facts apart from the winner's.

ALTER TABLE changelog.projects ADD rules_version int NOT NULL DEFAULT 0, ADD modules text[] COLLATE "C" NOT NULL DEFAULT '{}';
COMMENT ON COLUMN changelog.projects.modules IS 'The Go modules that --module last named as its own, besides the one of its repository.';
COMMENT ON COLUMN changelog.projects.rules_version IS 'The version of the rules that made its conclusions. Where the program has another, the next load concludes again.';

ALTER TABLE changelog.entries ADD marks text[] COLLATE "C" NOT NULL DEFAULT '{}', ALTER marks SET STATISTICS 0;
COMMENT ON COLUMN changelog.entries.marks IS 'What a heading or a tag flags it as, beyond its kind: urgent, for one.';
COMMENT ON COLUMN changelog.entries.fingerprint IS 'A hash of all that its changelog says of it, but its line.';

-- Marks were only kept mixed with what the text says. The headings are in section, joined by " / " or "; ".
UPDATE changelog.entries SET marks = '{deprecation}'
WHERE deprecates AND kind <> 'deprecation' AND section ~* '; (.* / )?(new |other |removed |removed and )?deprecat';
UPDATE changelog.entries SET marks = marks || '{urgent}'
WHERE action_required AND section ~* '(^| / |; )(urgent|actions? required)|before (you )?upgrad';

CREATE TABLE changelog.entry_rereadings (
    LIKE changelog.entry_revisions INCLUDING ALL,
    FOREIGN KEY (load_id) REFERENCES changelog.loads
);
COMMENT ON TABLE changelog.entry_rereadings IS 'What an entry said before a newer parser read the same words differently. Upstream''s own edits are in entry_revisions.';
COMMENT ON TABLE changelog.entry_revisions IS 'What an entry said before upstream changed or deleted it, or it was forgotten.';

CREATE TABLE changelog.source_kinds (
    name text PRIMARY KEY,
    description text NOT NULL
);
COMMENT ON TABLE changelog.source_kinds IS 'One row for each kind of source.';
COMMENT ON COLUMN changelog.source_kinds.name IS 'As in sources.kind.';
COMMENT ON COLUMN changelog.source_kinds.description IS 'What such a source holds.';
INSERT INTO changelog.source_kinds VALUES
    ('changelog', 'Releases and their notes.'),
    ('index', 'Upstream''s list of changelogs.'),
    ('labels-index', 'Upstream''s list of the releases that have labels.'),
    ('labels', 'The labels of PRs.'),
    ('dates', 'The dates of releases.');

ALTER TABLE changelog.sources
    DROP CONSTRAINT kind_is_known,
    ADD FOREIGN KEY (kind) REFERENCES changelog.source_kinds,
    ADD records int NOT NULL DEFAULT 0;
COMMENT ON COLUMN changelog.sources.kind IS 'One of source_kinds.';
COMMENT ON COLUMN changelog.sources.held IS 'The releases of a changelog, the files of an index, or the ids of the records of labels, dates or advisories.';
COMMENT ON COLUMN changelog.sources.records IS 'How many facts it gave, if it is no changelog.';

CREATE TABLE changelog.source_labels (
    LIKE changelog.pr_labels INCLUDING COMMENTS,
    PRIMARY KEY (source_id, number, repository),
    FOREIGN KEY (source_id) REFERENCES changelog.sources
);
CREATE INDEX ON changelog.source_labels (number);
COMMENT ON TABLE changelog.source_labels IS 'What each label file says of each PR. pr_labels has the winner.';
COMMENT ON COLUMN changelog.source_labels.source_id IS 'The file.';
COMMENT ON COLUMN changelog.pr_labels.source_id IS 'Of the files that have the PR, the one of its own project with the highest sources.precedence. The kind regression, and action_required, may come from another of them.';
INSERT INTO changelog.source_labels TABLE changelog.pr_labels;

CREATE TABLE changelog.source_dates (
    source_id int NOT NULL REFERENCES changelog.sources,
    version text COLLATE "C" NOT NULL,
    released_on date NOT NULL,
    PRIMARY KEY (source_id, version)
);
COMMENT ON TABLE changelog.source_dates IS 'What each dates file says of each release. release_dates has the winner.';
COMMENT ON COLUMN changelog.source_dates.source_id IS 'The file.';
COMMENT ON COLUMN changelog.source_dates.version IS 'The release.';
COMMENT ON COLUMN changelog.source_dates.released_on IS 'Its date.';
COMMENT ON COLUMN changelog.release_dates.source_id IS 'Of the files that have the release, the one with the highest sources.precedence.';
INSERT INTO changelog.source_dates SELECT source_id, version, released_on FROM changelog.release_dates;

UPDATE changelog.sources s SET records = counted.n
FROM (
    SELECT source_id, count(*) AS n FROM changelog.source_labels GROUP BY source_id
    UNION ALL
    SELECT source_id, count(*) FROM changelog.source_dates GROUP BY source_id
) AS counted
WHERE s.id = counted.source_id;

-- A run that keeps going commits its good sources, and names the others.

ALTER TABLE changelog.loads
    DROP CONSTRAINT status_is_known,
    ADD CONSTRAINT status_is_known CHECK (status IN ('ok', 'partial', 'refused', 'failed'));
CREATE INDEX loads_of_a_project ON changelog.loads (project, id);
CREATE INDEX loads_in_trouble ON changelog.loads (project) WHERE status <> 'ok';
COMMENT ON COLUMN changelog.loads.status IS 'ok; partial, if --keep-going left out a source; refused, for bad input; or failed, for the database or the network.';
COMMENT ON COLUMN changelog.bi_loads.status IS 'ok, partial, refused or failed.';

CREATE TABLE changelog.load_failures (
    load_id bigint NOT NULL REFERENCES changelog.loads ON DELETE CASCADE,
    kind text NOT NULL,
    source text COLLATE "C" NOT NULL,
    message text NOT NULL,
    PRIMARY KEY (load_id, kind, source)
);
COMMENT ON TABLE changelog.load_failures IS 'The sources that a run could not load, optional ones too.';
COMMENT ON COLUMN changelog.load_failures.load_id IS 'The run.';
COMMENT ON COLUMN changelog.load_failures.kind IS 'One of source_kinds.';
COMMENT ON COLUMN changelog.load_failures.source IS 'Its name, which is not in sources if it has never been loaded.';
COMMENT ON COLUMN changelog.load_failures.message IS 'What was wrong.';

CREATE FUNCTION changelog.source_checks(project text)
RETURNS TABLE (source_id int, source text, kind text, last_good_check_at timestamptz, trouble text, first_failed_at timestamptz)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH good AS (
        -- A schedule checks the same sources run after run, so grouping first leaves few rows.
        SELECT source_id, max(load_id) AS load_id, max(finished_at) AS finished_at
        FROM (
            SELECT source_ids, max(id) AS load_id, max(finished_at) AS finished_at
            FROM changelog.loads l WHERE l.project = source_checks.project GROUP BY source_ids
        ) AS runs, unnest(source_ids) AS source_id
        GROUP BY source_id
    ), stored AS (
        SELECT s.id, s.kind, s.name, good.load_id, good.finished_at
        FROM changelog.sources s LEFT JOIN good ON good.source_id = s.id
        WHERE s.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = source_checks.project)
    ), failures AS (
        SELECT DISTINCT ON (f.kind, f.source)
            f.kind, f.source AS name, f.load_id, f.message, min(l.finished_at) OVER (PARTITION BY f.kind, f.source) AS first_failed_at
        FROM changelog.load_failures f JOIN changelog.loads l ON l.id = f.load_id
        WHERE l.project = source_checks.project
        ORDER BY f.kind, f.source, f.load_id DESC
    ), last_runs AS (
        SELECT tried.kind, max(load_id) AS load_id
        FROM (SELECT stored.kind, load_id FROM stored UNION ALL SELECT failures.kind, load_id FROM failures) AS tried
        GROUP BY tried.kind
    )
    -- Only the last run that tried a kind counts, so that a slip on the command line is no lasting trouble.
    SELECT stored.id, name, kind, stored.finished_at, failing.message, failing.first_failed_at
    FROM stored FULL JOIN (failures JOIN last_runs USING (kind, load_id)) AS failing USING (kind, name);
END;
COMMENT ON FUNCTION changelog.source_checks IS 'Each source of a project: when it was last loaded or found unchanged, and its trouble if the last run that tried its kind could not load it.';

CREATE VIEW changelog.bi_freshness AS
SELECT
    named.project,
    stalest.as_of AS last_good_load_at,
    stalest.source AS stalest_source,
    last_load.finished_at AS last_load_at,
    last_load.status AS last_load_status,
    last_load.entries_added, last_load.entries_updated, last_load.entries_removed, last_load.message
FROM (SELECT name AS project FROM changelog.projects UNION SELECT project FROM changelog.loads WHERE status <> 'ok') AS named
LEFT JOIN changelog.projects p ON p.name = named.project
CROSS JOIN LATERAL (
    SELECT * FROM changelog.loads WHERE project = named.project AND command = 'load' ORDER BY id DESC LIMIT 1
) AS last_load
LEFT JOIN LATERAL (
    -- The changelog that new releases arrive in. It is not a draft, whose release has no heading.
    SELECT s.id
    FROM changelog.sources s
    LEFT JOIN changelog.versions v ON v.source_id = s.id AND v.project_id = p.id
    WHERE s.project_id = p.id AND s.kind = 'changelog'
    ORDER BY v.line > 0 DESC NULLS LAST, v.version_order DESC, s.load_id DESC
    LIMIT 1
) AS newest ON true
LEFT JOIN LATERAL (
    SELECT coalesce(c.last_good_check_at, c.first_failed_at) AS as_of, c.source
    FROM changelog.source_checks(named.project) AS c
    WHERE newest.id IS NOT NULL AND (c.source_id = newest.id OR c.trouble IS NOT NULL AND c.kind IN ('changelog', 'index'))
    ORDER BY as_of, c.source COLLATE "C"
    LIMIT 1
) AS stalest ON true
-- A project that no load has made is shown until it is forgotten.
WHERE p.id IS NOT NULL OR last_load.status <> 'ok' AND NOT EXISTS (
    SELECT FROM changelog.loads WHERE project = named.project AND id > last_load.id AND status = 'ok'
);
COMMENT ON VIEW changelog.bi_freshness IS 'One row for each project: how old its changelogs are, and how its last load went. status --max-age judges by it.';
COMMENT ON COLUMN changelog.bi_freshness.last_good_load_at IS 'The oldest last good check of the changelog with its newest release, and of any changelog in trouble. NULL without changelogs.';
COMMENT ON COLUMN changelog.bi_freshness.stalest_source IS 'The source that last_good_load_at is of.';
COMMENT ON COLUMN changelog.bi_freshness.last_load_at IS 'When its last load ended, however it went.';
COMMENT ON COLUMN changelog.bi_freshness.last_load_status IS 'ok, partial, refused or failed.';
CALL changelog.comment_view_columns('bi_freshness');
