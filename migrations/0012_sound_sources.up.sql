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

-- A part of an address's path may be a secret too. It gets the hash that a load now gives it, so a source keeps its identity.
DO $$
DECLARE
    secret text;
    whole_segment text;
    hidden text;
BEGIN
    FOR secret IN
        SELECT DISTINCT segment
        FROM (
            SELECT location FROM changelog.sources UNION SELECT url FROM changelog.sources UNION SELECT message FROM changelog.loads
            UNION SELECT message FROM changelog.load_failures UNION SELECT message FROM changelog.load_warnings
        ) AS stored (text),
            regexp_matches(stored.text, 'https?://(?!raw[.]githubusercontent[.]com/)[^/\s]+/([^\s?#]*[^\s?#:])', 'g') AS address (paths),
            regexp_split_to_table(regexp_replace(paths[1], ':\d+$', ''), '/') AS segment, -- a message may add a line's number
            regexp_replace(segment, '%..', '-', 'g') AS unescaped
        WHERE segment ~ '[=;]' OR unescaped ~ '^[^.]{20,}$' AND unescaped ~ '(?=[A-Za-z]*[0-9])(?=[0-9]*[A-Za-z])[A-Za-z0-9]{8}'
    LOOP
        whole_segment := '(?<![^/\s])' || regexp_replace(secret, '\W', '\\\&', 'g') || '(?![^/\s:])';
        hidden := '~' || left(encode(sha256(convert_to(secret, 'UTF8')), 'hex'), 8);
        UPDATE changelog.sources
        SET name = regexp_replace(name, whole_segment, hidden, 'g'),
            location = regexp_replace(location, whole_segment, hidden, 'g'),
            url = NULL,
            etag = NULL -- that of GitHub's releases has the paths of their pages
        WHERE coalesce(url, location) ~ ('^https?://.*' || whole_segment);
        UPDATE changelog.loads SET message = regexp_replace(message, whole_segment, hidden, 'g') WHERE message ~ whole_segment;
        UPDATE changelog.load_failures
        SET source = regexp_replace(source, whole_segment, hidden, 'g'), message = regexp_replace(message, whole_segment, hidden, 'g')
        WHERE source || ' ' || message ~ whole_segment;
        UPDATE changelog.load_warnings
        SET source = regexp_replace(source, whole_segment, hidden, 'g'), message = regexp_replace(message, whole_segment, hidden, 'g')
        WHERE source || ' ' || message ~ whole_segment;
    END LOOP;
END
$$;

-- The ranges of advisories are concluded by new rules.
UPDATE changelog.projects SET rules_version = 0;
