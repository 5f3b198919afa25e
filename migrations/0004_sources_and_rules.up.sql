-- What was said is kept apart from what we conclude, and each source's facts apart from the winner's.

ALTER TABLE changelog.projects ADD rules_version int NOT NULL DEFAULT 0;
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
    ('labels', 'The labels of PRs.'),
    ('dates', 'The dates of releases.');

ALTER TABLE changelog.sources
    DROP CONSTRAINT kind_is_known,
    ADD FOREIGN KEY (kind) REFERENCES changelog.source_kinds,
    ADD records int NOT NULL DEFAULT 0;
COMMENT ON COLUMN changelog.sources.kind IS 'One of source_kinds.';
COMMENT ON COLUMN changelog.sources.records IS 'How many facts it gave, if it is no changelog.';

CREATE TABLE changelog.source_labels (
    LIKE changelog.pr_labels INCLUDING COMMENTS,
    PRIMARY KEY (source_id, number, repository),
    FOREIGN KEY (source_id) REFERENCES changelog.sources
);
CREATE INDEX ON changelog.source_labels (number);
COMMENT ON TABLE changelog.source_labels IS 'What each label file says of each PR. pr_labels has the winner.';
COMMENT ON COLUMN changelog.source_labels.source_id IS 'The file.';
COMMENT ON COLUMN changelog.pr_labels.source_id IS 'Of the files that have the PR, the one of its own project whose name sorts last.';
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
COMMENT ON COLUMN changelog.release_dates.source_id IS 'Of the files that have the release, the one whose name sorts last.';
INSERT INTO changelog.source_dates SELECT source_id, version, released_on FROM changelog.release_dates;

UPDATE changelog.sources s SET records = counted.n
FROM (
    SELECT source_id, count(*) AS n FROM changelog.source_labels GROUP BY source_id
    UNION ALL
    SELECT source_id, count(*) FROM changelog.source_dates GROUP BY source_id
) AS counted
WHERE s.id = counted.source_id;
