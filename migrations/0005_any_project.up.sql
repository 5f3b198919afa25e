-- Any project's releases: any version, and what each release contains.

COMMENT ON SCHEMA changelog IS 'Release notes, loaded by changelogdb. Start with the view change_details to count and list work, entry_details to read what one release says, the bi_ views for dashboards, and the function changes_between for an upgrade. Every table, view, column and function has a comment.';

ALTER DOMAIN changelog.kind DROP CONSTRAINT kind_is_known;
ALTER DOMAIN changelog.kind ADD CONSTRAINT kind_is_known CHECK (VALUE IN (
    'api-change', 'feature', 'deprecation', 'bug', 'cleanup', 'documentation',
    'design', 'failing-test', 'dependency', 'known-issue', 'theme', 'other', 'security'
));

ALTER TABLE changelog.sources ADD location text, ADD tag_prefix text;
COMMENT ON COLUMN changelog.sources.tag_prefix IS 'The --tag-prefix that it was read with.';
COMMENT ON COLUMN changelog.sources.location IS 'The path or address that it was last read from, without credentials or query. It tells sources with one base name apart.';

-- Not the name: that has folders only if a namesake was loaded first or with it.
ALTER TABLE changelog.sources
    ADD precedence text COLLATE "C" NOT NULL GENERATED ALWAYS AS (substring(name FROM '[^/]*$') || ' ' || coalesce(location, name)) STORED;
COMMENT ON COLUMN changelog.sources.precedence IS 'Its base name, and then its location. Of two sources that disagree, the one that sorts last by this wins.';

ALTER TABLE changelog.entry_prs ADD url text COLLATE "C";
COMMENT ON COLUMN changelog.entry_prs.url IS 'The address as written, where that is not the PR''s page on GitHub: an issue, or another forge.';

-- The place of v2.0.0-next.3 depends on its neighbours, so a load now writes these columns.
ALTER TABLE changelog.versions
    ALTER version_order DROP EXPRESSION,
    ALTER minor_order DROP EXPRESSION,
    ALTER is_patch DROP EXPRESSION,
    ALTER is_prerelease DROP EXPRESSION,
    DROP CONSTRAINT version_is_canonical,
    ADD CONSTRAINT version_is_canonical CHECK (version ~ '^v[0-9]+([.][0-9]+){2,3}(-[0-9a-z.-]+)?([+][0-9a-z.-]+)?$'),
    ADD is_yanked boolean NOT NULL DEFAULT false,
    ADD alias text COLLATE "C",
    ADD earliest_date date,
    ADD latest_date date;
COMMENT ON COLUMN changelog.versions.is_yanked IS 'It was shipped, and then withdrawn.';
COMMENT ON COLUMN changelog.versions.alias IS 'Its other name, where its heading gives two: v1.3.0 for "v1.3.0/v0.96.0".';
COMMENT ON COLUMN changelog.versions.earliest_date IS 'released_on; without one, the last date of a lower release of its minor. Give it to contains as listed_date.';
COMMENT ON COLUMN changelog.versions.latest_date IS 'released_on; without one, the first date of a higher release of its minor. Give it to contains as release_date.';

UPDATE changelog.versions v
SET earliest_date = coalesce(v.released_on, around.before), latest_date = coalesce(v.released_on, around.after)
FROM (
    SELECT
        id,
        max(released_on) OVER (PARTITION BY project_id, minor ORDER BY version_order) AS before,
        min(released_on) OVER (PARTITION BY project_id, minor ORDER BY version_order DESC) AS after
    FROM changelog.versions
) AS around
WHERE around.id = v.id;

ALTER TABLE changelog.projects
    ADD history text NOT NULL DEFAULT 'linear' CONSTRAINT history_is_known CHECK (history IN ('branches', 'linear')),
    ADD history_is_chosen boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN changelog.projects.history IS 'What a release contains. branches: every .0 and pre-release up to it, and its own minor''s patches. linear: every lower release that is not dated after it.';
