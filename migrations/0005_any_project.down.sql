DROP FUNCTION changelog.security_changes, changelog.changes_saying, changelog.resolve_release, changelog.find_release;
DROP INDEX changelog.entries_of_project, changelog.changes_of_project;

-- What the earlier schema cannot hold goes. The next load reads the changelogs again, and writes what has no hash.
UPDATE changelog.sources SET parser_version = 0 WHERE kind = 'changelog';
UPDATE changelog.versions SET digest = '' WHERE is_yanked OR alias IS NOT NULL;
UPDATE changelog.entries SET fingerprint = ''
WHERE kind = 'security' OR id IN (SELECT entry_id FROM changelog.entry_prs WHERE url IS NOT NULL);

CREATE TEMP TABLE unplaced AS
SELECT id, project_id FROM changelog.versions
WHERE version !~ '^v[0-9]{1,4}[.][0-9]{1,3}[.][0-9]{1,4}(-(alpha|beta|rc)[.][0-9]{1,3})?$';
UPDATE changelog.projects SET rules_version = 0 WHERE id IN (SELECT project_id FROM unplaced);
DELETE FROM changelog.entries WHERE version_id IN (SELECT id FROM unplaced);
DELETE FROM changelog.changes c WHERE NOT EXISTS (SELECT FROM changelog.entries WHERE change_id = c.id);
DELETE FROM changelog.versions WHERE id IN (SELECT id FROM unplaced);
DROP TABLE unplaced;

UPDATE changelog.entries SET kind = 'other' WHERE kind = 'security';
UPDATE changelog.changes SET kind = 'other' WHERE kind = 'security';
UPDATE changelog.entry_revisions SET kind = 'other' WHERE kind = 'security';
UPDATE changelog.entry_rereadings SET kind = 'other' WHERE kind = 'security';
SET CONSTRAINTS ALL IMMEDIATE; -- a table with checks pending cannot be altered

DO $$
DECLARE
    view_name text;
BEGIN
    FOREACH view_name IN ARRAY '{entry_details,change_details,bi_changes,bi_change_sigs,bi_change_releases,bi_change_release_sigs}'::text[] LOOP
        EXECUTE format('COMMENT ON COLUMN changelog.%I.kind IS %L', view_name,
            'api-change, feature, deprecation, bug, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.');
    END LOOP;
END
$$;

CALL changelog.drop_view_column('bi_releases', 'alias');
CALL changelog.drop_view_column('bi_releases', 'is_yanked');
CALL changelog.drop_view_column('entry_details', 'is_yanked');
CALL changelog.drop_view_column('change_details', 'is_security');
CALL changelog.drop_view_column('entry_details', 'is_security');
CALL changelog.replace_view_column('bi_changes', 'pr_url', $$'https://github.com/' || pr.repository || '/pull/' || pr.number$$);
CALL changelog.replace_view_column('entry_details', 'pr_url', $$'https://github.com/' || first_pr.repository || '/pull/' || first_pr.number$$);

CREATE OR REPLACE FUNCTION changelog.listed_between(project text, from_release text, to_release text) RETURNS SETOF changelog.listings
STABLE PARALLEL SAFE LANGUAGE sql AS $$
    SELECT * FROM changelog.listings l
    WHERE l.project = listed_between.project
        AND (from_release IS NULL OR l.version_order >= changelog.version_order(from_release))
        AND (to_release IS NULL OR l.version_order <= changelog.version_order(to_release))
$$;

CREATE OR REPLACE FUNCTION changelog.changes_between(project text, from_release text, to_release text)
RETURNS TABLE (change_id bigint, version text, version_order bigint, prerelease_only boolean)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT DISTINCT ON (e.change_id) e.change_id, v.version, v.version_order, v.is_prerelease
    FROM changelog.versions v
    JOIN changelog.entries e ON e.version_id = v.id
    WHERE v.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
        AND changelog.contains(changelog.version_order(to_release), v.version_order)
        AND NOT changelog.contains(changelog.version_order(from_release), v.version_order)
        AND NOT EXISTS (
            SELECT FROM changelog.entries had
            JOIN changelog.versions had_in ON had_in.id = had.version_id
            WHERE had.change_id = e.change_id
                AND changelog.contains(changelog.version_order(from_release), had_in.version_order)
        )
    ORDER BY e.change_id, v.is_prerelease, v.version_order;
