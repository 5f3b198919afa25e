-- More kinds of source, more of what each says, and none of its secrets.

-- How old a source is, and what it leaves out.

ALTER TABLE changelog.source_kinds ADD ages_by text NOT NULL DEFAULT 'oldest'
    CONSTRAINT ages_by_is_known CHECK (ages_by IN ('oldest', 'newest', 'never'));
COMMENT ON COLUMN changelog.source_kinds.ages_by IS 'Which good check says how old the kind is. oldest: any file may change. newest: files are added, and then stay as they are. never: nothing changes.';
UPDATE changelog.source_kinds SET ages_by = 'newest' WHERE name IN ('labels', 'feature-gates');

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

-- Scores, vendors' support, and dates from GitHub's releases.

ALTER TABLE changelog.source_advisories ADD score numeric(3, 1);
COMMENT ON COLUMN changelog.source_advisories.score IS 'The CVSS score of its vector.';

ALTER TABLE changelog.source_support ADD vendor text COLLATE "C", ADD end_of_standard_support date;
COMMENT ON COLUMN changelog.source_support.vendor IS 'Whose dates they are, such as eks; NULL for the project''s own.';
COMMENT ON COLUMN changelog.source_support.end_of_standard_support IS 'The day after which only its vendor''s extended support is left, until end_of_life.';

ALTER TABLE changelog.source_dates ADD is_fallback boolean NOT NULL DEFAULT false;
ALTER TABLE changelog.release_dates ADD is_fallback boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN changelog.source_dates.is_fallback IS 'As in release_dates.';
COMMENT ON COLUMN changelog.release_dates.is_fallback IS 'It is the day on which GitHub published the release, which counts only if its heading has no date.';

-- Proposals.

CREATE TABLE changelog.source_keps (
    source_id integer NOT NULL REFERENCES changelog.sources,
    number integer NOT NULL,
    title text NOT NULL,
    owning_sig text COLLATE "C",
    status text COLLATE "C",
    stage text COLLATE "C",
    alpha_in text COLLATE "C",
    beta_in text COLLATE "C",
    stable_in text COLLATE "C",
    deprecated_in text COLLATE "C",
    removed_in text COLLATE "C",
    feature_gates text[] COLLATE "C" NOT NULL,
    PRIMARY KEY (source_id, number)
);
COMMENT ON TABLE changelog.source_keps IS 'Internal: What each file of proposals says of each. The view keps has the winner.';
COMMENT ON COLUMN changelog.source_keps.source_id IS 'The file.';
COMMENT ON COLUMN changelog.source_keps.number IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.title IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.owning_sig IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.status IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.stage IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.alpha_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.beta_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.stable_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.deprecated_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.removed_in IS 'As in keps.';
COMMENT ON COLUMN changelog.source_keps.feature_gates IS 'As in keps.';

-- Upgrade guides.

-- A note of an upgrade guide has both a release and a source, and a release may be known from guides alone.
ALTER TABLE changelog.entries
    DROP CONSTRAINT belongs_to_a_release_or_a_source,
    ADD CONSTRAINT belongs_to_a_release_or_a_source CHECK (version_id IS NOT NULL OR source_id IS NOT NULL);
CREATE INDEX entries_of_guides ON changelog.entries (project_id) WHERE source_id IS NOT NULL AND version_id IS NOT NULL;
COMMENT ON COLUMN changelog.entries.source_id IS 'The source, for a note with no release and for one of an upgrade guide. A release knows its own.';
COMMENT ON COLUMN changelog.entries.line_offset IS 'Lines below its release''s heading, so that a new release above it changes nothing here. With a source_id, its line.';

ALTER TABLE changelog.versions ALTER source_id DROP NOT NULL;
COMMENT ON COLUMN changelog.versions.source_id IS 'The source that gave it last. NULL if only upgrade guides name it.';

-- Secrets that were stored.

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