COMMENT ON COLUMN changelog.projects.history_is_chosen IS 'load --history gave it. Otherwise each load works it out.';

CREATE FUNCTION changelog.default_history(project text) RETURNS text
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH releases AS (
        SELECT v.* FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id WHERE p.name = project
    ), firsts AS (
        SELECT
            base_version ~ '^v[0-9]+[.][0-9]+[.]0$' AS since_a_first,
            base_version ~ '^v[0-9]+[.][0-9]+[.][1-9][0-9]*$' AS since_a_patch,
            changelog.minor(base_version) IN (SELECT minor FROM releases WHERE is_patch) AS base_was_patched
        FROM releases
        WHERE NOT is_patch AND NOT is_prerelease AND changelog.minor(base_version) <> minor
    )
    -- A linear project also says "since 1.1.0" when no patch came between, so the .0s that had a choice decide.
    SELECT CASE
        WHEN project = 'kubernetes/kubernetes' THEN 'branches'
        WHEN count(*) FILTER (WHERE since_a_patch) > count(*) FILTER (WHERE since_a_first AND base_was_patched) THEN 'linear'
        WHEN bool_or(since_a_first) THEN 'branches'
        ELSE 'linear'
    END
    FROM firsts;
END;
COMMENT ON FUNCTION changelog.default_history IS 'The history of a project that was given none: branches for Kubernetes and where a .0 says that it lists all since the .0 before, and otherwise linear.';

UPDATE changelog.projects SET history = changelog.default_history(name);

CREATE FUNCTION changelog.contains(history text, release_order bigint, release_date date, listed_order bigint, listed_date date) RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN history = 'branches' THEN changelog.contains(release_order, listed_order)
    WHEN history = 'linear' THEN listed_order = release_order OR listed_order < release_order AND (listed_date > release_date) IS NOT TRUE
END;
COMMENT ON FUNCTION changelog.contains(text, bigint, date, bigint, date) IS 'Whether a release has what another release lists, under a project''s history. A date may be NULL.';
COMMENT ON FUNCTION changelog.contains(bigint, bigint) IS 'Whether a release has what another release lists, both given by version_order, where the history is branches. It has every .0 and pre-release up to it, and its own minor''s patches up to it.';

CREATE FUNCTION changelog.release_place(project text, release text)
RETURNS TABLE (project_id int, history text, version_order bigint, latest_date date)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT p.id, p.history, place.version_order, CASE WHEN loaded.id IS NOT NULL THEN loaded.latest_date ELSE (
        SELECT min(released_on) FROM changelog.versions v
        WHERE v.project_id = p.id AND v.minor = changelog.minor(release) AND v.version_order > place.version_order
    ) END
    FROM changelog.projects p
    LEFT JOIN LATERAL (
        SELECT id, v.version_order, v.latest_date FROM changelog.versions v
        WHERE v.project_id = p.id AND 'v' || ltrim(release, 'v') IN (v.version, v.alias)
        ORDER BY v.version = 'v' || ltrim(release, 'v') DESC, v.version_order
        LIMIT 1
    ) AS loaded ON true
    CROSS JOIN LATERAL (SELECT coalesce(loaded.version_order, changelog.version_order(release)) AS version_order) AS place
    WHERE p.name = project;
END;
COMMENT ON FUNCTION changelog.release_place IS 'One row with what contains needs to know of a release, loaded or not, by either of its names. No row for a project that is not loaded.';