END;

CREATE OR REPLACE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT DISTINCT e.change_id
    FROM changelog.projects p
    JOIN changelog.versions v ON v.project_id = p.id
    JOIN changelog.entries e ON e.version_id = v.id
    WHERE p.name = project AND changelog.contains(changelog.version_order(release), v.version_order);
END;

DROP FUNCTION changelog.releases_in, changelog.release_place, changelog.contains(text, bigint, date, bigint, date), changelog.default_history;
COMMENT ON FUNCTION changelog.contains IS 'Whether a release has what another release lists, both given by version_order. It has every .0 and pre-release up to it, and its own minor''s patches up to it.';

ALTER TABLE changelog.projects DROP history, DROP history_is_chosen;
ALTER TABLE changelog.entry_prs DROP url;
ALTER TABLE changelog.sources DROP precedence, DROP location, DROP tag_prefix;
COMMENT ON COLUMN changelog.sources.name IS 'Its base name; for standard input, stdin- and the start of its hash.';
ALTER TABLE changelog.versions
    DROP is_yanked, DROP alias, DROP earliest_date, DROP latest_date,
    DROP CONSTRAINT version_is_canonical,
    ADD CONSTRAINT version_is_canonical CHECK (version ~ '^v[0-9]+\.[0-9]+\.[0-9]+(-(alpha|beta|rc)\.[0-9]+)?$');

-- A column cannot become generated again. So those four are made anew, with the columns
-- after them to keep their order, and with all that rests on the table.
DO $$
DECLARE
    object record;
    drops text[];
    creates text[] := ARRAY(
        SELECT format('COMMENT ON COLUMN changelog.versions.%I IS %L', attname, col_description(attrelid, attnum))
        FROM pg_attribute WHERE attrelid = 'changelog.versions'::regclass AND attnum > 0 AND NOT attisdropped
    );
    statement text;
BEGIN
    FOR object IN SELECT * FROM changelog.view_dependents('versions') ORDER BY depth LOOP
        drops := format('DROP %s %s', object.kind, object.name) || drops;
        creates := creates || object.definition || object.restore;
    END LOOP;
    FOREACH statement IN ARRAY drops LOOP
        EXECUTE statement;
    END LOOP;

    CREATE TEMP TABLE kept AS TABLE changelog.versions;
    ALTER TABLE changelog.versions
        DROP version_order, DROP minor_order, DROP is_patch, DROP is_prerelease,
        DROP released_on, DROP heading_date, DROP base_version, DROP source_id, DROP line, DROP digest;
    ALTER TABLE changelog.versions
        ADD version_order bigint NOT NULL GENERATED ALWAYS AS (changelog.version_order(version)) STORED,
        ADD minor_order bigint NOT NULL GENERATED ALWAYS AS (changelog.version_order(changelog.minor(version))) STORED,
        ADD is_patch boolean NOT NULL GENERATED ALWAYS AS (split_part(split_part(version, '-', 1), '.', 3) <> '0') STORED,
        ADD is_prerelease boolean NOT NULL GENERATED ALWAYS AS (strpos(version, '-') > 0) STORED,
        ADD released_on date, ADD heading_date date, ADD base_version text COLLATE "C", ADD source_id int, ADD line int, ADD digest bytea;
    UPDATE changelog.versions v
    SET (released_on, heading_date, base_version, source_id, line, digest) = (k.released_on, k.heading_date, k.base_version, k.source_id, k.line, k.digest)
    FROM kept k WHERE k.id = v.id;
    DROP TABLE kept;
    ALTER TABLE changelog.versions
        ALTER source_id SET NOT NULL, ALTER line SET NOT NULL, ALTER digest SET NOT NULL,
        ADD FOREIGN KEY (source_id) REFERENCES changelog.sources, ADD UNIQUE (project_id, version_order);

    FOREACH statement IN ARRAY creates LOOP
        EXECUTE statement;
    END LOOP;
END
$$;

ALTER DOMAIN changelog.kind DROP CONSTRAINT kind_is_known;
ALTER DOMAIN changelog.kind ADD CONSTRAINT kind_is_known CHECK (VALUE IN (
    'api-change', 'feature', 'deprecation', 'bug', 'cleanup', 'documentation',
    'design', 'failing-test', 'dependency', 'known-issue', 'theme', 'other'
));

COMMENT ON SCHEMA changelog IS NULL;
