ALTER TABLE changelog.source_kinds ADD ages_by text NOT NULL DEFAULT 'oldest'
    CONSTRAINT ages_by_is_known CHECK (ages_by IN ('oldest', 'newest', 'never'));
COMMENT ON COLUMN changelog.source_kinds.ages_by IS 'Which good check says how old the kind is. oldest: any file may change. newest: files are added, and then stay as they are. never: nothing changes.';
UPDATE changelog.source_kinds SET ages_by = 'newest' WHERE name = 'labels';

ALTER TABLE changelog.sources
    ADD others int NOT NULL DEFAULT 0,
    ADD left_out jsonb NOT NULL DEFAULT '{}';
COMMENT ON COLUMN changelog.sources.others IS 'How many of its records are about other projects.';
COMMENT ON COLUMN changelog.sources.left_out IS 'The tag of each newer release that its tag prefix leaves out, by version.';

ALTER TABLE changelog.loads ADD is_superseded boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN changelog.loads.is_superseded IS 'A later load checked all the sources that this one did.';
UPDATE changelog.loads SET is_superseded = true
WHERE source_ids <> '{}' AND id NOT IN (SELECT max(id) FROM changelog.loads GROUP BY source_ids);
CREATE INDEX latest_checks ON changelog.loads (project) WHERE source_ids <> '{}' AND NOT is_superseded;
COMMENT ON INDEX changelog.latest_checks IS 'Finds the last check of each source, however long a schedule has run.';

ALTER TABLE changelog.source_advisories ADD score numeric(3, 1);
COMMENT ON COLUMN changelog.source_advisories.score IS 'The CVSS score of its vector.';

CREATE TABLE changelog.advisory_doubts (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    cve text COLLATE "C" NOT NULL,
    ids text[] COLLATE "C" NOT NULL,
    reason text COLLATE "C" NOT NULL,
    fixed_by date,
    PRIMARY KEY (project_id, cve)
);
COMMENT ON TABLE changelog.advisory_doubts IS 'Internal: the advisories whose records do not say which releases of the project they affect.';
COMMENT ON COLUMN changelog.advisory_doubts.project_id IS 'The project.';
COMMENT ON COLUMN changelog.advisory_doubts.cve IS 'CVE-2024-5321, or the id of a record that has none.';
COMMENT ON COLUMN changelog.advisory_doubts.reason IS 'What the record gives in place of releases.';
COMMENT ON COLUMN changelog.advisory_doubts.ids IS 'That, and its other ids.';
COMMENT ON COLUMN changelog.advisory_doubts.fixed_by IS 'A minor that started after this day has the fix. NULL if there is no fix, or no telling when it came.';

-- An address with no scheme was taken for a file's name, and stored whole, with any password or token.
DELETE FROM changelog.load_failures f
WHERE message ~ '^[^\n]*[?@][^\n]*: (no such file|not a directory|file name too long|The system cannot find|The filename, directory)'
    OR source ~ '[?@]' AND NOT EXISTS (SELECT FROM changelog.sources s WHERE s.name = f.source);
UPDATE changelog.loads
SET message = regexp_replace(
    message, '^( *).*[?@].*: (no such file|not a directory|file name too long|The system cannot find|The filename, directory)', '\1(an address): \2', 'gn'
)
WHERE message ~ '[?@]';

-- A folder of an address may be a secret too. The next load stores each address as it may be shown.
DO $$
DECLARE
    folders constant text := '(https?://(?!raw[.]githubusercontent[.]com/)[^/\s]+)/\S+/';
BEGIN
    UPDATE changelog.sources SET location = regexp_replace(location, folders, '\1/~/'), url = NULL, etag = NULL WHERE coalesce(url, location) ~ folders;
    UPDATE changelog.loads SET message = regexp_replace(message, folders, '\1/~/', 'g') WHERE message ~ folders;
    UPDATE changelog.load_failures SET message = regexp_replace(message, folders, '\1/~/', 'g') WHERE message ~ folders;
    UPDATE changelog.load_warnings SET message = regexp_replace(message, folders, '\1/~/', 'g') WHERE message ~ folders;
END
$$;

-- The ranges of advisories are concluded by new rules.
UPDATE changelog.projects SET rules_version = 0;