CREATE FUNCTION changelog.releases_in(project text, release text) RETURNS TABLE (version_id int, version text, version_order bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH place AS MATERIALIZED (SELECT * FROM changelog.release_place(project, release))
    SELECT v.id, v.version, v.version_order
    FROM place
    JOIN changelog.versions v USING (project_id)
    WHERE changelog.contains(place.history, place.version_order, place.latest_date, v.version_order, v.earliest_date);
END;
COMMENT ON FUNCTION changelog.releases_in IS 'The loaded releases whose notes a release contains, itself too, by the project''s history.';

CREATE OR REPLACE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT DISTINCT e.change_id
    FROM changelog.entries e
    WHERE e.version_id = ANY (ARRAY(SELECT version_id FROM changelog.releases_in(project, release)));
END;

-- The difference of changes_in, written to read only the releases on the way.
CREATE OR REPLACE FUNCTION changelog.changes_between(project text, from_release text, to_release text)
RETURNS TABLE (change_id bigint, version text, version_order bigint, prerelease_only boolean)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH start AS MATERIALIZED (
        -- What is no version contains nothing, and must not make every change look new.
        SELECT * FROM changelog.release_place(project, from_release) WHERE version_order IS NOT NULL
    ), target AS MATERIALIZED (
        SELECT * FROM changelog.release_place(project, to_release)
    ), releases AS MATERIALIZED (
        SELECT
            v.id,
            changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date) AS in_start,
            changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date) AS in_target
        FROM start JOIN target USING (project_id) JOIN changelog.versions v USING (project_id)
    ), on_the_way AS (
        SELECT DISTINCT ON (e.change_id) e.change_id, v.version, v.version_order, v.is_prerelease
        FROM changelog.versions v
        JOIN changelog.entries e ON e.version_id = v.id
        WHERE v.id = ANY (ARRAY(SELECT id FROM releases WHERE in_target AND NOT in_start))
        ORDER BY e.change_id, v.is_prerelease, v.version_order
    )
    SELECT *
    FROM on_the_way w
    -- As NOT EXISTS, this would read every entry that from_release contains.
    WHERE (
        SELECT bool_or(e.version_id IN (SELECT id FROM releases WHERE in_start)) FROM changelog.entries e WHERE e.change_id = w.change_id
    ) IS NOT TRUE;
END;

CREATE OR REPLACE FUNCTION changelog.listed_between(project text, from_release text, to_release text) RETURNS SETOF changelog.listings
STABLE PARALLEL SAFE LANGUAGE sql AS $$
    SELECT * FROM changelog.listings l
    WHERE l.project = listed_between.project
        AND (from_release IS NULL OR l.version_order >= (SELECT version_order FROM changelog.release_place(listed_between.project, from_release)))
        AND (to_release IS NULL OR l.version_order <= (SELECT version_order FROM changelog.release_place(listed_between.project, to_release)))
$$;

CALL changelog.replace_view_column('entry_details', 'pr_url',
    $$coalesce(first_pr.url, 'https://github.com/' || first_pr.repository || '/pull/' || first_pr.number)$$);
CALL changelog.replace_view_column('bi_changes', 'pr_url',
    $$coalesce(pr.url, 'https://github.com/' || pr.repository || '/pull/' || pr.number)$$);

CALL changelog.add_view_column('entry_details', 'is_security', $$e.kind = 'security' OR 'security' = ANY (e.marks)$$,
    'A heading or a tag says that it is about security.');
CALL changelog.add_view_column('change_details', 'is_security', $$EXISTS (SELECT FROM changelog.entry_details WHERE change_id = c.id AND is_security)$$);
CALL changelog.add_view_column('entry_details', 'is_yanked', 'coalesce(v.is_yanked, false)', 'The release was shipped, and then withdrawn.');
CALL changelog.add_view_column('bi_releases', 'is_yanked', 'v.is_yanked');
CALL changelog.add_view_column('bi_releases', 'alias', 'v.alias', 'The other name of the release, where its heading gives two.');

DO $$
DECLARE
    view_name text;
BEGIN
    FOREACH view_name IN ARRAY '{entry_details,change_details,bi_changes,bi_change_sigs,bi_change_releases,bi_change_release_sigs}'::text[] LOOP
        EXECUTE format('COMMENT ON COLUMN changelog.%I.kind IS %L', view_name,
            'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.');
    END LOOP;
END
$$;
COMMENT ON COLUMN changelog.sources.name IS 'Its base name, with as many of its folders as tell it from another source. For standard input, stdin- and the start of its hash; or stdin alone for support dates and the lists of APIs and gates.';

-- Finding a release by what a person types, and a change by what it says.

-- A search reads every note of its project, and must not read those of the others.
CREATE INDEX entries_of_project ON changelog.entries (project_id);
CREATE INDEX changes_of_project ON changelog.changes (project_id);

CREATE FUNCTION changelog.find_release(project text, release text, side text)
RETURNS TABLE (version text, found_by text)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    WITH loaded AS MATERIALIZED (
        SELECT v.version, v.alias, v.version_order
        FROM changelog.versions v
        WHERE v.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
    ), typed AS (
        -- "V1.29.0-RC1" is v1.29.0-rc.1, and "1.28.x" is v1.28.
        SELECT 'v' || regexp_replace(
            regexp_replace(ltrim(lower(btrim(release) COLLATE "C"), 'v'), '^([0-9.]+-(?:alpha|beta|rc))([0-9]+)(?=$|[-+])', E'\\1.\\2'),
            '[.]x$', '') AS spelled
    ), cuts AS (
        -- v1.30.4-gke.7+fips is itself, v1.30.4-gke.7 with a suffix, or v1.30.4 with a longer one.
        SELECT left(spelled, n) AS name, substr(spelled, n + 1) AS suffix
        FROM typed, generate_series(1, least(length(spelled), 200)) AS n
        WHERE substr(spelled, n + 1, 1) IN ('', '-', '+')
    ), prerelease_tags AS (
        SELECT unnest('{alpha,beta,rc,pre,preview,next,dev,canary,nightly,snapshot}'::text[]) AS tag
        UNION
        SELECT substring(l.version FROM '^[^-+]*-([a-z]+)') FROM loaded l
    ), readings AS (
        -- A pre-release that is not loaded must not pass for its final release.
        SELECT name, suffix, name ~ '^v[0-9]+[.][0-9]+$' AS is_minor
        FROM cuts
        WHERE NOT EXISTS (SELECT FROM prerelease_tags WHERE tag = substring(suffix FROM '^-([a-z]+)'))
    ), names AS (
        SELECT l.version, l.version_order, l.version AS name, false AS is_alias FROM loaded l
        UNION ALL
        SELECT l.version, l.version_order, l.alias, true FROM loaded l WHERE l.alias IS NOT NULL
    ), best AS (
        SELECT n.version, CASE WHEN r.suffix <> '' THEN 'upstream' WHEN n.is_alias THEN 'alias' WHEN r.is_minor THEN 'minor' ELSE 'name' END AS found_by
        FROM readings r
        JOIN names n ON CASE
            WHEN NOT r.is_minor THEN n.name = r.name
            WHEN r.suffix <> '' THEN false -- 1.30-gke names no patch
            WHEN side = 'to' THEN starts_with(n.name, r.name || '.')
            ELSE n.name = r.name || '.0'
        END
        ORDER BY length(r.suffix), n.is_alias, n.version_order DESC
        LIMIT 1
    ), not_loaded AS (
        SELECT name FROM readings WHERE NOT is_minor OR suffix = '' ORDER BY length(suffix) DESC LIMIT 1
    )
    SELECT coalesce(best.version, not_loaded.name, typed.spelled), best.found_by
    FROM typed
    LEFT JOIN best ON true
    LEFT JOIN not_loaded ON true;
END;
COMMENT ON FUNCTION changelog.find_release IS 'One row with the release that a typed name stands for; side is as in resolve_release. found_by is name, minor, alias, or upstream where a vendor''s suffix was left off. It is NULL for a release that is not loaded.';

CREATE FUNCTION changelog.resolve_release(project text, release text, side text) RETURNS text
STABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    release_found record;
BEGIN
    IF side IS NULL OR side NOT IN ('from', 'to') THEN
        RAISE invalid_parameter_value USING MESSAGE = format('side is %L, and must be ''from'' or ''to''', side);
    END IF;
    IF NOT EXISTS (SELECT FROM changelog.projects p WHERE p.name = project) THEN
        RAISE no_data_found USING MESSAGE = format('project %L is not loaded', project), HINT = 'Give its full name, as in changelog.projects.';
    END IF;
    SELECT * INTO release_found FROM changelog.find_release(project, release, side);
    IF release_found.found_by IS NULL THEN
        RAISE no_data_found USING MESSAGE = format('release %L of %s is not loaded', release, project), HINT = 'changelog.bi_releases lists those that are.';
    END IF;
    RETURN release_found.version;
END
$$;
COMMENT ON FUNCTION changelog.resolve_release IS 'The loaded release that a name stands for, as on the command line, or else an error. A bare minor is its .0 where side is ''from'', and its newest release where side is ''to''. Use it for the arguments of changes_between.';

CREATE FUNCTION changelog.changes_saying(project text, words text)
RETURNS TABLE (change_id bigint, match text, rank real, text text)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH in_text AS (
        SELECT
            e.change_id, e.text, strpos(lower(e.text COLLATE "C"), lower(words COLLATE "C")) > 0 AS is_exact,
            -- The stored words are lowered by the database's locale, and in Turkish, I does not become i.
            CASE
                WHEN to_tsvector('simple', 'I') = to_tsvector('simple', 'i') THEN e.search
                ELSE to_tsvector('english', lower(left(e.text, 100000) COLLATE "C"))
            END AS search
        FROM changelog.entries e
        WHERE e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
    ), kep AS (
        SELECT number FROM substring(lower(words COLLATE "C") FROM '^kep[- #]*0*([0-9]+)$') AS number WHERE number IS NOT NULL
    ), about_kep AS (
        -- A note seldom says which KEP it belongs to: it links to it, or its PR's labels do.
        SELECT m.entry_id FROM kep JOIN changelog.mentions m ON m.type = 'kep' AND m.name = 'KEP-' || kep.number
        UNION
        SELECT pr.entry_id
        FROM kep, changelog.pr_labels l
        JOIN changelog.entry_prs pr USING (number, repository)
        WHERE l.kep_urls <> '{}'
            AND array_to_string(l.kep_urls, ' ') ~ ('(/issues/|/keps/[^ ]*/|k8s[.]io/)0*' || kep.number || '([^0-9]|$)')
    ), hits AS (
        SELECT t.change_id, t.search, t.text, CASE WHEN t.is_exact THEN 'exact' ELSE 'words' END AS match
        FROM in_text t
        WHERE t.search @@ plainto_tsquery('english', lower(words COLLATE "C")) OR t.is_exact
        UNION ALL
        SELECT e.change_id, e.search, e.text, 'kep'
        FROM changelog.entries e
        WHERE e.id = ANY (ARRAY(TABLE about_kep)) AND e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
    )
    SELECT DISTINCT ON (h.change_id) h.change_id, h.match, ts_rank(h.search, plainto_tsquery('english', lower(words COLLATE "C")), 1) AS rank, h.text
    FROM hits h
    ORDER BY h.change_id, array_position('{exact,kep,words}', h.match), rank DESC, h.text COLLATE "C";
END;
COMMENT ON FUNCTION changelog.changes_saying IS 'The changes that a search finds, each with its wording that matched best. match is exact for the string in any letter case, kep for a link or label to the KEP that was asked for, or words for all the words in some form.';

CREATE FUNCTION changelog.security_changes(project text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT e.change_id FROM changelog.entry_details e WHERE e.project = security_changes.project AND e.is_security
    UNION
    SELECT e.change_id
    FROM changelog.mentions m
    JOIN changelog.entries e ON e.id = m.entry_id
    WHERE m.type = 'cve' AND e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project);
END;
COMMENT ON FUNCTION changelog.security_changes IS 'The changes that a heading or a tag says are about security, and those that name a CVE, whatever their kind.';
