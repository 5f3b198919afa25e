--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: changelog; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA changelog;


--
-- Name: SCHEMA changelog; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON SCHEMA changelog IS 'Release notes, loaded by changelogdb. Start with the view change_details to count and list work, entry_details to read what one release says, the bi_ views for dashboards, and the function changes_between for an upgrade. Every table, view, column and function has a comment.';


--
-- Name: event; Type: DOMAIN; Schema: changelog; Owner: -
--

CREATE DOMAIN changelog.event AS text COLLATE pg_catalog."C"
	CONSTRAINT event_is_known CHECK ((VALUE = ANY (ARRAY['added'::text, 'beta'::text, 'stable'::text, 'default-on'::text, 'default-off'::text, 'locked'::text, 'deprecated'::text, 'renamed'::text, 'removed'::text])));


--
-- Name: DOMAIN event; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON DOMAIN changelog.event IS 'What happened to a name. added is also for one that is brought back, and deprecated for one whose removal is announced.';


--
-- Name: kind; Type: DOMAIN; Schema: changelog; Owner: -
--

CREATE DOMAIN changelog.kind AS text COLLATE pg_catalog."C"
	CONSTRAINT kind_is_known CHECK ((VALUE = ANY (ARRAY['api-change'::text, 'feature'::text, 'deprecation'::text, 'bug'::text, 'cleanup'::text, 'documentation'::text, 'design'::text, 'failing-test'::text, 'dependency'::text, 'known-issue'::text, 'theme'::text, 'other'::text, 'security'::text])));


--
-- Name: DOMAIN kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON DOMAIN changelog.kind IS 'What sort of change a note describes.';


--
-- Name: name_type; Type: DOMAIN; Schema: changelog; Owner: -
--

CREATE DOMAIN changelog.name_type AS text COLLATE pg_catalog."C"
	CONSTRAINT type_is_known CHECK ((VALUE = ANY (ARRAY['feature-gate'::text, 'flag'::text, 'metric'::text, 'api'::text, 'admission-plugin'::text, 'field'::text, 'value'::text])));


--
-- Name: DOMAIN name_type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON DOMAIN changelog.name_type IS 'What a name is the name of. A field or a value is one of a component''s configuration.';


--
-- Name: add_view_column(text, text, text, text); Type: PROCEDURE; Schema: changelog; Owner: -
--

CREATE PROCEDURE changelog.add_view_column(IN view_name text, IN column_name text, IN expression text, IN comment text DEFAULT NULL::text)
    LANGUAGE plpgsql
    AS $$
DECLARE
    parts record := changelog.view_parts(view_name);
BEGIN
    EXECUTE format('CREATE OR REPLACE VIEW changelog.%I AS %s, %s AS %I %s',
        view_name, array_to_string(parts.select_list, ','), expression, column_name, parts.from_onward);
    EXECUTE format('COMMENT ON COLUMN changelog.%I.%I IS %L', view_name, column_name, comment);
    CALL changelog.comment_view_columns(view_name);
END
$$;


--
-- Name: PROCEDURE add_view_column(IN view_name text, IN column_name text, IN expression text, IN comment text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON PROCEDURE changelog.add_view_column(IN view_name text, IN column_name text, IN expression text, IN comment text) IS 'For migrations: appends a column to a view. Without a comment, it takes the one that its name has in the other views.';


--
-- Name: contains(bigint, bigint); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.contains(release_order bigint, listed_order bigint) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((listed_order <= release_order) AND ((((listed_order / 10000) % (10000)::bigint) = 0) OR ((listed_order / 100000000) = (release_order / 100000000))));


--
-- Name: FUNCTION contains(release_order bigint, listed_order bigint); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.contains(release_order bigint, listed_order bigint) IS 'Whether a release has what another release lists, both given by version_order, where the history is branches. It has every .0 and pre-release up to it, and its own minor''s patches up to it.';


--
-- Name: contains(text, bigint, date, bigint, date); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.contains(history text, release_order bigint, release_date date, listed_order bigint, listed_date date) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (history = 'branches'::text) THEN changelog.contains(release_order, listed_order) WHEN (history = 'linear'::text) THEN ((listed_order = release_order) OR ((listed_order < release_order) AND ((listed_date > release_date) IS NOT TRUE))) ELSE NULL::boolean END;


--
-- Name: FUNCTION contains(history text, release_order bigint, release_date date, listed_order bigint, listed_date date); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.contains(history text, release_order bigint, release_date date, listed_order bigint, listed_date date) IS 'Whether a release has what another release lists, under a project''s history. A date may be NULL.';


--
-- Name: minor(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.minor(version text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((ltrim(split_part(version, '.'::text, 1), 'v'::text) || '.'::text) || split_part(version, '.'::text, 2));


--
-- Name: FUNCTION minor(version text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.minor(version text) IS 'The minor of a version: 1.28 for v1.28.3.';


--
-- Name: version_order(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.version_order(version text) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (version ~ '^v?[0-9]+\.[0-9]+(?:\.[0-9]+(?:-(?:alpha|beta|rc)\.[0-9]+)?)?$'::text) THEN ((((((ltrim(split_part(version, '.'::text, 1), 'v'::text))::bigint * '100000000000'::bigint) + ((split_part(version, '.'::text, 2))::bigint * 100000000)) + ((('0'::text || split_part(split_part(version, '.'::text, 3), '-'::text, 1)))::bigint * 10000)) + CASE split_part(split_part(version, '.'::text, 3), '-'::text, 2) WHEN 'alpha'::text THEN 1000 WHEN 'beta'::text THEN 2000 WHEN 'rc'::text THEN 3000 ELSE CASE WHEN (split_part(version, '.'::text, 3) = ''::text) THEN 0 ELSE 9000 END END) + (('0'::text || split_part(version, '.'::text, 4)))::bigint) ELSE NULL::bigint END;


--
-- Name: FUNCTION version_order(version text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.version_order(version text) IS 'A number that sorts as versions do, and fits a JavaScript number. A bare minor such as 1.28 sorts just before its first alpha.';


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: projects; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.projects (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    rules_version integer DEFAULT 0 NOT NULL,
    modules text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    history text DEFAULT 'linear'::text NOT NULL,
    history_is_chosen boolean DEFAULT false NOT NULL,
    CONSTRAINT history_is_known CHECK ((history = ANY (ARRAY['branches'::text, 'linear'::text]))),
    CONSTRAINT name_is_a_repository CHECK ((name ~ '^[a-z0-9_.-]+/[a-z0-9_.-]+$'::text))
);


--
-- Name: TABLE projects; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.projects IS 'One row for each project that has been loaded.';


--
-- Name: COLUMN projects.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.id IS 'The key.';


--
-- Name: COLUMN projects.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.name IS 'Its GitHub repository in lower case: kubernetes/kubernetes.';


--
-- Name: COLUMN projects.rules_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.rules_version IS 'The version of the rules that made its conclusions. Where the program has another, the next load concludes again.';


--
-- Name: COLUMN projects.modules; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.modules IS 'The Go modules that --module last named as its own, besides the one of its repository.';


--
-- Name: COLUMN projects.history; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.history IS 'What a release contains. branches: every .0 and pre-release up to it, and its own minor''s patches. linear: every lower release that is not dated after it.';


--
-- Name: COLUMN projects.history_is_chosen; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.history_is_chosen IS 'load --history gave it. Otherwise each load works it out.';


--
-- Name: versions; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.versions (
    id integer NOT NULL,
    project_id integer NOT NULL,
    version text NOT NULL COLLATE pg_catalog."C",
    minor text GENERATED ALWAYS AS (changelog.minor(version)) STORED NOT NULL COLLATE pg_catalog."C",
    version_order bigint NOT NULL,
    minor_order bigint NOT NULL,
    is_patch boolean NOT NULL,
    is_prerelease boolean NOT NULL,
    released_on date,
    heading_date date,
    base_version text COLLATE pg_catalog."C",
    source_id integer NOT NULL,
    line integer NOT NULL,
    digest bytea NOT NULL,
    is_yanked boolean DEFAULT false NOT NULL,
    alias text COLLATE pg_catalog."C",
    earliest_date date,
    latest_date date,
    CONSTRAINT version_is_canonical CHECK ((version ~ '^v[0-9]+([.][0-9]+){2,3}(-[0-9a-z.-]+)?([+][0-9a-z.-]+)?$'::text))
);


--
-- Name: TABLE versions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.versions IS 'One row for each release of each project.';


--
-- Name: COLUMN versions.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.id IS 'The key.';


--
-- Name: COLUMN versions.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.project_id IS 'The project.';


--
-- Name: COLUMN versions.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.version IS 'v1.28.3 or v1.29.0-rc.1.';


--
-- Name: COLUMN versions.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.minor IS '1.28.';


--
-- Name: COLUMN versions.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN versions.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN versions.is_patch; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.is_patch IS 'A patch release, or a pre-release of one.';


--
-- Name: COLUMN versions.is_prerelease; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.is_prerelease IS 'An alpha, a beta or a release candidate.';


--
-- Name: COLUMN versions.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.released_on IS 'From the dates file, else from the heading, else NULL.';


--
-- Name: COLUMN versions.heading_date; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.heading_date IS 'The date in its heading.';


--
-- Name: COLUMN versions.base_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.base_version IS 'The release that its notes are differences from: "Changelog since".';


--
-- Name: COLUMN versions.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.source_id IS 'The source that gave it last.';


--
-- Name: COLUMN versions.line; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.line IS 'The line of its heading, or 0 if --release named it.';


--
-- Name: COLUMN versions.digest; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.digest IS 'A hash of all it says, to tell whether two sources agree on it.';


--
-- Name: COLUMN versions.is_yanked; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.is_yanked IS 'It was shipped, and then withdrawn.';


--
-- Name: COLUMN versions.alias; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.alias IS 'Its other name, where its heading gives two: v1.3.0 for "v1.3.0/v0.96.0".';


--
-- Name: COLUMN versions.earliest_date; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.earliest_date IS 'released_on; without one, the last date of a lower release of its minor. Give it to contains as listed_date.';


--
-- Name: COLUMN versions.latest_date; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.versions.latest_date IS 'released_on; without one, the first date of a higher release of its minor. Give it to contains as release_date.';


--
-- Name: release_place(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.release_place(project text, release text) RETURNS TABLE(project_id integer, history text, version_order bigint, latest_date date)
    LANGUAGE sql STABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT p.id,
     p.history,
     place.version_order,
         CASE
             WHEN (loaded.id IS NOT NULL) THEN loaded.latest_date
             ELSE ( SELECT min(v.released_on) AS min
                FROM changelog.versions v
               WHERE ((v.project_id = p.id) AND (v.minor = changelog.minor(release_place.release)) AND (v.version_order > place.version_order)))
         END AS min
    FROM ((changelog.projects p
      LEFT JOIN LATERAL ( SELECT v.id,
             v.version_order,
             v.latest_date
            FROM changelog.versions v
           WHERE ((v.project_id = p.id) AND ((('v'::text || ltrim(release_place.release, 'v'::text)) = v.version) OR (('v'::text || ltrim(release_place.release, 'v'::text)) = v.alias)))
           ORDER BY (v.version = ('v'::text || ltrim(release_place.release, 'v'::text))) DESC, v.version_order
          LIMIT 1) loaded ON (true))
      CROSS JOIN LATERAL ( SELECT COALESCE(loaded.version_order, changelog.version_order(release_place.release)) AS version_order) place)
   WHERE (p.name = release_place.project);
END;


--
-- Name: FUNCTION release_place(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.release_place(project text, release text) IS 'One row with what contains needs to know of a release, loaded or not, by either of its names. No row for a project that is not loaded.';


--
-- Name: entries; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.entries (
    id bigint NOT NULL,
    change_id bigint NOT NULL,
    project_id integer NOT NULL,
    version_id integer,
    source_id integer,
    line_offset integer NOT NULL,
    action_required boolean NOT NULL,
    deprecates boolean NOT NULL,
    fixes_regression boolean NOT NULL,
    kind changelog.kind NOT NULL,
    introduced_in text COLLATE pg_catalog."C",
    go_version text COLLATE pg_catalog."C",
    identity bytea NOT NULL,
    wording bytea,
    fingerprint bytea NOT NULL,
    text text NOT NULL,
    search tsvector GENERATED ALWAYS AS (to_tsvector('english'::regconfig, "left"(text, 100000))) STORED NOT NULL,
    section text NOT NULL,
    markdown text NOT NULL,
    marks text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    cited_cves text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    bumped_modules text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    linked_by text,
    names text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    action_evidence text,
    CONSTRAINT action_evidence_is_known CHECK ((action_evidence = ANY (ARRAY['heading'::text, 'breaking'::text, 'text'::text]))),
    CONSTRAINT belongs_to_a_release_or_a_source CHECK (((version_id IS NULL) <> (source_id IS NULL))),
    CONSTRAINT link_is_known CHECK ((linked_by = ANY (ARRAY['original'::text, 'pr'::text, 'wording'::text, 'similar-wording'::text])))
);
ALTER TABLE ONLY changelog.entries ALTER COLUMN identity SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN wording SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN fingerprint SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN text SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN search SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN section SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN markdown SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN marks SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN names SET STATISTICS 0;


--
-- Name: TABLE entries; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.entries IS 'One row for each note in each release. entry_details is the same with its links joined.';


--
-- Name: COLUMN entries.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.id IS 'Stays the same across reloads, and across rewording where the note has a PR.';


--
-- Name: COLUMN entries.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.change_id IS 'The change that it is a note of.';


--
-- Name: COLUMN entries.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.project_id IS 'The project.';


--
-- Name: COLUMN entries.version_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.version_id IS 'The release, or NULL where the input does not say.';


--
-- Name: COLUMN entries.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.source_id IS 'The source, for a note with no release. A release knows its own.';


--
-- Name: COLUMN entries.line_offset; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.line_offset IS 'Lines below its release''s heading, so that a new release above it changes nothing here.';


--
-- Name: COLUMN entries.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.action_required IS 'Its heading or its text says so. Labels are not counted here.';


--
-- Name: COLUMN entries.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.deprecates IS 'Its kind or its text says that something is deprecated, removed, renamed, no longer served or now off by default.';


--
-- Name: COLUMN entries.fixes_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.fixes_regression IS 'Its text says so.';


--
-- Name: COLUMN entries.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.kind IS 'From the nearest heading that names a kind.';


--
-- Name: COLUMN entries.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.introduced_in IS 'The version that its text blames: 1.28 or 1.26.7.';


--
-- Name: COLUMN entries.go_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.go_version IS 'The Go that its text says the release is built with.';


--
-- Name: COLUMN entries.identity; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.identity IS 'A hash of its first PR and its text.';


--
-- Name: COLUMN entries.wording; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.wording IS 'A hash that is equal for notes whose wording matches. NULL matches nothing.';


--
-- Name: COLUMN entries.fingerprint; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.fingerprint IS 'A hash of all that its changelog says of it, but its line.';


--
-- Name: COLUMN entries.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.text IS 'Plain text with its line breaks, without the attribution.';


--
-- Name: COLUMN entries.search; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.search IS 'The text, for full-text search in English.';


--
-- Name: COLUMN entries.section; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.section IS 'The headings above it.';


--
-- Name: COLUMN entries.markdown; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.markdown IS 'The note as written, with its attribution.';


--
-- Name: COLUMN entries.marks; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.marks IS 'What a heading or a tag flags it as, beyond its kind: urgent, for one.';


--
-- Name: COLUMN entries.cited_cves; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.cited_cves IS 'The CVEs that its text only refers to, and does not fix.';


--
-- Name: COLUMN entries.bumped_modules; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.bumped_modules IS 'Each module that its text takes to a version, as example.org/net@v0.5.0.';


--
-- Name: COLUMN entries.linked_by; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.linked_by IS 'Why it is in its change. It is the original; or it is linked to that by its pr, by equal wording, or by similar-wording. NULL until the first load after an upgrade.';


--
-- Name: COLUMN entries.names; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.names IS 'The words of its text that look like identifiers, sorted. One that may be a flag has two dashes, written or not.';


--
-- Name: COLUMN entries.action_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.action_evidence IS 'What says that action is required: heading, breaking (a mark of a breaking change) or text. NULL if nothing does.';


--
-- Name: changes_between(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_between(project text, from_release text, to_release text) RETURNS TABLE(change_id bigint, version text, version_order bigint, prerelease_only boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH start AS MATERIALIZED (
          SELECT release_place.project_id,
             release_place.history,
             release_place.version_order,
             release_place.latest_date
            FROM changelog.release_place(changes_between.project, changes_between.from_release) release_place(project_id, history, version_order, latest_date)
           WHERE (release_place.version_order IS NOT NULL)
         ), target AS MATERIALIZED (
          SELECT release_place.project_id,
             release_place.history,
             release_place.version_order,
             release_place.latest_date
            FROM changelog.release_place(changes_between.project, changes_between.to_release) release_place(project_id, history, version_order, latest_date)
         ), releases AS MATERIALIZED (
          SELECT v.id,
             changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date) AS in_start,
             changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date) AS in_target
            FROM ((start
              JOIN target USING (project_id))
              JOIN changelog.versions v USING (project_id))
         ), on_the_way AS (
          SELECT DISTINCT ON (e.change_id) e.change_id,
             v.version,
             v.version_order,
             v.is_prerelease
            FROM (changelog.versions v
              JOIN changelog.entries e ON ((e.version_id = v.id)))
           WHERE (v.id = ANY (ARRAY( SELECT releases.id
                    FROM releases
                   WHERE (releases.in_target AND (NOT releases.in_start)))))
           ORDER BY e.change_id, v.is_prerelease, v.version_order
         )
  SELECT w.change_id,
     w.version,
     w.version_order,
     w.is_prerelease
    FROM on_the_way w
   WHERE (( SELECT bool_or((e.version_id IN ( SELECT releases.id
                    FROM releases
                   WHERE releases.in_start))) AS bool_or
            FROM changelog.entries e
           WHERE (e.change_id = w.change_id)) IS NOT TRUE);
END;


--
-- Name: FUNCTION changes_between(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_between(project text, from_release text, to_release text) IS 'The changes that to_release contains and from_release does not, each with the first final release on the way that lists it, or else the first pre-release.';


--
-- Name: releases_in(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.releases_in(project text, release text) RETURNS TABLE(version_id integer, version text, version_order bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH place AS MATERIALIZED (
          SELECT release_place.project_id,
             release_place.history,
             release_place.version_order,
             release_place.latest_date
            FROM changelog.release_place(releases_in.project, releases_in.release) release_place(project_id, history, version_order, latest_date)
         )
  SELECT v.id,
     v.version,
     v.version_order
    FROM (place
      JOIN changelog.versions v USING (project_id))
   WHERE changelog.contains(place.history, place.version_order, place.latest_date, v.version_order, v.earliest_date);
END;


--
-- Name: FUNCTION releases_in(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.releases_in(project text, release text) IS 'The loaded releases whose notes a release contains, itself too, by the project''s history.';


--
-- Name: changes_in(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE(change_id bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT DISTINCT e.change_id
    FROM changelog.entries e
   WHERE (e.version_id = ANY (ARRAY( SELECT releases_in.version_id
            FROM changelog.releases_in(changes_in.project, changes_in.release) releases_in(version_id, version, version_order))));
END;


--
-- Name: FUNCTION changes_in(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_in(project text, release text) IS 'The changes that a release contains.';


--
-- Name: entry_prs; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.entry_prs (
    entry_id bigint NOT NULL,
    "position" integer NOT NULL,
    number integer NOT NULL,
    repository text NOT NULL COLLATE pg_catalog."C",
    url text COLLATE pg_catalog."C"
);


--
-- Name: TABLE entry_prs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.entry_prs IS 'The PRs of each entry''s attribution.';


--
-- Name: COLUMN entry_prs.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_prs.entry_id IS 'The entry.';


--
-- Name: COLUMN entry_prs."position"; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_prs."position" IS 'The order in the attribution, from 1.';


--
-- Name: COLUMN entry_prs.number; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_prs.number IS 'The PR''s number.';


--
-- Name: COLUMN entry_prs.repository; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_prs.repository IS 'The PR''s repository.';


--
-- Name: COLUMN entry_prs.url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_prs.url IS 'The address as written, where that is not the PR''s page on GitHub: an issue, or another forge.';


--
-- Name: mentions; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.mentions (
    entry_id bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    is_inferred boolean DEFAULT false NOT NULL,
    CONSTRAINT type_is_known CHECK ((type = ANY (ARRAY['component'::text, 'flag'::text, 'feature-gate'::text, 'metric'::text, 'cve'::text, 'kep'::text, 'api'::text, 'admission-plugin'::text])))
);


--
-- Name: TABLE mentions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.mentions IS 'The things that each entry names.';


--
-- Name: COLUMN mentions.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.mentions.entry_id IS 'The entry.';


--
-- Name: COLUMN mentions.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.mentions.type IS 'component, flag, feature-gate, metric, api, admission-plugin, cve or kep.';


--
-- Name: COLUMN mentions.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.mentions.name IS 'kubelet, --node-ip, SidecarContainers, CVE-2024-5321, KEP-753.';


--
-- Name: COLUMN mentions.is_inferred; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.mentions.is_inferred IS 'The note has the name, and only another note or a list shows its type.';


--
-- Name: pr_labels; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.pr_labels (
    number integer NOT NULL,
    repository text NOT NULL COLLATE pg_catalog."C",
    kinds text[] NOT NULL COLLATE pg_catalog."C",
    areas text[] NOT NULL COLLATE pg_catalog."C",
    sigs text[] NOT NULL COLLATE pg_catalog."C",
    kep_urls text[] NOT NULL COLLATE pg_catalog."C",
    action_required boolean NOT NULL,
    source_id integer NOT NULL
);


--
-- Name: TABLE pr_labels; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.pr_labels IS 'What the label files say, of PRs that have a note or not.';


--
-- Name: COLUMN pr_labels.number; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pr_labels.number IS 'The PR''s number.';


--
-- Name: COLUMN pr_labels.repository; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pr_labels.repository IS 'The PR''s repository.';


--
-- Name: COLUMN pr_labels.kinds; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pr_labels.kinds IS 'Its kind/ labels, such as regression.';


--
-- Name: COLUMN pr_labels.areas; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pr_labels.areas IS 'Its area/ labels.';


--
-- Name: COLUMN pr_labels.sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pr_labels.sigs IS 'Its sig/ labels.';


--
-- Name: COLUMN pr_labels.kep_urls; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pr_labels.kep_urls IS 'The enhancement proposals that it links to.';


--
-- Name: COLUMN pr_labels.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pr_labels.action_required IS 'It is labelled as needing action.';


--
-- Name: COLUMN pr_labels.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pr_labels.source_id IS 'Of the files that have the PR, the one of its own project with the highest sources.precedence. The kind regression, and action_required, may come from another of them.';


--
-- Name: changes_saying(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_saying(project text, words text) RETURNS TABLE(change_id bigint, match text, rank real, text text)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH in_text AS (
          SELECT e.change_id,
             e.text,
             (strpos(lower((e.text COLLATE "C")), lower((changes_saying.words COLLATE "C"))) > 0) AS is_exact,
                 CASE
                     WHEN (to_tsvector('simple'::regconfig, 'I'::text) = to_tsvector('simple'::regconfig, 'i'::text)) THEN e.search
                     ELSE to_tsvector('english'::regconfig, lower(("left"(e.text, 100000) COLLATE "C")))
                 END AS search
            FROM changelog.entries e
           WHERE (e.project_id = ( SELECT p.id
                    FROM changelog.projects p
                   WHERE (p.name = changes_saying.project)))
         ), kep AS (
          SELECT number.number
            FROM "substring"(lower((changes_saying.words COLLATE "C")), '^kep[- #]*0*([0-9]+)$'::text) number(number)
           WHERE (number.number IS NOT NULL)
         ), about_kep AS (
          SELECT m.entry_id
            FROM (kep
              JOIN changelog.mentions m ON (((m.type = 'kep'::text) AND (m.name = ('KEP-'::text || kep.number)))))
         UNION
          SELECT pr.entry_id
            FROM kep,
             (changelog.pr_labels l
              JOIN changelog.entry_prs pr USING (number, repository))
           WHERE ((l.kep_urls <> '{}'::text[]) AND (array_to_string(l.kep_urls, ' '::text) ~ (('(/issues/|/keps/[^ ]*/|k8s[.]io/)0*'::text || kep.number) || '([^0-9]|$)'::text)))
         ), hits AS (
          SELECT t.change_id,
             t.search,
             t.text,
                 CASE
                     WHEN t.is_exact THEN 'exact'::text
                     ELSE 'words'::text
                 END AS match
            FROM in_text t
           WHERE ((t.search @@ plainto_tsquery('english'::regconfig, lower((changes_saying.words COLLATE "C")))) OR t.is_exact)
         UNION ALL
          SELECT e.change_id,
             e.search,
             e.text,
             'kep'::text
            FROM changelog.entries e
           WHERE ((e.id = ANY (ARRAY( SELECT about_kep.entry_id
                    FROM about_kep))) AND (e.project_id = ( SELECT p.id
                    FROM changelog.projects p
                   WHERE (p.name = changes_saying.project))))
         )
  SELECT DISTINCT ON (h.change_id) h.change_id,
     h.match,
     ts_rank(h.search, plainto_tsquery('english'::regconfig, lower((changes_saying.words COLLATE "C"))), 1) AS rank,
     h.text
    FROM hits h
   ORDER BY h.change_id, (array_position('{exact,kep,words}'::text[], h.match)), (ts_rank(h.search, plainto_tsquery('english'::regconfig, lower((changes_saying.words COLLATE "C"))), 1)) DESC, (h.text COLLATE "C");
END;


--
-- Name: FUNCTION changes_saying(project text, words text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_saying(project text, words text) IS 'The changes that a search finds, each with its wording that matched best. match is exact for the string in any letter case, kep for a link or label to the KEP that was asked for, or words for all the words in some form.';


--
-- Name: comment_view_columns(text); Type: PROCEDURE; Schema: changelog; Owner: -
--

CREATE PROCEDURE changelog.comment_view_columns(IN view_name text)
    LANGUAGE plpgsql
    AS $$
DECLARE
    bare record;
BEGIN
    FOR bare IN
        SELECT own.attname AS name, mode() WITHIN GROUP (ORDER BY col_description(other.attrelid, other.attnum) COLLATE "C") AS meaning
        FROM pg_attribute own
        JOIN pg_attribute other ON other.attname = own.attname
        JOIN pg_class other_view ON other_view.oid = other.attrelid
        WHERE own.attrelid = format('changelog.%I', view_name)::regclass AND col_description(own.attrelid, own.attnum) IS NULL
            AND other_view.relkind = 'v' AND other_view.relnamespace = 'changelog'::regnamespace
        GROUP BY own.attname
    LOOP
        EXECUTE format('COMMENT ON COLUMN changelog.%I.%I IS %L', view_name, bare.name, bare.meaning);
    END LOOP;
END
$$;


--
-- Name: PROCEDURE comment_view_columns(IN view_name text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON PROCEDURE changelog.comment_view_columns(IN view_name text) IS 'For migrations: gives each column of a view that has no comment the one that its name has in the other views.';


--
-- Name: resolve_release(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.resolve_release(project text, release text, side text) RETURNS text
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    AS $$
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


--
-- Name: FUNCTION resolve_release(project text, release text, side text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.resolve_release(project text, release text, side text) IS 'The loaded release that a name stands for, as on the command line, or else an error. A bare minor is its .0 where side is ''from'', and its newest release where side is ''to''. Use it for the arguments of changes_between.';


--
-- Name: loaded_release(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.loaded_release(project text, release text) RETURNS TABLE(project_id integer, history text, version text, minor text, version_order bigint, latest_date date)
    LANGUAGE sql STABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT p.id,
     p.history,
     v.version,
     v.minor,
     v.version_order,
     v.latest_date
    FROM ((COALESCE(( SELECT v_1.version
            FROM (changelog.versions v_1
              JOIN changelog.projects p_1 ON ((p_1.id = v_1.project_id)))
           WHERE ((p_1.name = loaded_release.project) AND (v_1.version = loaded_release.release))), changelog.resolve_release(loaded_release.project, loaded_release.release, 'from'::text)) resolved(version)
      LEFT JOIN changelog.projects p ON ((p.name = loaded_release.project)))
      LEFT JOIN changelog.versions v ON (((v.project_id = p.id) AND (v.version = resolved.version))));
END;


--
-- Name: FUNCTION loaded_release(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.loaded_release(project text, release text) IS 'One row with what contains needs to know of the release that a name stands for, as resolve_release reads it. One that is not loaded is an error.';


--
-- Name: semver_key(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.semver_key(version text) RETURNS bytea
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN (SELECT (SELECT string_agg(decode((CASE WHEN (pieces.piece ~ '^[0-9]+$'::text) THEN ('!'::text || lpad(pieces.piece, 20, '0'::text)) ELSE pieces.piece END || ' '::text), 'escape'::text), '\x'::bytea ORDER BY pieces.n) AS string_agg FROM unnest((ARRAY[part.part[1], part.part[2], COALESCE(part.part[3], '0'::text)] || string_to_array(COALESCE(part.part[4], '~'::text), '.'::text))) WITH ORDINALITY pieces(piece, n)) AS string_agg FROM regexp_match(semver_key.version, '^v?([0-9]+)\.([0-9]+)(?:\.([0-9]+))?(?:-?([0-9A-Za-z][0-9A-Za-z.-]*))?(?:\+.*)?$'::text) part(part) WHERE (part.part IS NOT NULL));


--
-- Name: FUNCTION semver_key(version text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.semver_key(version text) IS 'A value that compares as the versions of a module or of Go do. NULL for a commit, or anything else that is no version.';


--
-- Name: advisories; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.advisories (
    project_id integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    title text NOT NULL,
    rating text,
    score numeric(3,1),
    vector text,
    fixed_in text[] NOT NULL COLLATE pg_catalog."C",
    affected text[] NOT NULL,
    fixed text[] NOT NULL,
    description text NOT NULL,
    records text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    aliases text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    url text
);


--
-- Name: TABLE advisories; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.advisories IS 'One row for each CVE that has a block or an OSV record, in the words of the highest release that carries a block, else of the record. cve_fixes also has those that only a note names.';


--
-- Name: COLUMN advisories.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.project_id IS 'The project.';


--
-- Name: COLUMN advisories.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.id IS 'CVE-2024-5321; for a record with no CVE, its own id.';


--
-- Name: COLUMN advisories.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.title IS 'From its block''s heading, else its record''s summary.';


--
-- Name: COLUMN advisories.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.rating IS 'Low, Medium, High or Critical.';


--
-- Name: COLUMN advisories.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.score IS 'The CVSS score.';


--
-- Name: COLUMN advisories.vector; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.vector IS 'The CVSS vector.';


--
-- Name: COLUMN advisories.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.fixed_in IS 'The releases that carry a block for it, or that a Fixed Versions list or a record names as fixed, in order.';


--
-- Name: COLUMN advisories.affected; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.affected IS 'The Affected Versions list, as written; empty without a block. advisory_ranges has every source''s.';


--
-- Name: COLUMN advisories.fixed; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.fixed IS 'The Fixed Versions list, as written.';


--
-- Name: COLUMN advisories.description; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.description IS 'Its prose, as plain text.';


--
-- Name: COLUMN advisories.records; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.records IS 'The ids of the OSV records about it.';


--
-- Name: COLUMN advisories.aliases; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.aliases IS 'Its other ids, as those records give them.';


--
-- Name: COLUMN advisories.url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.url IS 'The page of its first record.';


--
-- Name: advisory_ranges; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.advisory_ranges (
    project_id integer NOT NULL,
    cve text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    evidence text NOT NULL COLLATE pg_catalog."C",
    record_id text COLLATE pg_catalog."C",
    module text COLLATE pg_catalog."C",
    affected text NOT NULL COLLATE pg_catalog."C",
    introduced text COLLATE pg_catalog."C",
    fixed text COLLATE pg_catalog."C",
    last_affected text COLLATE pg_catalog."C",
    below text COLLATE pg_catalog."C",
    fixed_order bigint,
    from_key bytea GENERATED ALWAYS AS (COALESCE(changelog.semver_key((introduced ||
CASE
    WHEN (introduced ~ '^v[0-9]+[.][0-9]+[.]0$'::text) THEN '-0'::text
    ELSE ''::text
END)), '\x'::bytea)) STORED NOT NULL,
    until_key bytea GENERATED ALWAYS AS (COALESCE(changelog.semver_key(fixed), (changelog.semver_key(last_affected) || decode('00'::text, 'hex'::text)), changelog.semver_key((below || '-0'::text)), decode('ff'::text, 'hex'::text))) STORED NOT NULL,
    CONSTRAINT evidence_is_known CHECK ((evidence = ANY (ARRAY['block'::text, 'record'::text]))),
    CONSTRAINT only_a_record_has_an_id CHECK (((record_id IS NOT NULL) = (evidence = 'record'::text)))
);


--
-- Name: TABLE advisory_ranges; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.advisory_ranges IS 'One row for each run of versions that a source says an advisory affects. A block''s range does not leave out the patches that fix it, so ask open_cves about a release.';


--
-- Name: COLUMN advisory_ranges.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.project_id IS 'The project.';


--
-- Name: COLUMN advisory_ranges.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.cve IS 'The id in advisories.';


--
-- Name: COLUMN advisory_ranges."position"; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges."position" IS 'The order within the advisory, from 1.';


--
-- Name: COLUMN advisory_ranges.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.evidence IS 'block, for a line of an Affected Versions list; or record, for a range of an OSV record.';


--
-- Name: COLUMN advisory_ranges.record_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.record_id IS 'The record.';


--
-- Name: COLUMN advisory_ranges.module; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.module IS 'The Go module that the record names.';


--
-- Name: COLUMN advisory_ranges.affected; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.affected IS 'The range, to read: a block''s line as written, or ">= v1.29.0, < v1.29.7". A line that is not understood is open at both ends.';


--
-- Name: COLUMN advisory_ranges.introduced; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.introduced IS 'The first version that is affected; NULL for all before the end.';


--
-- Name: COLUMN advisory_ranges.fixed; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.fixed IS 'The version that ends the range by fixing it. It may be a pre-release or a commit, and need not be loaded.';


--
-- Name: COLUMN advisory_ranges.last_affected; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.last_affected IS 'The last version that is affected, where the range is given so.';


--
-- Name: COLUMN advisory_ranges.below; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.below IS 'The version that ends the range without being named as a fix: the next minor, or the module''s next major.';


--
-- Name: COLUMN advisory_ranges.fixed_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.fixed_order IS 'The version_order of fixed; NULL if that is no release.';


--
-- Name: COLUMN advisory_ranges.from_key; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.from_key IS 'A version is in the range if its semver_key is at least this, and less than until_key.';


--
-- Name: COLUMN advisory_ranges.until_key; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_ranges.until_key IS 'See from_key.';


--
-- Name: changes; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.changes (
    id bigint NOT NULL,
    project_id integer NOT NULL,
    kind changelog.kind NOT NULL,
    regression_evidence text,
    introduced_in text COLLATE pg_catalog."C",
    action_required boolean NOT NULL,
    deprecates boolean NOT NULL,
    first_order bigint,
    last_order bigint,
    versions text[] NOT NULL COLLATE pg_catalog."C",
    prs integer[] NOT NULL,
    sigs text[] NOT NULL COLLATE pg_catalog."C",
    original_author_ids text[] NOT NULL COLLATE pg_catalog."C",
    entry_id bigint NOT NULL,
    text text NOT NULL,
    is_regression boolean GENERATED ALWAYS AS (COALESCE((regression_evidence = ANY (ARRAY['label'::text, 'text'::text])), false)) STORED NOT NULL,
    action_evidence text,
    CONSTRAINT action_evidence_is_known CHECK ((action_evidence = ANY (ARRAY['heading'::text, 'breaking'::text, 'text'::text, 'label'::text]))),
    CONSTRAINT evidence_is_known CHECK ((regression_evidence = ANY (ARRAY['label'::text, 'text'::text, 'heading'::text])))
);
ALTER TABLE ONLY changelog.changes ALTER COLUMN versions SET STATISTICS 0;
ALTER TABLE ONLY changelog.changes ALTER COLUMN prs SET STATISTICS 0;
ALTER TABLE ONLY changelog.changes ALTER COLUMN original_author_ids SET STATISTICS 0;
ALTER TABLE ONLY changelog.changes ALTER COLUMN text SET STATISTICS 0;


--
-- Name: TABLE changes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.changes IS 'One row for each piece of work, however many releases list it. Each load sums it up from its entries.';


--
-- Name: COLUMN changes.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.id IS 'Stable unless changes merge or split.';


--
-- Name: COLUMN changes.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.project_id IS 'The project.';


--
-- Name: COLUMN changes.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.kind IS 'The kind of the entry that gives its text; if that is other, of the next entry.';


--
-- Name: COLUMN changes.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';


--
-- Name: COLUMN changes.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.introduced_in IS 'The earliest version that its entries blame.';


--
-- Name: COLUMN changes.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.action_required IS 'An entry or a label says so.';


--
-- Name: COLUMN changes.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.deprecates IS 'An entry deprecates or removes something.';


--
-- Name: COLUMN changes.first_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.first_order IS 'The version_order of the lowest release that lists it.';


--
-- Name: COLUMN changes.last_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.last_order IS 'The version_order of the highest release that lists it.';


--
-- Name: COLUMN changes.versions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.versions IS 'The releases that list it, in order.';


--
-- Name: COLUMN changes.prs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.prs IS 'The PRs of its entries, in order.';


--
-- Name: COLUMN changes.sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.sigs IS 'The SIGs of its entries, sorted.';


--
-- Name: COLUMN changes.original_author_ids; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.original_author_ids IS 'The authors of its lowest PR, sorted. A backport is often by someone else.';


--
-- Name: COLUMN changes.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.entry_id IS 'The entry that gives its text: that of the .0, else of the highest final release, else of the highest pre-release.';


--
-- Name: COLUMN changes.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.text IS 'The text of that entry.';


--
-- Name: COLUMN changes.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.is_regression IS 'A label or a note confirms that it fixes a regression.';


--
-- Name: COLUMN changes.action_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.action_evidence IS 'The first of heading, breaking, text and label that says that action is required, or NULL.';


--
-- Name: stored_cve_fixes; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.stored_cve_fixes (
    project_id integer NOT NULL,
    cve text NOT NULL COLLATE pg_catalog."C",
    version text COLLATE pg_catalog."C",
    minor text COLLATE pg_catalog."C",
    version_order bigint,
    evidence text NOT NULL,
    change_id bigint,
    version_key bytea,
    earliest_date date
);


--
-- Name: TABLE stored_cve_fixes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.stored_cve_fixes IS 'The rows of the view cve_fixes, which each load stores so that open_cves need not work them out.';


--
-- Name: COLUMN stored_cve_fixes.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.project_id IS 'The project.';


--
-- Name: COLUMN stored_cve_fixes.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.cve IS 'As in cve_fixes.';


--
-- Name: COLUMN stored_cve_fixes.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.version IS 'As in cve_fixes.';


--
-- Name: COLUMN stored_cve_fixes.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.minor IS 'As in cve_fixes.';


--
-- Name: COLUMN stored_cve_fixes.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.version_order IS 'As in cve_fixes.';


--
-- Name: COLUMN stored_cve_fixes.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.evidence IS 'As in cve_fixes.';


--
-- Name: COLUMN stored_cve_fixes.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.change_id IS 'As in cve_fixes.';


--
-- Name: COLUMN stored_cve_fixes.version_key; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.version_key IS 'The semver_key of version.';


--
-- Name: COLUMN stored_cve_fixes.earliest_date; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_cve_fixes.earliest_date IS 'As in versions; NULL for a release that is not loaded.';


--
-- Name: open_cves(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.open_cves(project text, release text) RETURNS TABLE(cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
    LANGUAGE sql STABLE ROWS 20 PARALLEL SAFE
    BEGIN ATOMIC
 WITH mine AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date,
             split_part(loaded_release.version, '.'::text, 1) AS major,
             changelog.semver_key(loaded_release.version) AS key
            FROM changelog.loaded_release(open_cves.project, open_cves.release) loaded_release(project_id, history, version, minor, version_order, latest_date)
         ), fixes AS MATERIALIZED (
          SELECT f.project_id,
             f.cve,
             f.version,
             f.minor,
             f.version_order,
             f.evidence,
             f.change_id,
             f.version_key,
             f.earliest_date,
             (f.minor = mine.minor) AS in_my_minor,
             (f.version_order > mine.version_order) AS is_later,
             changelog.contains(mine.history, mine.version_order, mine.latest_date, f.version_order, f.earliest_date) AS have
            FROM mine,
             changelog.stored_cve_fixes f
           WHERE (f.project_id = ( SELECT mine_1.project_id
                    FROM mine mine_1))
         ), ranges AS MATERIALIZED (
          SELECT r.project_id,
             r.cve,
             r."position",
             r.evidence,
             r.record_id,
             r.module,
             r.affected,
             r.introduced,
             r.fixed,
             r.last_affected,
             r.below,
             r.fixed_order,
             r.from_key,
             r.until_key,
             ((r.from_key <= mine.key) AND (mine.key < r.until_key)) AS covers,
             (r.from_key > mine.key) AS starts_later,
             (changelog.minor(r.introduced) = mine.minor) AS starts_in_my_minor,
             ((mine.major = split_part(r.introduced, '.'::text, 1)) OR (mine.major = split_part(COALESCE(r.fixed, r.last_affected), '.'::text, 1))) AS names_my_major
            FROM (mine
              JOIN changelog.advisory_ranges r USING (project_id))
         ), recorded AS MATERIALIZED (
          SELECT r.cve,
             bool_and(r.starts_later) AS came_later,
             max(r.fixed_order) AS last_fix
            FROM ranges r
           WHERE (r.evidence = 'record'::text)
           GROUP BY r.cve
          HAVING bool_or(r.names_my_major)
         ), fully_listed AS (
          SELECT r.cve
            FROM ranges r
           WHERE (r.evidence = 'block'::text)
           GROUP BY r.cve
          HAVING (NOT ((r.cve, changelog.minor((array_agg(r.introduced ORDER BY r.from_key))[1])) IN ( SELECT f.cve,
                     f.minor
                    FROM fixes f
                   WHERE (f.minor IS NOT NULL))))
         ), in_range AS MATERIALIZED (
          SELECT r.project_id,
             r.cve,
             r."position",
             r.evidence,
             r.record_id,
             r.module,
             r.affected,
             r.introduced,
             r.fixed,
             r.last_affected,
             r.below,
             r.fixed_order,
             r.from_key,
             r.until_key,
             r.covers,
             r.starts_later,
             r.starts_in_my_minor,
             r.names_my_major
            FROM ranges r
           WHERE (r.covers AND ((r.evidence = 'record'::text) OR ((NOT (EXISTS ( SELECT
                    FROM fixes f
                   WHERE ((f.cve = r.cve) AND (f.evidence = ANY (ARRAY['block'::text, 'fixed-list'::text])) AND f.have)))) AND (EXISTS ( SELECT
                    FROM fixes f
                   WHERE ((f.cve = r.cve) AND f.is_later))))))
         ), lacked AS (
          SELECT f.project_id,
             f.cve,
             f.version,
             f.minor,
             f.version_order,
             f.evidence,
             f.change_id,
             f.version_key,
             f.earliest_date,
             f.in_my_minor,
             f.is_later,
             f.have
            FROM fixes f
           WHERE (f.is_later AND (f.evidence <> 'record'::text) AND (NOT (EXISTS ( SELECT
                    FROM fixes had
                   WHERE (had.have AND (had.cve = f.cve) AND (had.evidence <> 'record'::text) AND ((had.change_id = f.change_id) OR ((had.evidence <> 'note'::text) AND (had.in_my_minor OR (NOT f.in_my_minor))) OR ((NOT f.in_my_minor) AND (had.version !~ '^v[0-9]+[.][0-9]+[.]0'::text))))))))
         ), needed AS MATERIALIZED (
          SELECT f.project_id,
             f.cve,
             f.version,
             f.minor,
             f.version_order,
             f.evidence,
             f.change_id,
             f.version_key,
             f.earliest_date,
             f.in_my_minor,
             f.is_later,
             f.have
            FROM (lacked f
              LEFT JOIN recorded USING (cve))
           WHERE
                 CASE
                     WHEN f.in_my_minor THEN (NOT (EXISTS ( SELECT
                        FROM ranges r
                       WHERE ((r.cve = f.cve) AND r.starts_in_my_minor AND r.starts_later))))
                     WHEN (recorded.cve IS NULL) THEN (NOT (f.cve IN ( SELECT fully_listed.cve
                        FROM fully_listed)))
                     ELSE ((NOT recorded.came_later) AND (EXISTS ( SELECT
                        FROM (changelog.changes c
                          JOIN changelog.versions v USING (project_id))
                       WHERE ((c.id = f.change_id) AND (NOT v.is_patch) AND (NOT v.is_prerelease) AND (v.version_order >= recorded.last_fix) AND (v.version_order < c.first_order) AND (v.minor <> f.minor)))))
                 END
         ), my_bumps AS MATERIALIZED (
          SELECT DISTINCT split_part(bump.bump, '@'::text, 1) AS module,
             split_part(bump.bump, '@'::text, 2) AS version
            FROM mine,
             changelog.entries e,
             LATERAL unnest(e.bumped_modules) bump(bump)
           WHERE ((e.project_id = ( SELECT mine_1.project_id
                    FROM mine mine_1)) AND (e.bumped_modules <> '{}'::text[]) AND ( SELECT changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date) AS contains
                    FROM changelog.versions v
                   WHERE (v.id = e.version_id)))
         ), already_bumped AS (
          SELECT e.change_id
            FROM changelog.entries e,
             LATERAL unnest(e.bumped_modules) bump(bump)
           WHERE (e.change_id = ANY (ARRAY( SELECT needed.change_id
                    FROM needed
                   WHERE (NOT needed.in_my_minor))))
           GROUP BY e.change_id
          HAVING bool_and((EXISTS ( SELECT
                    FROM my_bumps had
                   WHERE ((had.module = split_part(bump.bump, '@'::text, 1)) AND (changelog.semver_key(had.version) >= changelog.semver_key(split_part(bump.bump, '@'::text, 2)))))))
         ), probably_fixed AS (
          SELECT needed.cve
            FROM needed
           GROUP BY needed.cve
          HAVING bool_and(((needed.evidence = 'note'::text) AND (needed.change_id IN ( SELECT already_bumped.change_id
                    FROM already_bumped))))
         ), candidates AS (
          SELECT needed.cve,
             needed.version,
             needed.minor,
             needed.version_order,
             needed.version_key,
             needed.change_id
            FROM needed
         UNION
          SELECT fixes.cve,
             fixes.version,
             fixes.minor,
             fixes.version_order,
             fixes.version_key,
             fixes.change_id
            FROM fixes
           WHERE (fixes.is_later AND (fixes.cve IN ( SELECT in_range.cve
                    FROM in_range)))
         UNION
          SELECT r.cve,
             next.version,
             next.minor,
             next.version_order,
             changelog.semver_key(next.version) AS semver_key,
             NULL::bigint
            FROM in_range r,
             mine,
             LATERAL ( SELECT v.id,
                     v.project_id,
                     v.version,
                     v.minor,
                     v.version_order,
                     v.minor_order,
                     v.is_patch,
                     v.is_prerelease,
                     v.released_on,
                     v.heading_date,
                     v.base_version,
                     v.source_id,
                     v.line,
                     v.digest,
                     v.is_yanked,
                     v.alias,
                     v.earliest_date,
                     v.latest_date
                    FROM changelog.versions v
                   WHERE ((v.project_id = mine.project_id) AND (v.version_order > mine.version_order) AND (NOT v.is_prerelease) AND (changelog.semver_key(v.version) >= r.until_key))
                   ORDER BY v.version_order
                  LIMIT 1) next
           WHERE ((r.evidence = 'record'::text) AND ((r.fixed_order IS NULL) OR (r.fixed ~~ '%-%'::text)) AND (COALESCE(r.fixed, r.last_affected) IS NOT NULL))
         ), next_fixes AS (
          SELECT DISTINCT ON (c.cve) c.cve,
             c.version,
             (c.minor = mine.minor) AS in_my_minor,
             c.change_id
            FROM mine,
             candidates c
           WHERE (NOT (EXISTS ( SELECT
                    FROM ranges r
                   WHERE ((r.cve = c.cve) AND (r.evidence = 'record'::text) AND (r.from_key <= c.version_key) AND (c.version_key < r.until_key)))))
           ORDER BY c.cve, (c.minor <> mine.minor), (c.version ~~ '%-%'::text), c.version_order, (c.change_id IS NULL), ( SELECT changes.prs
                    FROM changelog.changes
                   WHERE (changes.id = c.change_id)), (( SELECT changes.text
                    FROM changelog.changes
                   WHERE (changes.id = c.change_id)) COLLATE "C")
         ), open AS (
          SELECT signs.cve,
             string_agg(DISTINCT signs.evidence, ', '::text ORDER BY signs.evidence) AS evidence,
             string_agg(DISTINCT signs.affected, '; '::text ORDER BY signs.affected) AS affected,
             bool_and((signs.evidence = 'note'::text)) AS only_notes
            FROM (( SELECT DISTINCT ON (in_range.cve, in_range.evidence) in_range.cve,
                     in_range.evidence,
                     in_range.affected
                    FROM in_range
                   ORDER BY in_range.cve, in_range.evidence, in_range.until_key, in_range."position")
                 UNION ALL
                  SELECT needed.cve,
                         CASE needed.evidence
                             WHEN 'note'::text THEN 'note'::text
                             ELSE 'block'::text
                         END AS "case",
                     NULL::text
                    FROM needed) signs
           GROUP BY signs.cve
         )
  SELECT o.cve,
         CASE
             WHEN (o.only_notes AND (EXISTS ( SELECT
                FROM fixes f
               WHERE ((f.cve = o.cve) AND (NOT f.is_later) AND
                     CASE
                         WHEN (f.evidence = 'record'::text) THEN (f.cve IN ( SELECT recorded.cve
                            FROM recorded))
                         ELSE (f.have AND (NOT n.in_my_minor))
                     END)))) THEN 'named again later'::text
             WHEN n.in_my_minor THEN 'fixed in a later patch'::text
             WHEN (n.version IS NULL) THEN 'no fix yet'::text
             WHEN (o.only_notes AND (o.cve IN ( SELECT probably_fixed.cve
                FROM probably_fixed))) THEN 'probably fixed'::text
             ELSE 'no fix in this minor'::text
         END AS "case",
     n.version,
     o.evidence,
     COALESCE(o.affected, NULLIF(array_to_string(a.affected, '; '::text), ''::text)) AS "coalesce",
     a.rating,
     a.score,
     COALESCE(a.title, ( SELECT e.text
            FROM (changelog.entries e
              JOIN changelog.versions v ON ((v.id = e.version_id)))
           WHERE ((e.change_id = n.change_id) AND (v.version = n.version))
           ORDER BY e.line_offset
          LIMIT 1)) AS "coalesce",
     COALESCE(a.url,
         CASE
             WHEN (o.cve ~~ 'CVE-%'::text) THEN ('https://www.cve.org/CVERecord?id='::text || o.cve)
             ELSE NULL::text
         END) AS "coalesce",
     n.change_id
    FROM ((open o
      LEFT JOIN next_fixes n USING (cve))
      LEFT JOIN changelog.advisories a ON (((a.project_id = ( SELECT mine.project_id
            FROM mine)) AND (a.id = o.cve))));
END;


--
-- Name: FUNCTION open_cves(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.open_cves(project text, release text) IS 'The CVEs that any source says a release has, each with the next release that fixes it. The status is "fixed in a later patch", "no fix in this minor", "no fix yet", "named again later" for one that it has a fix for and a later note takes up again, or "probably fixed" for one that a later minor fixes by bumping a module which it has bumped as far.';


--
-- Name: advisory_blocks; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.advisory_blocks (
    version_id integer NOT NULL,
    cve text NOT NULL COLLATE pg_catalog."C",
    title text NOT NULL,
    description text NOT NULL,
    rating text,
    score numeric(3,1),
    vector text,
    affected text[] NOT NULL,
    fixed text[] NOT NULL,
    fixed_versions text[] NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT score_is_in_range CHECK (((score >= (0)::numeric) AND (score <= (10)::numeric)))
);


--
-- Name: TABLE advisory_blocks; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.advisory_blocks IS 'One row for each block about a CVE in each release.';


--
-- Name: COLUMN advisory_blocks.version_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.version_id IS 'The release that carries the block.';


--
-- Name: COLUMN advisory_blocks.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.cve IS 'CVE-2024-5321.';


--
-- Name: COLUMN advisory_blocks.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.title IS 'From its heading.';


--
-- Name: COLUMN advisory_blocks.description; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.description IS 'Its prose, as plain text.';


--
-- Name: COLUMN advisory_blocks.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.rating IS 'Low, Medium, High or Critical.';


--
-- Name: COLUMN advisory_blocks.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.score IS 'The CVSS score.';


--
-- Name: COLUMN advisory_blocks.vector; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.vector IS 'The CVSS vector.';


--
-- Name: COLUMN advisory_blocks.affected; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.affected IS 'Its Affected Versions list, as written.';


--
-- Name: COLUMN advisory_blocks.fixed; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.fixed IS 'Its Fixed Versions list, as written.';


--
-- Name: COLUMN advisory_blocks.fixed_versions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_blocks.fixed_versions IS 'The releases that the Fixed Versions list names.';


--
-- Name: cve_fixes; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.cve_fixes AS
 SELECT p.name AS project,
    fix.cve,
    fix.version,
    changelog.minor(fix.version) AS minor,
    fix.version_order,
    fix.evidence,
    fix.change_id
   FROM (changelog.projects p
     CROSS JOIN LATERAL ( SELECT b.cve,
            v.version,
            v.version_order,
            'block'::text AS evidence,
            NULL::bigint AS change_id
           FROM (changelog.advisory_blocks b
             JOIN changelog.versions v ON ((v.id = b.version_id)))
          WHERE (v.project_id = p.id)
        UNION ALL
         SELECT without_a_block.cve,
            without_a_block.version,
            changelog.version_order(without_a_block.version) AS version_order,
            'fixed-list'::text,
            NULL::bigint
           FROM ( SELECT b.cve,
                    named.version
                   FROM ((changelog.advisory_blocks b
                     JOIN changelog.versions v ON ((v.id = b.version_id)))
                     CROSS JOIN LATERAL unnest((b.fixed_versions || v.version)) named(version))
                  WHERE (v.project_id = p.id)
                  GROUP BY b.cve, named.version
                 HAVING (NOT bool_or((named.version = v.version)))) without_a_block
        UNION ALL
         SELECT DISTINCT m.name,
            v.version,
            v.version_order,
            'note'::text,
            e.change_id
           FROM ((changelog.mentions m
             JOIN changelog.entries e ON ((e.id = m.entry_id)))
             LEFT JOIN changelog.versions v ON ((v.id = e.version_id)))
          WHERE ((e.project_id = p.id) AND (m.type = 'cve'::text) AND ((e.kind)::text <> 'known-issue'::text) AND (m.name <> ALL (e.cited_cves)) AND (e.text ~~* '%cve-%'::text))
        UNION ALL
         SELECT DISTINCT r.cve,
            r.fixed,
            r.fixed_order,
            'record'::text,
            NULL::bigint AS int8
           FROM changelog.advisory_ranges r
          WHERE ((r.project_id = p.id) AND (r.fixed_order IS NOT NULL))) fix);


--
-- Name: VIEW cve_fixes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.cve_fixes IS 'One row for each sign that a release fixes a CVE. A Fixed Versions list or a record may name a release that is not loaded.';


--
-- Name: COLUMN cve_fixes.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cve_fixes.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN cve_fixes.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cve_fixes.cve IS 'CVE-2024-5321.';


--
-- Name: COLUMN cve_fixes.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cve_fixes.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN cve_fixes.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cve_fixes.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN cve_fixes.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cve_fixes.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN cve_fixes.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cve_fixes.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';


--
-- Name: COLUMN cve_fixes.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cve_fixes.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: bi_cve_releases; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_cve_releases AS
 SELECT DISTINCT ON (f.project, f.cve, f.version_order) f.project,
    f.cve,
    f.version,
    f.minor,
    f.version_order,
    changelog.version_order(f.minor) AS minor_order,
    v.released_on,
    f.evidence,
    a.rating,
    a.score,
    COALESCE(a.title, e.text) AS title
   FROM ((((changelog.cve_fixes f
     JOIN changelog.projects p ON ((p.name = f.project)))
     LEFT JOIN changelog.versions v ON (((v.project_id = p.id) AND (v.version_order = f.version_order))))
     LEFT JOIN changelog.advisories a ON (((a.project_id = p.id) AND (a.id = f.cve))))
     LEFT JOIN changelog.entries e ON (((e.change_id = f.change_id) AND (NOT (e.version_id IS DISTINCT FROM v.id)))))
  ORDER BY f.project, f.cve, f.version_order, (f.evidence = 'note'::text), (f.evidence COLLATE "C"), (e.text COLLATE "C");


--
-- Name: VIEW bi_cve_releases; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_cve_releases IS 'One row for each CVE and release that fixes it. Across releases, count distinct cve.';


--
-- Name: COLUMN bi_cve_releases.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_cve_releases.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.cve IS 'CVE-2024-5321.';


--
-- Name: COLUMN bi_cve_releases.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN bi_cve_releases.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_cve_releases.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_cve_releases.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_cve_releases.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN bi_cve_releases.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';


--
-- Name: COLUMN bi_cve_releases.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.rating IS 'Low, Medium, High or Critical; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_releases.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.score IS 'The CVSS score; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_releases.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.title IS 'The title of its block or record, or else the text of the note.';


--
-- Name: cves_by_minor(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.cves_by_minor(project text, only_minor text DEFAULT NULL::text) RETURNS TABLE(cve text, minor text, minor_order bigint, status text, fixed_in text, rating text, score numeric, title text)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH minors AS MATERIALIZED (
          SELECT v.minor,
             min(v.minor_order) AS minor_order,
             (array_agg(v.version ORDER BY v.is_prerelease, v.version_order))[1] AS first,
             (array_agg(v.version ORDER BY v.version_order DESC))[1] AS newest
            FROM (changelog.versions v
              JOIN changelog.projects p ON ((p.id = v.project_id)))
           WHERE ((p.name = cves_by_minor.project) AND ((cves_by_minor.only_minor IS NULL) OR (v.minor = cves_by_minor.only_minor)))
           GROUP BY v.minor
         ), fixes AS MATERIALIZED (
          SELECT DISTINCT ON (f.cve, f.minor) f.project,
             f.cve,
             f.version,
             f.minor,
             f.version_order,
             f.minor_order,
             f.released_on,
             f.evidence,
             f.rating,
             f.score,
             f.title
            FROM changelog.bi_cve_releases f
           WHERE (f.project = cves_by_minor.project)
           ORDER BY f.cve, f.minor, (f.evidence = 'note'::text), (f.version ~~ '%-%'::text), f.version_order
         ), cves AS (
          SELECT signs.cve,
             min(signs.rating) AS rating,
             min(signs.score) AS score,
             min((signs.title COLLATE "C")) AS title,
             min(signs.version_order) AS first_fix
            FROM ( SELECT fixes.cve,
                     fixes.rating,
                     fixes.score,
                     fixes.title,
                     fixes.version_order
                    FROM fixes
                 UNION ALL
                  SELECT a.id,
                     a.rating,
                     a.score,
                     a.title,
                     NULL::bigint
                    FROM (changelog.advisories a
                      JOIN changelog.projects p ON ((p.id = a.project_id)))
                   WHERE (p.name = cves_by_minor.project)) signs
           GROUP BY signs.cve
         ), unfixed AS MATERIALIZED (
          SELECT m.minor,
             o.cve
            FROM minors m,
             LATERAL changelog.open_cves(cves_by_minor.project, m.newest) o(cve, status, fixed_in, evidence, affected, rating, score, title, url, change_id)
           WHERE (o.status = ANY (ARRAY['no fix in this minor'::text, 'no fix yet'::text, 'probably fixed'::text]))
         ), statuses AS (
          SELECT c.cve,
             c.rating,
             c.score,
             c.title,
             c.first_fix,
             m.minor,
             m.minor_order,
             m.first,
             m.newest,
             f.version,
                 CASE
                     WHEN (unfixed.cve IS NOT NULL) THEN 'no fix'::text
                     WHEN (f.version IS NOT NULL) THEN 'fixed'::text
                     WHEN (c.first_fix < m.minor_order) THEN 'inherited'::text
                     ELSE 'not affected'::text
                 END AS status
            FROM (((cves c
              CROSS JOIN minors m)
              LEFT JOIN fixes f USING (cve, minor))
              LEFT JOIN unfixed USING (cve, minor))
         )
  SELECT statuses.cve,
     statuses.minor,
     statuses.minor_order,
     statuses.status,
         CASE statuses.status
             WHEN 'fixed'::text THEN statuses.version
             WHEN 'inherited'::text THEN statuses.first
             ELSE NULL::text
         END AS "case",
     statuses.rating,
     statuses.score,
     statuses.title
    FROM statuses;
END;


--
-- Name: FUNCTION cves_by_minor(project text, only_minor text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.cves_by_minor(project text, only_minor text) IS 'The rows of bi_cve_minors for one project, or for one minor of it.';


--
-- Name: cves_closed(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.cves_closed(project text, from_release text, to_release text) RETURNS TABLE(cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
    LANGUAGE sql STABLE ROWS 20 PARALLEL SAFE
    BEGIN ATOMIC
 WITH open AS MATERIALIZED (
          SELECT ends.is_from,
             o_1.cve,
             o_1.status,
             o_1.fixed_in,
             o_1.evidence,
             o_1.affected,
             o_1.rating,
             o_1.score,
             o_1.title,
             o_1.url,
             o_1.change_id
            FROM ( VALUES (true,cves_closed.from_release), (false,cves_closed.to_release)) ends(is_from, release),
             LATERAL changelog.open_cves(cves_closed.project, ends.release) o_1(cve, status, fixed_in, evidence, affected, rating, score, title, url, change_id)
         ), start AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date
            FROM changelog.loaded_release(cves_closed.project, cves_closed.from_release) loaded_release(project_id, history, version, minor, version_order, latest_date)
         ), way AS MATERIALIZED (
          SELECT v.version,
             v.version_order
            FROM (changelog.loaded_release(cves_closed.project, cves_closed.to_release) target(project_id, history, version, minor, version_order, latest_date)
              JOIN changelog.versions v USING (project_id))
           WHERE ((v.version_order > ( SELECT start.version_order
                    FROM start)) AND changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date))
         ), arrivals AS (
          SELECT f.cve,
             COALESCE(min(f.version_order) FILTER (WHERE (f.version_order IN ( SELECT way.version_order
                    FROM way))), max(f.version_order)) AS version_order
            FROM changelog.stored_cve_fixes f
           WHERE ((f.project_id = ( SELECT start.project_id
                    FROM start)) AND (f.version_order <= ( SELECT max(way.version_order) AS max
                    FROM way)))
           GROUP BY f.cve
         )
  SELECT o.cve,
     o.status,
     COALESCE(( SELECT way.version
            FROM way
           WHERE (way.version_order >= arrivals.version_order)
           ORDER BY (way.version ~~ '%-%'::text), way.version_order
          LIMIT 1), o.fixed_in) AS "coalesce",
     o.evidence,
     o.affected,
     o.rating,
     o.score,
     o.title,
     o.url,
     o.change_id
    FROM (open o
      LEFT JOIN arrivals USING (cve))
   WHERE (o.is_from AND (o.status <> 'probably fixed'::text) AND (NOT (o.cve IN ( SELECT open.cve
            FROM open
           WHERE (NOT open.is_from)))));
END;


--
-- Name: FUNCTION cves_closed(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.cves_closed(project text, from_release text, to_release text) IS 'The open_cves of from_release that to_release does not have, but for those that are probably fixed already. fixed_in is the first release on the way with the fix.';


--
-- Name: default_history(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.default_history(project text) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH releases AS (
          SELECT v.id,
             v.project_id,
             v.version,
             v.minor,
             v.version_order,
             v.minor_order,
             v.is_patch,
             v.is_prerelease,
             v.released_on,
             v.heading_date,
             v.base_version,
             v.source_id,
             v.line,
             v.digest,
             v.is_yanked,
             v.alias,
             v.earliest_date,
             v.latest_date
            FROM (changelog.versions v
              JOIN changelog.projects p ON ((p.id = v.project_id)))
           WHERE (p.name = default_history.project)
         ), firsts AS (
          SELECT (releases.base_version ~ '^v[0-9]+[.][0-9]+[.]0$'::text) AS since_a_first,
             (releases.base_version ~ '^v[0-9]+[.][0-9]+[.][1-9][0-9]*$'::text) AS since_a_patch,
             (changelog.minor(releases.base_version) IN ( SELECT releases_1.minor
                    FROM releases releases_1
                   WHERE releases_1.is_patch)) AS base_was_patched
            FROM releases
           WHERE ((NOT releases.is_patch) AND (NOT releases.is_prerelease) AND (changelog.minor(releases.base_version) <> releases.minor))
         )
  SELECT
         CASE
             WHEN (default_history.project = 'kubernetes/kubernetes'::text) THEN 'branches'::text
             WHEN (count(*) FILTER (WHERE firsts.since_a_patch) > count(*) FILTER (WHERE (firsts.since_a_first AND firsts.base_was_patched))) THEN 'linear'::text
             WHEN bool_or(firsts.since_a_first) THEN 'branches'::text
             ELSE 'linear'::text
         END AS "case"
    FROM firsts;
END;


--
-- Name: FUNCTION default_history(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.default_history(project text) IS 'The history of a project that was given none: branches for Kubernetes and where a .0 says that it lists all since the .0 before, and otherwise linear.';


--
-- Name: drop_view_column(text, text); Type: PROCEDURE; Schema: changelog; Owner: -
--

CREATE PROCEDURE changelog.drop_view_column(IN view_name text, IN column_name text)
    LANGUAGE plpgsql
    SET check_function_bodies TO 'off'
    AS $$
DECLARE
    parts record := changelog.view_parts(view_name);
    number int := changelog.view_column_number(view_name, column_name);
    kept text[] := parts.select_list[:number - 1] || parts.select_list[number + 1:];
    its_comment text := format('COMMENT ON COLUMN %s.%I IS ', format('changelog.%I', view_name)::regclass, column_name);
    object record;
    drops text[];
    creates text[];
    statement text;
BEGIN
    -- Postgres cannot take a column from a view, so the view and all that rests on it are made again.
    FOR object IN SELECT * FROM changelog.view_dependents(view_name) ORDER BY depth LOOP
        IF object.depth = 0 THEN
            object.definition := format('CREATE VIEW %s AS %s %s', object.name, array_to_string(kept, ','), parts.from_onward);
        END IF;
        -- Without CASCADE, so that a user's view stops this and is not lost.
        drops := format('DROP %s %s', object.kind, object.name) || drops;
        creates := creates || object.definition || object.restore;
    END LOOP;
    FOREACH statement IN ARRAY drops || creates LOOP
        CONTINUE WHEN starts_with(statement, its_comment);
        EXECUTE statement;
    END LOOP;
END
$$;


--
-- Name: PROCEDURE drop_view_column(IN view_name text, IN column_name text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON PROCEDURE changelog.drop_view_column(IN view_name text, IN column_name text) IS 'For migrations: undoes add_view_column. It fails if a view outside this schema rests on the view.';


--
-- Name: event_order(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.event_order(event text) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN array_position('{added,beta,stable,default-on,default-off,locked,deprecated,renamed,removed}'::text[], event);


--
-- Name: FUNCTION event_order(event text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.event_order(event text) IS 'Sorts events as they come in a name''s life, which also puts the gravest last.';


--
-- Name: name_events; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.name_events (
    id bigint NOT NULL,
    project_id integer NOT NULL,
    type changelog.name_type NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    component text COLLATE pg_catalog."C",
    command text COLLATE pg_catalog."C",
    event changelog.event NOT NULL,
    replacement text COLLATE pg_catalog."C",
    locked_to boolean,
    version text NOT NULL COLLATE pg_catalog."C",
    version_order bigint NOT NULL,
    first_order bigint NOT NULL,
    evidence text NOT NULL,
    entry_id bigint,
    sigs text[] NOT NULL COLLATE pg_catalog."C",
    later_notes integer NOT NULL,
    CONSTRAINT evidence_is_known CHECK ((evidence = ANY (ARRAY['note'::text, 'pre-release note'::text, 'api list'::text, 'gate list'::text]))),
    CONSTRAINT only_a_note_has_an_entry CHECK (((entry_id IS NOT NULL) = (evidence = ANY (ARRAY['note'::text, 'pre-release note'::text]))))
);


--
-- Name: TABLE name_events; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.name_events IS 'One row for each thing that happened to a name, however many notes and lists say so. Each load derives it. event_details adds the words.';


--
-- Name: COLUMN name_events.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.id IS 'Changes whenever the row does.';


--
-- Name: COLUMN name_events.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.project_id IS 'The project.';


--
-- Name: COLUMN name_events.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.type IS 'feature-gate, flag, metric, api, admission-plugin; or a field or a value of a component''s configuration.';


--
-- Name: COLUMN name_events.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.name IS 'SidecarContainers, --node-ip, batch/v1beta1. A metric may lack its prefix.';


--
-- Name: COLUMN name_events.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.kind IS 'For an API, the kind, or NULL for the whole version.';


--
-- Name: COLUMN name_events.component; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.component IS 'The program that has the name, where that is known.';


--
-- Name: COLUMN name_events.command; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.command IS 'For a flag of kubectl or kubeadm, its command, where that is known: run, upgrade apply.';


--
-- Name: COLUMN name_events.event; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.event IS 'added, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';


--
-- Name: COLUMN name_events.replacement; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.replacement IS 'The name to use instead, where that is known.';


--
-- Name: COLUMN name_events.locked_to; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.locked_to IS 'For a gate that is locked, its only value, where that is known.';


--
-- Name: COLUMN name_events.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.version IS 'The first final release of its minor that says so, or else the first pre-release. For a list, the .0, loaded or not.';


--
-- Name: COLUMN name_events.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN name_events.first_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.first_order IS 'The version_order from which it holds, which may be that of a pre-release.';


--
-- Name: COLUMN name_events.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.evidence IS 'note; pre-release note, if no final release says so and it may have been reverted; api list; or gate list.';


--
-- Name: COLUMN name_events.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.entry_id IS 'The note, or NULL if only a list says so.';


--
-- Name: COLUMN name_events.sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.sigs IS 'The SIGs of the note''s change. For a gate in a list, those of the nearest note about it, or else of one that names it.';


--
-- Name: COLUMN name_events.later_notes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.later_notes IS 'For a note''s removal, how many changes still name it two minors on, or later. Many mean that it came back.';


--
-- Name: events_until(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.events_until(project text, from_release text, to_release text) RETURNS TABLE(event_id bigint, is_new boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH start AS MATERIALIZED (
          SELECT release_place.project_id,
             release_place.history,
             release_place.version_order,
             release_place.latest_date
            FROM changelog.release_place(events_until.project, events_until.from_release) release_place(project_id, history, version_order, latest_date)
         ), finish AS MATERIALIZED (
          SELECT release_place.project_id,
             release_place.history,
             release_place.version_order,
             release_place.latest_date
            FROM changelog.release_place(events_until.project, events_until.to_release) release_place(project_id, history, version_order, latest_date)
         ), had AS (
          SELECT v_1.id
            FROM (start start_1
              JOIN changelog.versions v_1 USING (project_id))
           WHERE changelog.contains(start_1.history, start_1.version_order, start_1.latest_date, v_1.version_order, v_1.earliest_date)
         )
  SELECT n.id,
         CASE
             WHEN changelog.contains(start.history, start.version_order, start.latest_date, n.version_order, v.earliest_date) THEN false
             ELSE (NOT (EXISTS ( SELECT
                FROM changelog.entries twin
               WHERE ((twin.change_id = ( SELECT entries.change_id
                        FROM changelog.entries
                       WHERE (entries.id = n.entry_id))) AND (twin.version_id = ANY (ARRAY( SELECT had.id
                        FROM had)))))))
         END AS "case"
    FROM (((start
      JOIN finish USING (project_id))
      JOIN changelog.name_events n USING (project_id))
      LEFT JOIN changelog.versions v ON (((v.project_id = n.project_id) AND (v.version_order = n.version_order))))
   WHERE changelog.contains(finish.history, finish.version_order, finish.latest_date, n.first_order, v.earliest_date);
END;


--
-- Name: FUNCTION events_until(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.events_until(project text, from_release text, to_release text) IS 'The events that to_release contains. One is new if from_release contains neither it nor the change that it comes from.';


--
-- Name: find_release(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.find_release(project text, release text, side text) RETURNS TABLE(version text, found_by text)
    LANGUAGE sql STABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 WITH loaded AS MATERIALIZED (
          SELECT v.version,
             v.alias,
             v.version_order
            FROM changelog.versions v
           WHERE (v.project_id = ( SELECT p.id
                    FROM changelog.projects p
                   WHERE (p.name = find_release.project)))
         ), typed AS (
          SELECT ('v'::text || regexp_replace(regexp_replace(ltrim(lower((btrim(find_release.release) COLLATE "C")), 'v'::text), '^([0-9.]+-(?:alpha|beta|rc))([0-9]+)(?=$|[-+])'::text, '\1.\2'::text), '[.]x$'::text, ''::text)) AS spelled
         ), cuts AS (
          SELECT "left"(typed_1.spelled, n.n) AS name,
             substr(typed_1.spelled, (n.n + 1)) AS suffix
            FROM typed typed_1,
             LATERAL generate_series(1, LEAST(length(typed_1.spelled), 200)) n(n)
           WHERE (substr(typed_1.spelled, (n.n + 1), 1) = ANY (ARRAY[''::text, '-'::text, '+'::text]))
         ), prerelease_tags AS (
          SELECT unnest('{alpha,beta,rc,pre,preview,next,dev,canary,nightly,snapshot}'::text[]) AS tag
         UNION
          SELECT "substring"(l.version, '^[^-+]*-([a-z]+)'::text) AS "substring"
            FROM loaded l
         ), readings AS (
          SELECT cuts.name,
             cuts.suffix,
             (cuts.name ~ '^v[0-9]+[.][0-9]+$'::text) AS is_minor
            FROM cuts
           WHERE (NOT (EXISTS ( SELECT
                    FROM prerelease_tags
                   WHERE (prerelease_tags.tag = "substring"(cuts.suffix, '^-([a-z]+)'::text)))))
         ), names AS (
          SELECT l.version,
             l.version_order,
             l.version AS name,
             false AS is_alias
            FROM loaded l
         UNION ALL
          SELECT l.version,
             l.version_order,
             l.alias,
             true
            FROM loaded l
           WHERE (l.alias IS NOT NULL)
         ), best AS (
          SELECT n.version,
                 CASE
                     WHEN (r.suffix <> ''::text) THEN 'upstream'::text
                     WHEN n.is_alias THEN 'alias'::text
                     WHEN r.is_minor THEN 'minor'::text
                     ELSE 'name'::text
                 END AS found_by
            FROM (readings r
              JOIN names n ON (
                 CASE
                     WHEN (NOT r.is_minor) THEN (n.name = r.name)
                     WHEN (r.suffix <> ''::text) THEN false
                     WHEN (find_release.side = 'to'::text) THEN starts_with(n.name, (r.name || '.'::text))
                     ELSE (n.name = (r.name || '.0'::text))
                 END))
           ORDER BY (length(r.suffix)), n.is_alias, n.version_order DESC
          LIMIT 1
         ), not_loaded AS (
          SELECT readings.name
            FROM readings
           WHERE ((NOT readings.is_minor) OR (readings.suffix = ''::text))
           ORDER BY (length(readings.suffix)) DESC
          LIMIT 1
         )
  SELECT COALESCE(best.version, not_loaded.name, typed.spelled) AS "coalesce",
     best.found_by
    FROM ((typed
      LEFT JOIN best ON (true))
      LEFT JOIN not_loaded ON (true));
END;


--
-- Name: FUNCTION find_release(project text, release text, side text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.find_release(project text, release text, side text) IS 'One row with the release that a typed name stands for; side is as in resolve_release. found_by is name, minor, alias, or upstream where a vendor''s suffix was left off. It is NULL for a release that is not loaded.';


--
-- Name: listings; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.listings AS
 SELECT e.change_id,
    p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.minor_order,
    v.is_patch,
    v.is_prerelease,
    v.released_on
   FROM ((changelog.entries e
     JOIN changelog.versions v ON ((v.id = e.version_id)))
     JOIN changelog.projects p ON ((p.id = v.project_id)));


--
-- Name: VIEW listings; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.listings IS 'One row for each entry that has a release: which releases list which changes.';


--
-- Name: COLUMN listings.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN listings.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN listings.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN listings.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN listings.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN listings.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN listings.is_patch; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.is_patch IS 'A patch release, or a pre-release of one.';


--
-- Name: COLUMN listings.is_prerelease; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.is_prerelease IS 'An alpha, a beta or a release candidate.';


--
-- Name: COLUMN listings.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.listings.released_on IS 'The date of the release, or NULL.';


--
-- Name: listed_between(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.listed_between(project text, from_release text, to_release text) RETURNS SETOF changelog.listings
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
    SELECT * FROM changelog.listings l
    WHERE l.project = listed_between.project
        AND (from_release IS NULL OR l.version_order >= (SELECT version_order FROM changelog.release_place(listed_between.project, from_release)))
        AND (to_release IS NULL OR l.version_order <= (SELECT version_order FROM changelog.release_place(listed_between.project, to_release)))
$$;


--
-- Name: FUNCTION listed_between(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.listed_between(project text, from_release text, to_release text) IS 'The listings from one release to another, both included, and all patch releases that sort between them. NULL leaves an end open.';


--
-- Name: lost_fixes(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.lost_fixes(project text, from_release text, to_release text) RETURNS TABLE(back_in text, kind text, prs integer[], text text, cve text, rating text, score numeric, change_id bigint)
    LANGUAGE sql STABLE ROWS 20 PARALLEL SAFE
    BEGIN ATOMIC
 WITH start AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date
            FROM changelog.loaded_release(lost_fixes.project, lost_fixes.from_release) loaded_release(project_id, history, version, minor, version_order, latest_date)
         ), target AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date
            FROM changelog.loaded_release(lost_fixes.project, lost_fixes.to_release) loaded_release(project_id, history, version, minor, version_order, latest_date)
         ), releases AS MATERIALIZED (
          SELECT v.id,
             changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date) AS in_start,
             changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date) AS in_target
            FROM ((start
              JOIN target USING (project_id))
              JOIN changelog.versions v USING (project_id))
         ), left_behind AS (
          SELECT DISTINCT ON (e.change_id) e.change_id,
             e.text
            FROM (changelog.entries e
              JOIN changelog.versions v ON ((v.id = e.version_id)))
           WHERE (e.version_id = ANY (ARRAY( SELECT releases.id
                    FROM releases
                   WHERE (releases.in_start AND (NOT releases.in_target)))))
           ORDER BY e.change_id, v.version_order DESC, e.line_offset
         ), changes AS (
          SELECT l.change_id,
             listed.back_in AS version,
             (c_1.kind)::text AS kind,
             c_1.prs,
             l.text
            FROM (((target
              CROSS JOIN left_behind l)
              CROSS JOIN LATERAL ( SELECT changes.kind,
                     changes.prs
                    FROM changelog.changes
                   WHERE (changes.id = l.change_id)
                  LIMIT 1) c_1)
              CROSS JOIN LATERAL ( SELECT bool_or(changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date)) AS is_kept,
                     (array_agg(v.version ORDER BY v.is_prerelease, v.version_order) FILTER (WHERE ((v.version_order > target.version_order) AND ((v.minor = target.minor) OR (target.history = 'linear'::text)))))[1] AS back_in
                    FROM (changelog.entries e
                      JOIN changelog.versions v ON ((v.id = e.version_id)))
                   WHERE (e.change_id = l.change_id)) listed)
           WHERE ((NOT listed.is_kept) AND (listed.back_in IS NOT NULL))
         ), may_reopen AS MATERIALIZED (
          SELECT f.cve
            FROM changelog.stored_cve_fixes f
           WHERE (f.project_id = ( SELECT start.project_id
                    FROM start))
           GROUP BY f.cve
          HAVING ((min(f.version_order) <= ( SELECT start.version_order
                    FROM start)) AND ((max(f.version_order) > ( SELECT target.version_order
                    FROM target)) OR (f.cve IN ( SELECT r_1.cve
                    FROM changelog.advisory_ranges r_1
                   WHERE ((r_1.project_id = ( SELECT start.project_id
                            FROM start)) AND (r_1.evidence = 'record'::text) AND (r_1.fixed_order IS NULL))))))
         ), open AS MATERIALIZED (
          SELECT ends.is_from,
             o.cve,
             o.status,
             o.fixed_in,
             o.evidence,
             o.affected,
             o.rating,
             o.score,
             o.title,
             o.url,
             o.change_id,
             o.ordinality
            FROM ( VALUES (true,lost_fixes.from_release), (false,lost_fixes.to_release)) ends(is_from, release),
             LATERAL changelog.open_cves(lost_fixes.project, ends.release) WITH ORDINALITY o(cve, status, fixed_in, evidence, affected, rating, score, title, url, change_id, ordinality)
           WHERE ((EXISTS ( SELECT may_reopen.cve
                    FROM may_reopen)) AND (o.status <> 'named again later'::text))
         ), reopened AS (
          SELECT o.is_from,
             o.cve,
             o.status,
             o.fixed_in,
             o.evidence,
             o.affected,
             o.rating,
             o.score,
             o.title,
             o.url,
             o.change_id,
             o.ordinality
            FROM open o
           WHERE ((NOT o.is_from) AND (o.cve IN ( SELECT may_reopen.cve
                    FROM may_reopen)) AND (NOT (o.cve IN ( SELECT open.cve
                    FROM open
                   WHERE open.is_from))))
         )
  SELECT COALESCE(r.fixed_in, c.version) AS "coalesce",
     COALESCE(c.kind, 'cve'::text) AS "coalesce",
     COALESCE(c.prs, '{}'::integer[]) AS "coalesce",
     COALESCE(c.text, r.title) AS "coalesce",
     r.cve,
     r.rating,
     r.score,
     change_id
    FROM (changes c
      FULL JOIN reopened r USING (change_id));
END;


--
-- Name: FUNCTION lost_fixes(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.lost_fixes(project text, from_release text, to_release text) IS 'What from_release has and to_release lacks: changes that a later patch of its minor brings back (in a linear history, any higher release), and CVEs that are open again. A CVE with no note of its own has the kind cve.';


--
-- Name: metric_spellings(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.metric_spellings(metric text) RETURNS SETOF text
    LANGUAGE sql IMMUTABLE ROWS 2 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT DISTINCT spelling.spelling
    FROM ( VALUES ('^(apiserver_flowcontrol|apiserver|kubelet|scheduler|kubeproxy|node_collector)_'::text)) component(prefix),
     unnest(ARRAY[metric_spellings.metric, regexp_replace(metric_spellings.metric, '_(bucket|sum|count)$'::text, ''::text)]) whole(whole),
     LATERAL unnest(ARRAY[whole.whole, regexp_replace(whole.whole, component.prefix, ''::text)]) spelling(spelling)
   WHERE ((spelling.spelling = whole.whole) OR (spelling.spelling !~ component.prefix));
END;


--
-- Name: FUNCTION metric_spellings(metric text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.metric_spellings(metric text) IS 'The ways in which a note may write a metric: as it is, without _bucket, _sum or _count, and without its component''s prefix.';


--
-- Name: open_regressions(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.open_regressions(project text, release text) RETURNS TABLE(change_id bigint, entry_id bigint, status text, fixed_in text, introduced_in text, evidence text, prs integer[])
    LANGUAGE sql STABLE ROWS 20 PARALLEL SAFE
    BEGIN ATOMIC
 WITH mine AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date,
             (loaded_release.version_order / 10000) AS patch_order
            FROM changelog.loaded_release(open_regressions.project, open_regressions.release) loaded_release(project_id, history, version, minor, version_order, latest_date)
         ), fixes AS (
          SELECT c.id AS change_id,
             c.first_order,
             c.introduced_in,
             c.regression_evidence,
             c.prs,
             v.version,
             v.minor,
             v.version_order,
             v.is_prerelease,
             e.id AS entry_id,
             e.line_offset,
             e.introduced_in AS blamed,
             bool_or(changelog.contains(mine_1.history, mine_1.version_order, mine_1.latest_date, v.version_order, v.earliest_date)) OVER (PARTITION BY c.id) AS have
            FROM (((mine mine_1
              CROSS JOIN changelog.changes c)
              JOIN changelog.entries e ON ((e.change_id = c.id)))
              JOIN changelog.versions v ON ((v.id = e.version_id)))
           WHERE ((c.project_id = ( SELECT mine_2.project_id
                    FROM mine mine_2)) AND c.is_regression AND (c.last_order > ( SELECT mine_2.version_order
                    FROM mine mine_2)))
         ), next_fixes AS (
          SELECT DISTINCT ON (f_1.change_id) f_1.change_id,
             f_1.first_order,
             f_1.introduced_in,
             f_1.regression_evidence,
             f_1.prs,
             f_1.version,
             f_1.minor,
             f_1.version_order,
             f_1.is_prerelease,
             f_1.entry_id,
             f_1.line_offset,
             f_1.blamed,
             f_1.have,
             (f_1.minor = mine_1.minor) AS in_my_minor
            FROM fixes f_1,
             mine mine_1
           WHERE ((NOT f_1.have) AND (f_1.version_order > mine_1.version_order))
           ORDER BY f_1.change_id, (f_1.minor <> mine_1.minor), f_1.is_prerelease, f_1.version_order, f_1.blamed, f_1.line_offset
         )
  SELECT f.change_id,
     f.entry_id,
         CASE
             WHEN f.in_my_minor THEN 'fixed in a later patch'::text
             ELSE 'no fix in this minor'::text
         END AS "case",
     f.version,
         CASE
             WHEN f.in_my_minor THEN COALESCE(f.blamed, f.introduced_in)
             ELSE f.introduced_in
         END AS introduced_in,
     f.regression_evidence,
     f.prs
    FROM next_fixes f,
     mine
   WHERE
         CASE
             WHEN f.in_my_minor THEN (((changelog.minor(f.blamed) = mine.minor) AND ((changelog.version_order(f.blamed) / 10000) > mine.patch_order)) IS NOT TRUE)
             ELSE (((changelog.version_order(f.introduced_in) / 10000) <= mine.patch_order) OR (f.first_order < mine.version_order))
         END;
END;


--
-- Name: FUNCTION open_regressions(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.open_regressions(project text, release text) IS 'The confirmed regressions that a release has, each with the next release that fixes it and the note there. The status is "fixed in a later patch" or "no fix in this minor".';


--
-- Name: replace_view_column(text, text, text); Type: PROCEDURE; Schema: changelog; Owner: -
--

CREATE PROCEDURE changelog.replace_view_column(IN view_name text, IN column_name text, IN expression text)
    LANGUAGE plpgsql
    AS $$
DECLARE
    parts record := changelog.view_parts(view_name);
    select_list text[] := parts.select_list;
BEGIN
    select_list[changelog.view_column_number(view_name, column_name)] := format('%s AS %I', expression, column_name);
    EXECUTE format('CREATE OR REPLACE VIEW changelog.%I AS %s %s', view_name, array_to_string(select_list, ','), parts.from_onward);
END
$$;


--
-- Name: PROCEDURE replace_view_column(IN view_name text, IN column_name text, IN expression text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON PROCEDURE changelog.replace_view_column(IN view_name text, IN column_name text, IN expression text) IS 'For migrations: gives a column of a view another expression of the same type.';


--
-- Name: authors; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.authors (
    id text NOT NULL COLLATE pg_catalog."C",
    login text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT id_is_the_login_in_lower_case CHECK ((id = lower(login)))
);


--
-- Name: TABLE authors; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.authors IS 'One row for each GitHub login that an attribution names, whatever its case.';


--
-- Name: COLUMN authors.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.authors.id IS 'The login in lower case.';


--
-- Name: COLUMN authors.login; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.authors.login IS 'The login as the notes most often spell it.';


--
-- Name: entry_authors; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.entry_authors (
    entry_id bigint NOT NULL,
    "position" integer NOT NULL,
    author_id text NOT NULL COLLATE pg_catalog."C",
    written_as text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: TABLE entry_authors; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.entry_authors IS 'The authors of each entry''s attribution.';


--
-- Name: COLUMN entry_authors.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_authors.entry_id IS 'The entry.';


--
-- Name: COLUMN entry_authors."position"; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_authors."position" IS 'The order in the attribution, from 1.';


--
-- Name: COLUMN entry_authors.author_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_authors.author_id IS 'The author.';


--
-- Name: COLUMN entry_authors.written_as; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_authors.written_as IS 'The login as this note spells it.';


--
-- Name: entry_sigs; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.entry_sigs (
    entry_id bigint NOT NULL,
    sig text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL,
    CONSTRAINT source_is_known CHECK ((source = ANY (ARRAY['suffix'::text, 'heading'::text, 'label'::text, 'inherited'::text])))
);


--
-- Name: TABLE entry_sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.entry_sigs IS 'The SIGs of each entry.';


--
-- Name: COLUMN entry_sigs.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_sigs.entry_id IS 'The entry.';


--
-- Name: COLUMN entry_sigs.sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_sigs.sig IS 'The SIG.';


--
-- Name: COLUMN entry_sigs.source; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_sigs.source IS 'The first of these that gives the entry any SIG: suffix, heading, label, inherited.';


--
-- Name: sources; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.sources (
    id integer NOT NULL,
    project_id integer NOT NULL,
    kind text NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    release text,
    held text[] NOT NULL,
    warnings integer NOT NULL,
    sha256 bytea,
    parser_version integer NOT NULL,
    url text,
    etag text,
    load_id bigint NOT NULL,
    records integer DEFAULT 0 NOT NULL,
    location text,
    tag_prefix text,
    precedence text GENERATED ALWAYS AS ((("substring"(name, '[^/]*$'::text) || ' '::text) || COALESCE(location, name))) STORED NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT etag_goes_with_url CHECK (((etag IS NULL) = (url IS NULL)))
);


--
-- Name: TABLE sources; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.sources IS 'One row for each input file, as it was last accepted.';


--
-- Name: COLUMN sources.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.id IS 'The key.';


--
-- Name: COLUMN sources.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.project_id IS 'The project that it was loaded for.';


--
-- Name: COLUMN sources.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.kind IS 'One of source_kinds.';


--
-- Name: COLUMN sources.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.name IS 'Its base name, with as many of its folders as tell it from another source. For standard input, stdin- and the start of its hash; or stdin alone for support dates and the lists of APIs and gates.';


--
-- Name: COLUMN sources.release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.release IS 'The --release that it was loaded with.';


--
-- Name: COLUMN sources.held; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.held IS 'The releases of a changelog, the files of an index, or the ids of the records of labels, dates or advisories.';


--
-- Name: COLUMN sources.warnings; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.warnings IS 'How many warnings it gave.';


--
-- Name: COLUMN sources.sha256; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.sha256 IS 'The hash of its bytes; NULL once part of it is forgotten, so that it is read again.';


--
-- Name: COLUMN sources.parser_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.parser_version IS 'The version of the parser that read it.';


--
-- Name: COLUMN sources.url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.url IS 'The address that gave the ETag, without credentials or query.';


--
-- Name: COLUMN sources.etag; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.etag IS 'The server''s tag for these bytes.';


--
-- Name: COLUMN sources.load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.load_id IS 'The run that last changed this row.';


--
-- Name: COLUMN sources.records; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.records IS 'How many facts it gave, if it is no changelog.';


--
-- Name: COLUMN sources.location; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.location IS 'The path or address that it was last read from, without credentials or query. It tells sources with one base name apart.';


--
-- Name: COLUMN sources.tag_prefix; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.tag_prefix IS 'The --tag-prefix that it was read with.';


--
-- Name: COLUMN sources.precedence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.precedence IS 'Its base name, and then its location. Of two sources that disagree, the one that sorts last by this wins.';


--
-- Name: entry_details; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.entry_details AS
 SELECT e.id AS entry_id,
    e.change_id,
    p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.released_on,
    (e.kind)::text AS kind,
    e.section,
    e.text,
    e.markdown,
    first_pr.number AS pr,
    COALESCE(first_pr.url, ((('https://github.com/'::text || first_pr.repository) || '/pull/'::text) || first_pr.number)) AS pr_url,
    ARRAY( SELECT entry_prs.number
           FROM changelog.entry_prs
          WHERE (entry_prs.entry_id = e.id)
          ORDER BY entry_prs."position") AS prs,
    ARRAY( SELECT a.login
           FROM (changelog.entry_authors
             JOIN changelog.authors a ON ((a.id = entry_authors.author_id)))
          WHERE (entry_authors.entry_id = e.id)
          ORDER BY entry_authors."position") AS authors,
    ARRAY( SELECT entry_sigs.sig
           FROM changelog.entry_sigs
          WHERE (entry_sigs.entry_id = e.id)
          ORDER BY entry_sigs.sig) AS sigs,
    ( SELECT entry_sigs.source
           FROM changelog.entry_sigs
          WHERE (entry_sigs.entry_id = e.id)
         LIMIT 1) AS sig_source,
    (e.action_required OR (EXISTS ( SELECT
           FROM (changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository))
          WHERE ((entry_prs.entry_id = e.id) AND l.action_required)))) AS action_required,
    e.introduced_in,
    c.is_regression,
        CASE
            WHEN ((c.regression_evidence <> 'heading'::text) OR ((e.kind)::text = 'bug'::text)) THEN c.regression_evidence
            ELSE NULL::text
        END AS regression_evidence,
    s.name AS source,
    (COALESCE(v.line, 0) + e.line_offset) AS line,
    e.deprecates,
    ARRAY( SELECT DISTINCT unnest(l.kinds) AS unnest
           FROM (changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository))
          WHERE (entry_prs.entry_id = e.id)
          ORDER BY (unnest(l.kinds))) AS label_kinds,
    ARRAY( SELECT DISTINCT unnest(l.areas) AS unnest
           FROM (changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository))
          WHERE (entry_prs.entry_id = e.id)
          ORDER BY (unnest(l.areas))) AS areas,
    ARRAY( SELECT DISTINCT unnest(l.kep_urls) AS unnest
           FROM (changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository))
          WHERE (entry_prs.entry_id = e.id)
          ORDER BY (unnest(l.kep_urls))) AS kep_urls,
    (((e.kind)::text = 'security'::text) OR ('security'::text = ANY (e.marks))) AS is_security,
    COALESCE(v.is_yanked, false) AS is_yanked,
    e.linked_by,
    COALESCE(e.action_evidence, ( SELECT 'label'::text
           FROM (changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository))
          WHERE ((entry_prs.entry_id = e.id) AND l.action_required)
         LIMIT 1)) AS action_evidence
   FROM (((((changelog.entries e
     JOIN changelog.projects p ON ((p.id = e.project_id)))
     LEFT JOIN changelog.changes c ON ((c.id = e.change_id)))
     LEFT JOIN changelog.versions v ON ((v.id = e.version_id)))
     LEFT JOIN changelog.sources s ON ((s.id = COALESCE(v.source_id, e.source_id))))
     LEFT JOIN changelog.entry_prs first_pr ON (((first_pr.entry_id = e.id) AND (first_pr."position" = 1))));


--
-- Name: VIEW entry_details; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.entry_details IS 'One row for each note in each release. A change has several, so count change_id, not rows.';


--
-- Name: COLUMN entry_details.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.entry_id IS 'Stays the same across reloads, and across rewording where the note has a PR.';


--
-- Name: COLUMN entry_details.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN entry_details.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN entry_details.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN entry_details.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN entry_details.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN entry_details.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN entry_details.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


--
-- Name: COLUMN entry_details.section; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.section IS 'The headings above the note.';


--
-- Name: COLUMN entry_details.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';


--
-- Name: COLUMN entry_details.markdown; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.markdown IS 'The note as written, with its attribution.';


--
-- Name: COLUMN entry_details.pr; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.pr IS 'The first PR of the attribution, or NULL.';


--
-- Name: COLUMN entry_details.pr_url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.pr_url IS 'The address of that PR.';


--
-- Name: COLUMN entry_details.prs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.prs IS 'PR numbers; empty, never NULL.';


--
-- Name: COLUMN entry_details.authors; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.authors IS 'GitHub logins.';


--
-- Name: COLUMN entry_details.sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';


--
-- Name: COLUMN entry_details.sig_source; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.sig_source IS 'suffix, heading, label or inherited; NULL without SIGs.';


--
-- Name: COLUMN entry_details.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN entry_details.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';


--
-- Name: COLUMN entry_details.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.is_regression IS 'A label or a note confirms that it fixes a regression.';


--
-- Name: COLUMN entry_details.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';


--
-- Name: COLUMN entry_details.source; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.source IS 'The name of the file.';


--
-- Name: COLUMN entry_details.line; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.line IS 'The line of the file where the note starts.';


--
-- Name: COLUMN entry_details.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';


--
-- Name: COLUMN entry_details.label_kinds; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.label_kinds IS 'The kind/ labels of its PRs.';


--
-- Name: COLUMN entry_details.areas; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.areas IS 'The area/ labels of its PRs.';


--
-- Name: COLUMN entry_details.kep_urls; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.kep_urls IS 'The enhancement proposals that the label files link its PRs to.';


--
-- Name: COLUMN entry_details.is_security; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.is_security IS 'A heading or a tag says that it is about security.';


--
-- Name: COLUMN entry_details.is_yanked; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.is_yanked IS 'The release was shipped, and then withdrawn.';


--
-- Name: COLUMN entry_details.linked_by; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.linked_by IS 'Why the note is in its change. It is the original; or it is linked to that by its pr, by equal wording, or by similar-wording.';


--
-- Name: COLUMN entry_details.action_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.action_evidence IS 'What says that action is required: heading, breaking (a mark of a breaking change), text or label. NULL if nothing does.';


--
-- Name: security_changes(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.security_changes(project text) RETURNS TABLE(change_id bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT e.change_id
    FROM changelog.entry_details e
   WHERE ((e.project = security_changes.project) AND e.is_security)
 UNION
  SELECT e.change_id
    FROM (changelog.mentions m
      JOIN changelog.entries e ON ((e.id = m.entry_id)))
   WHERE ((m.type = 'cve'::text) AND (e.project_id = ( SELECT p.id
            FROM changelog.projects p
           WHERE (p.name = security_changes.project))));
END;


--
-- Name: FUNCTION security_changes(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.security_changes(project text) IS 'The changes that a heading or a tag says are about security, and those that name a CVE, whatever their kind.';


--
-- Name: load_failures; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.load_failures (
    load_id bigint NOT NULL,
    kind text NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    message text NOT NULL
);


--
-- Name: TABLE load_failures; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.load_failures IS 'The sources that a run could not load, optional ones too.';


--
-- Name: COLUMN load_failures.load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_failures.load_id IS 'The run.';


--
-- Name: COLUMN load_failures.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_failures.kind IS 'One of source_kinds.';


--
-- Name: COLUMN load_failures.source; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_failures.source IS 'Its name, which is not in sources if it has never been loaded.';


--
-- Name: COLUMN load_failures.message; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_failures.message IS 'What was wrong.';


--
-- Name: loads; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.loads (
    id bigint NOT NULL,
    command text NOT NULL,
    project text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    entries_added integer DEFAULT 0 NOT NULL,
    entries_updated integer DEFAULT 0 NOT NULL,
    entries_removed integer DEFAULT 0 NOT NULL,
    message text,
    source_ids integer[] DEFAULT '{}'::integer[] NOT NULL,
    added_entry_ids int8range,
    CONSTRAINT command_is_known CHECK ((command = ANY (ARRAY['load'::text, 'forget'::text]))),
    CONSTRAINT only_trouble_has_a_message CHECK (((status = 'ok'::text) = (message IS NULL))),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['ok'::text, 'partial'::text, 'refused'::text, 'failed'::text])))
);


--
-- Name: TABLE loads; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.loads IS 'One row for each run that ended. A run that was killed leaves none, and changed nothing.';


--
-- Name: COLUMN loads.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.id IS 'Rises with each run.';


--
-- Name: COLUMN loads.command; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.command IS 'load or forget.';


--
-- Name: COLUMN loads.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.project IS 'The project that the run was for, which a refused run does not create.';


--
-- Name: COLUMN loads.status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.status IS 'ok; partial, if --keep-going left out a source; refused, for bad input; or failed, for the database or the network.';


--
-- Name: COLUMN loads.started_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.started_at IS 'When the run started, by the server''s clock.';


--
-- Name: COLUMN loads.finished_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.finished_at IS 'When the run ended.';


--
-- Name: COLUMN loads.entries_added; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.entries_added IS 'Entries that the run added.';


--
-- Name: COLUMN loads.entries_updated; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.entries_updated IS 'Entries that the run updated.';


--
-- Name: COLUMN loads.entries_removed; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.entries_removed IS 'Entries that the run removed.';


--
-- Name: COLUMN loads.message; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.message IS 'Why the run was refused or failed.';


--
-- Name: COLUMN loads.source_ids; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.source_ids IS 'The sources that the run loaded or found unchanged.';


--
-- Name: COLUMN loads.added_entry_ids; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.added_entry_ids IS 'The ids of the entries that the run added, if any. Runs take turns, so each has a range of its own.';


--
-- Name: source_checks(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.source_checks(project text) RETURNS TABLE(source_id integer, source text, kind text, last_good_check_at timestamp with time zone, trouble text, first_failed_at timestamp with time zone)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH good AS (
          SELECT source_id.source_id,
             max(runs.load_id) AS load_id,
             max(runs.finished_at) AS finished_at
            FROM ( SELECT l.source_ids,
                     max(l.id) AS load_id,
                     max(l.finished_at) AS finished_at
                    FROM changelog.loads l
                   WHERE (l.project = source_checks.project)
                   GROUP BY l.source_ids) runs,
             LATERAL unnest(runs.source_ids) source_id(source_id)
           GROUP BY source_id.source_id
         ), stored AS (
          SELECT s.id,
             s.kind,
             s.name,
             good.load_id,
             good.finished_at
            FROM (changelog.sources s
              LEFT JOIN good ON ((good.source_id = s.id)))
           WHERE (s.project_id = ( SELECT p.id
                    FROM changelog.projects p
                   WHERE (p.name = source_checks.project)))
         ), failures AS (
          SELECT DISTINCT ON (f.kind, f.source) f.kind,
             f.source AS name,
             f.load_id,
             f.message,
             min(l.finished_at) OVER (PARTITION BY f.kind, f.source) AS first_failed_at
            FROM (changelog.load_failures f
              JOIN changelog.loads l ON ((l.id = f.load_id)))
           WHERE (l.project = source_checks.project)
           ORDER BY f.kind, f.source, f.load_id DESC
         ), last_runs AS (
          SELECT tried.kind,
             max(tried.load_id) AS load_id
            FROM ( SELECT stored_1.kind,
                     stored_1.load_id
                    FROM stored stored_1
                 UNION ALL
                  SELECT failures_1.kind,
                     failures_1.load_id
                    FROM failures failures_1) tried
           GROUP BY tried.kind
         )
  SELECT stored.id,
     name,
     kind,
     stored.finished_at,
     failing.message,
     failing.first_failed_at
    FROM (stored stored(id, kind, name, load_id_1, finished_at)
      FULL JOIN (failures failures(kind, name_1, load_id, message, first_failed_at)
      JOIN last_runs USING (kind, load_id)) failing(kind, load_id, name, message, first_failed_at) USING (kind, name));
END;


--
-- Name: FUNCTION source_checks(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.source_checks(project text) IS 'Each source of a project: when it was last loaded or found unchanged, and its trouble if the last run that tried its kind could not load it.';


--
-- Name: release_dates; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.release_dates (
    project_id integer NOT NULL,
    version text NOT NULL COLLATE pg_catalog."C",
    released_on date NOT NULL,
    source_id integer NOT NULL
);


--
-- Name: TABLE release_dates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.release_dates IS 'What the dates files say, of releases that are loaded or not.';


--
-- Name: COLUMN release_dates.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.release_dates.project_id IS 'The project.';


--
-- Name: COLUMN release_dates.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.release_dates.version IS 'The release.';


--
-- Name: COLUMN release_dates.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.release_dates.released_on IS 'Its date.';


--
-- Name: COLUMN release_dates.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.release_dates.source_id IS 'Of the files that have the release, the one with the highest sources.precedence.';


--
-- Name: source_support; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_support (
    source_id integer NOT NULL,
    cycle text NOT NULL COLLATE pg_catalog."C",
    released_on date,
    end_of_active_support date,
    active_support_ended boolean NOT NULL,
    end_of_life date,
    life_ended boolean NOT NULL,
    newest_release text COLLATE pg_catalog."C",
    url text
);


--
-- Name: TABLE source_support; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_support IS 'What each support file says of each release cycle. support_dates has the winner.';


--
-- Name: COLUMN source_support.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.source_id IS 'The file.';


--
-- Name: COLUMN source_support.cycle; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.cycle IS 'A minor, 1.28; or a major, where a project supports those.';


--
-- Name: COLUMN source_support.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.released_on IS 'The date of its first release.';


--
-- Name: COLUMN source_support.end_of_active_support; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.end_of_active_support IS 'The day after which it gets only critical fixes.';


--
-- Name: COLUMN source_support.active_support_ended; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.active_support_ended IS 'The file says that this day has passed, and gives no date.';


--
-- Name: COLUMN source_support.end_of_life; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.end_of_life IS 'The day after which it gets no fixes; NULL if that is not set, or not known.';


--
-- Name: COLUMN source_support.life_ended; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.life_ended IS 'The file says that this day has passed, and gives no date.';


--
-- Name: COLUMN source_support.newest_release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.newest_release IS 'Its newest release that the file knows.';


--
-- Name: COLUMN source_support.url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.url IS 'The page of endoflife.date that the file makes.';


--
-- Name: support_dates; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.support_dates AS
 SELECT DISTINCT ON (p.name, d.cycle) p.name AS project,
    d.cycle,
    d.released_on,
    d.end_of_active_support,
    d.active_support_ended,
    d.end_of_life,
    d.life_ended,
    d.newest_release,
    d.url
   FROM ((changelog.source_support d
     JOIN changelog.sources s ON ((s.id = d.source_id)))
     JOIN changelog.projects p ON ((p.id = s.project_id)))
  ORDER BY p.name, d.cycle, s.precedence DESC;


--
-- Name: VIEW support_dates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.support_dates IS 'One row for each release cycle that a support file lists. Of several files, the one with the highest sources.precedence wins.';


--
-- Name: COLUMN support_dates.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN support_dates.cycle; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.cycle IS 'A minor, 1.28; or a major, where a project supports those.';


--
-- Name: COLUMN support_dates.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.released_on IS 'The date of its first release.';


--
-- Name: COLUMN support_dates.end_of_active_support; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.end_of_active_support IS 'The day after which it gets only critical fixes.';


--
-- Name: COLUMN support_dates.active_support_ended; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.active_support_ended IS 'The file says that this day has passed, and gives no date.';


--
-- Name: COLUMN support_dates.end_of_life; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.end_of_life IS 'The day after which it gets no fixes; NULL if that is not set, or not known.';


--
-- Name: COLUMN support_dates.life_ended; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.life_ended IS 'The file says that this day has passed, and gives no date.';


--
-- Name: COLUMN support_dates.newest_release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.newest_release IS 'Its newest release that the file knows.';


--
-- Name: COLUMN support_dates.url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.support_dates.url IS 'The page of endoflife.date that the file makes.';


--
-- Name: support_on(text, date); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.support_on(project text, day date) RETURNS TABLE(minor text, status text, end_of_life date, newest_release text, released_on date, end_of_active_support date, newest_loaded text, minor_order bigint, url text)
    LANGUAGE sql STABLE ROWS 40 PARALLEL SAFE
    BEGIN ATOMIC
 WITH ours AS (
          SELECT projects.id
            FROM changelog.projects
           WHERE (projects.name = support_on.project)
         ), listed AS MATERIALIZED (
          SELECT d_1.project,
             d_1.cycle,
             d_1.released_on,
             d_1.end_of_active_support,
             d_1.active_support_ended,
             d_1.end_of_life,
             d_1.life_ended,
             d_1.newest_release,
             d_1.url,
             changelog.version_order((d_1.cycle ||
                 CASE
                     WHEN (d_1.cycle ~~ '%.%'::text) THEN ''::text
                     ELSE '.0'::text
                 END)) AS minor_order
            FROM changelog.support_dates d_1
           WHERE (d_1.project = support_on.project)
         ), loaded AS MATERIALIZED (
          SELECT v.minor,
             min(v.minor_order) AS minor_order,
             min(v.released_on) FILTER (WHERE ((NOT v.is_patch) AND (NOT v.is_prerelease))) AS released_on,
             (array_agg(v.version ORDER BY v.is_prerelease, v.is_yanked, v.version_order DESC))[1] AS newest
            FROM changelog.versions v
           WHERE (v.project_id = ( SELECT ours.id
                    FROM ours))
           GROUP BY v.minor
         ), heard_of AS MATERIALIZED (
          SELECT DISTINCT ON ((changelog.minor(named.version))) changelog.minor(named.version) AS minor,
             named.version
            FROM ((
                          SELECT listed.newest_release
                            FROM listed
                         UNION
                          SELECT release_dates.version
                            FROM changelog.release_dates
                           WHERE (release_dates.project_id = ( SELECT ours.id
                                    FROM ours))
                         UNION
                          SELECT unnest(advisories.fixed_in) AS unnest
                            FROM changelog.advisories
                           WHERE (advisories.project_id = ( SELECT ours.id
                                    FROM ours))
                         UNION
                          SELECT loaded.newest
                            FROM loaded
                 ) EXCEPT
                  SELECT versions.version
                    FROM changelog.versions
                   WHERE ((versions.project_id = ( SELECT ours.id
                            FROM ours)) AND (versions.is_yanked OR (NOT (versions.version IN ( SELECT loaded.newest
                            FROM loaded)))))) named(version)
           WHERE (named.version !~~ '%-%'::text)
           ORDER BY (changelog.minor(named.version)), (changelog.version_order(named.version)) DESC NULLS LAST
         ), minors AS (
          SELECT l.minor,
             l.minor_order,
             l.released_on,
             l.newest,
             ( SELECT listed.cycle
                    FROM listed
                   WHERE (listed.cycle = ANY (ARRAY[l.minor, split_part(l.minor, '.'::text, 1)]))
                   ORDER BY listed.cycle DESC
                  LIMIT 1) AS cycle
            FROM loaded l
         UNION ALL
          SELECT listed.cycle,
             listed.minor_order,
             NULL::date,
             NULL::text,
             listed.cycle
            FROM listed
           WHERE (NOT (EXISTS ( SELECT
                    FROM loaded l
                   WHERE ((listed.cycle = l.minor) OR (listed.cycle = split_part(l.minor, '.'::text, 1))))))
         ), oldest AS (
          SELECT listed.project,
             listed.cycle,
             listed.released_on,
             listed.end_of_active_support,
             listed.active_support_ended,
             listed.end_of_life,
             listed.life_ended,
             listed.newest_release,
             listed.url,
             listed.minor_order
            FROM listed
           ORDER BY listed.minor_order
          LIMIT 1
         )
  SELECT m.minor,
         CASE
             WHEN (d.life_ended OR (d.end_of_life < support_on.day)) THEN 'end-of-life'::text
             WHEN (d.released_on > support_on.day) THEN 'unreleased'::text
             WHEN (d.active_support_ended OR (d.end_of_active_support < support_on.day)) THEN 'maintenance'::text
             WHEN (d.cycle IS NOT NULL) THEN 'supported'::text
             WHEN ((m.minor_order < oldest.minor_order) AND (oldest.life_ended OR (oldest.end_of_life < support_on.day))) THEN 'end-of-life'::text
             ELSE 'unknown'::text
         END AS "case",
     d.end_of_life,
     COALESCE(( SELECT h.version
            FROM heard_of h
           WHERE (h.minor = m.minor)), m.newest, d.newest_release) AS "coalesce",
     COALESCE(m.released_on, d.released_on) AS "coalesce",
     d.end_of_active_support,
     m.newest,
     m.minor_order,
     COALESCE(d.url, oldest.url) AS "coalesce"
    FROM ((minors m
      LEFT JOIN listed d USING (cycle))
      LEFT JOIN oldest ON (true));
END;


--
-- Name: FUNCTION support_on(project text, day date); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.support_on(project text, day date) IS 'Each minor that is loaded or has support dates, with its status on a day: unreleased, supported, maintenance, end-of-life, or unknown. newest_release is the newest that any source names, whatever the day.';


--
-- Name: view_column_number(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.view_column_number(view_name text, column_name text) RETURNS integer
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    number int := (SELECT attnum FROM pg_attribute WHERE attrelid = format('changelog.%I', view_name)::regclass AND attname = column_name);
BEGIN
    IF number IS NULL THEN
        RAISE 'view % has no column %', view_name, column_name;
    ELSIF number = 1 THEN
        -- Its text starts with WITH, SELECT or DISTINCT ON.
        RAISE '% is the first column of view %; change it with CREATE OR REPLACE VIEW', column_name, view_name;
    END IF;
    RETURN number;
END
$$;


--
-- Name: FUNCTION view_column_number(view_name text, column_name text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.view_column_number(view_name text, column_name text) IS 'For migrations: the place of a column that is to be replaced or dropped.';


--
-- Name: view_dependents(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.view_dependents(view_name text) RETURNS TABLE(depth integer, kind text, name text, definition text, restore text[])
    LANGUAGE sql STABLE
    AS $$
    WITH RECURSIVE ours AS (
        SELECT oid, 'VIEW' AS kind, oid::regclass::text AS name, relowner AS owner, relacl AS rights, obj_description(oid, 'pg_class') AS comment
        FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'v'
        UNION ALL
        SELECT oid, 'ROUTINE', oid::regprocedure::text, proowner, proacl, obj_description(oid, 'pg_proc')
        FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace
    ), uses AS (
        -- A view depends through its rule, and a function may depend on a view's row type.
        SELECT DISTINCT ours.oid AS user_oid, coalesce(row_type.typrelid, d.refobjid) AS used_oid
        FROM pg_depend d
        LEFT JOIN pg_rewrite rule ON d.classid = 'pg_rewrite'::regclass AND rule.oid = d.objid
        LEFT JOIN pg_type row_type ON d.refclassid = 'pg_type'::regclass AND row_type.oid = d.refobjid
        JOIN ours ON ours.oid = coalesce(rule.ev_class, d.objid)
    ), reached (oid, depth) AS (
        SELECT format('changelog.%I', view_name)::regclass::oid, 0
        UNION
        SELECT user_oid, depth + 1 FROM reached JOIN uses ON used_oid = reached.oid WHERE user_oid <> used_oid
    )
    SELECT
        depth, kind, name,
        CASE kind WHEN 'VIEW' THEN format('CREATE VIEW %s AS %s', name, pg_get_viewdef(oid)) ELSE pg_get_functiondef(oid) END,
        ARRAY[format('ALTER %s %s OWNER TO %s', kind, name, owner::regrole), format('COMMENT ON %s %s IS %L', kind, name, comment)]
        || ARRAY(
            SELECT format('COMMENT ON COLUMN %s.%I IS %L', name, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = ours.oid ORDER BY attnum
        ) || ARRAY(
            SELECT format('GRANT %s ON %s %s TO %s', privilege_type, replace(kind, 'VIEW', 'TABLE'), name,
                CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
            FROM aclexplode(rights) WHERE grantee <> owner
        )
    FROM (SELECT oid, max(depth) AS depth FROM reached GROUP BY oid) AS deepest
    JOIN ours USING (oid)
$$;


--
-- Name: FUNCTION view_dependents(view_name text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.view_dependents(view_name text) IS 'For migrations: a view, at depth 0, and our views and functions that rest on it, each with the statements that make it again.';


--
-- Name: view_parts(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.view_parts(view_name text, OUT select_list text[], OUT from_onward text) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    definition text := pg_get_viewdef(format('changelog.%I', view_name)::regclass);
    -- Postgres indents the outermost FROM by three spaces, and those of subqueries by more.
    from_starts int := strpos(definition, E'\n   FROM ');
    piece text;
    item text;
    unquoted text;
BEGIN
    IF from_starts = 0 OR definition ~ E'\n(UNION|INTERSECT|EXCEPT)' THEN
        RAISE 'view % is not one SELECT with a FROM; change it with CREATE OR REPLACE VIEW', view_name;
    END IF;
    from_onward := substr(definition, from_starts);
    -- A comma at the end of a line ends a column, unless it is inside parentheses.
    FOREACH piece IN ARRAY string_to_array(left(definition, from_starts - 1), E',\n') LOOP
        item := concat_ws(E',\n', item, piece);
        unquoted := regexp_replace(item, '''[^'']*''', '', 'g');
        IF regexp_count(unquoted, '[(]') = regexp_count(unquoted, '[)]') THEN
            select_list := select_list || item;
            item := NULL;
        END IF;
    END LOOP;
END
$$;


--
-- Name: FUNCTION view_parts(view_name text, OUT select_list text[], OUT from_onward text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.view_parts(view_name text, OUT select_list text[], OUT from_onward text) IS 'For migrations: the text of each column of a view, and of the rest of its query.';


--
-- Name: bi_changes; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_changes AS
 SELECT c.id AS change_id,
    p.name AS project,
    (c.kind)::text AS kind,
    c.is_regression,
    c.regression_evidence,
    c.introduced_in,
    changelog.minor(c.introduced_in) AS introduced_minor,
    c.action_required,
    c.deprecates,
    first.version AS first_version,
    first.minor AS first_minor,
    c.first_order,
    ( SELECT min(listings.released_on) AS min
           FROM changelog.listings
          WHERE (listings.change_id = c.id)) AS first_released_on,
    array_to_string(c.versions, ', '::text) AS version_list,
    array_to_string(c.sigs, ', '::text) AS sig_list,
    pr.number AS pr,
    COALESCE(pr.url, ((('https://github.com/'::text || pr.repository) || '/pull/'::text) || pr.number)) AS pr_url,
    c.text
   FROM (((changelog.changes c
     JOIN changelog.projects p ON ((p.id = c.project_id)))
     LEFT JOIN changelog.versions first ON (((first.project_id = c.project_id) AND (first.version_order = c.first_order))))
     LEFT JOIN changelog.entry_prs pr ON (((pr.entry_id = c.entry_id) AND (pr."position" = 1))));


--
-- Name: VIEW bi_changes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_changes IS 'One row for each change. Any count of its rows is a count of changes.';


--
-- Name: COLUMN bi_changes.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN bi_changes.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_changes.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


--
-- Name: COLUMN bi_changes.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.is_regression IS 'A label or a note confirms that it fixes a regression.';


--
-- Name: COLUMN bi_changes.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';


--
-- Name: COLUMN bi_changes.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';


--
-- Name: COLUMN bi_changes.introduced_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.introduced_minor IS 'The minor of the earliest version that the wording blames. Mostly NULL.';


--
-- Name: COLUMN bi_changes.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN bi_changes.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';


--
-- Name: COLUMN bi_changes.first_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.first_version IS 'The lowest release that lists the change.';


--
-- Name: COLUMN bi_changes.first_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.first_minor IS 'The minor of first_version.';


--
-- Name: COLUMN bi_changes.first_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.first_order IS 'The version_order of the lowest release that lists the change.';


--
-- Name: COLUMN bi_changes.first_released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.first_released_on IS 'The earliest known date of a release that lists the change.';


--
-- Name: COLUMN bi_changes.version_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.version_list IS 'The releases that list the change, to read and not to group by.';


--
-- Name: COLUMN bi_changes.sig_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.sig_list IS 'The SIGs of the change, to read and not to group by.';


--
-- Name: COLUMN bi_changes.pr; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.pr IS 'The first PR of the attribution, or NULL.';


--
-- Name: COLUMN bi_changes.pr_url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.pr_url IS 'The address of that PR.';


--
-- Name: COLUMN bi_changes.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';


--
-- Name: bi_change_releases; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_change_releases AS
 SELECT b.change_id,
    b.project,
    v.version,
    v.minor,
    v.version_order,
    v.minor_order,
    v.released_on,
    v.is_prerelease,
    v.is_patch AS is_backport,
    (v.version_order = b.first_order) AS is_first_release,
    b.kind,
    b.is_regression,
    b.regression_evidence,
    b.introduced_in,
    b.action_required,
    b.deprecates,
    b.sig_list,
    b.pr,
    b.pr_url,
    b.text
   FROM ((( SELECT DISTINCT entries.change_id,
            entries.version_id
           FROM changelog.entries) listed
     JOIN changelog.bi_changes b USING (change_id))
     JOIN changelog.versions v ON ((v.id = listed.version_id)));


--
-- Name: VIEW bi_change_releases; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_change_releases IS 'One row for each change and release that lists it. Rows count changes within one release; across releases, count distinct change_id or keep is_first_release.';


--
-- Name: COLUMN bi_change_releases.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN bi_change_releases.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_change_releases.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN bi_change_releases.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_change_releases.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_change_releases.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_change_releases.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN bi_change_releases.is_prerelease; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.is_prerelease IS 'An alpha, a beta or a release candidate.';


--
-- Name: COLUMN bi_change_releases.is_backport; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.is_backport IS 'The release is a patch release.';


--
-- Name: COLUMN bi_change_releases.is_first_release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.is_first_release IS 'True on one row for each change.';


--
-- Name: COLUMN bi_change_releases.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


--
-- Name: COLUMN bi_change_releases.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.is_regression IS 'A label or a note confirms that it fixes a regression.';


--
-- Name: COLUMN bi_change_releases.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';


--
-- Name: COLUMN bi_change_releases.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';


--
-- Name: COLUMN bi_change_releases.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN bi_change_releases.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';


--
-- Name: COLUMN bi_change_releases.sig_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.sig_list IS 'The SIGs of the change, to read and not to group by.';


--
-- Name: COLUMN bi_change_releases.pr; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.pr IS 'The first PR of the attribution, or NULL.';


--
-- Name: COLUMN bi_change_releases.pr_url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.pr_url IS 'The address of that PR.';


--
-- Name: COLUMN bi_change_releases.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';


--
-- Name: bi_change_release_sigs; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_change_release_sigs AS
 SELECT r.change_id,
    r.project,
    COALESCE(sig.sig, '(none)'::text) AS sig,
    r.version,
    r.minor,
    r.version_order,
    r.minor_order,
    r.released_on,
    r.is_prerelease,
    r.is_backport,
    r.kind,
    r.is_regression,
    r.regression_evidence,
    r.introduced_in,
    r.action_required,
    r.deprecates,
    r.sig_list,
    r.pr,
    r.pr_url,
    r.text
   FROM ((changelog.bi_change_releases r
     JOIN changelog.changes c ON ((c.id = r.change_id)))
     LEFT JOIN LATERAL unnest(c.sigs) sig(sig) ON (true));


--
-- Name: VIEW bi_change_release_sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_change_release_sigs IS 'One row for each change, release and SIG, for charts that filter by both. Always count distinct change_id.';


--
-- Name: COLUMN bi_change_release_sigs.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN bi_change_release_sigs.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_change_release_sigs.sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.sig IS 'One SIG of the change, or (none).';


--
-- Name: COLUMN bi_change_release_sigs.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN bi_change_release_sigs.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_change_release_sigs.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_change_release_sigs.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_change_release_sigs.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN bi_change_release_sigs.is_prerelease; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.is_prerelease IS 'An alpha, a beta or a release candidate.';


--
-- Name: COLUMN bi_change_release_sigs.is_backport; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.is_backport IS 'The release is a patch release.';


--
-- Name: COLUMN bi_change_release_sigs.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


--
-- Name: COLUMN bi_change_release_sigs.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';


--
-- Name: COLUMN bi_change_release_sigs.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';


--
-- Name: COLUMN bi_change_release_sigs.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';


--
-- Name: COLUMN bi_change_release_sigs.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN bi_change_release_sigs.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';


--
-- Name: COLUMN bi_change_release_sigs.sig_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';


--
-- Name: COLUMN bi_change_release_sigs.pr; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.pr IS 'The first PR of the attribution, or NULL.';


--
-- Name: COLUMN bi_change_release_sigs.pr_url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.pr_url IS 'The address of that PR.';


--
-- Name: COLUMN bi_change_release_sigs.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';


--
-- Name: bi_change_sigs; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_change_sigs AS
 SELECT b.change_id,
    b.project,
    COALESCE(s.sig, '(none)'::text) AS sig,
    COALESCE((s.n = 1), true) AS is_first_sig,
    b.kind,
    b.is_regression,
    b.regression_evidence,
    b.introduced_minor,
    b.action_required,
    b.deprecates,
    b.first_version,
    b.first_minor,
    b.first_order,
    b.first_released_on
   FROM ((changelog.bi_changes b
     JOIN changelog.changes c ON ((c.id = b.change_id)))
     LEFT JOIN LATERAL unnest(c.sigs) WITH ORDINALITY s(sig, n) ON (true));


--
-- Name: VIEW bi_change_sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_change_sigs IS 'One row for each change and SIG. Rows count changes within one SIG; across SIGs, count distinct change_id or keep is_first_sig.';


--
-- Name: COLUMN bi_change_sigs.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN bi_change_sigs.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_change_sigs.sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.sig IS 'One SIG of the change, or (none).';


--
-- Name: COLUMN bi_change_sigs.is_first_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.is_first_sig IS 'True on one row for each change.';


--
-- Name: COLUMN bi_change_sigs.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


--
-- Name: COLUMN bi_change_sigs.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';


--
-- Name: COLUMN bi_change_sigs.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';


--
-- Name: COLUMN bi_change_sigs.introduced_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.introduced_minor IS 'The minor of the earliest version that the wording blames. Mostly NULL.';


--
-- Name: COLUMN bi_change_sigs.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN bi_change_sigs.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';


--
-- Name: COLUMN bi_change_sigs.first_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.first_version IS 'The lowest release that lists the change.';


--
-- Name: COLUMN bi_change_sigs.first_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.first_minor IS 'The minor of first_version.';


--
-- Name: COLUMN bi_change_sigs.first_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.first_order IS 'The version_order of the lowest release that lists the change.';


--
-- Name: COLUMN bi_change_sigs.first_released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.first_released_on IS 'The earliest known date of a release that lists the change.';


--
-- Name: bi_cve_first_fixes; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_cve_first_fixes AS
 SELECT DISTINCT ON (bi_cve_releases.project, bi_cve_releases.cve, bi_cve_releases.minor) bi_cve_releases.project,
    bi_cve_releases.cve,
    bi_cve_releases.minor,
    bi_cve_releases.minor_order,
    bi_cve_releases.version AS fixed_in,
    bi_cve_releases.version_order,
    bi_cve_releases.released_on,
    bi_cve_releases.evidence,
    bi_cve_releases.rating,
    bi_cve_releases.score,
    bi_cve_releases.title
   FROM changelog.bi_cve_releases
  ORDER BY bi_cve_releases.project, bi_cve_releases.cve, bi_cve_releases.minor, (bi_cve_releases.evidence = 'note'::text), (bi_cve_releases.version ~~ '%-%'::text), bi_cve_releases.version_order;


--
-- Name: VIEW bi_cve_first_fixes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_cve_first_fixes IS 'One row for each CVE and minor that fixes it, as the question cves lists them. Across minors, count distinct cve.';


--
-- Name: COLUMN bi_cve_first_fixes.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_cve_first_fixes.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.cve IS 'CVE-2024-5321.';


--
-- Name: COLUMN bi_cve_first_fixes.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_cve_first_fixes.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_cve_first_fixes.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.fixed_in IS 'The first release of this minor that fixes it. An advisory counts before a note, and a final release before a pre-release.';


--
-- Name: COLUMN bi_cve_first_fixes.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_cve_first_fixes.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN bi_cve_first_fixes.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.evidence IS 'What says that this release fixes it: block, fixed-list, record or note.';


--
-- Name: COLUMN bi_cve_first_fixes.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.rating IS 'Low, Medium, High or Critical; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_first_fixes.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.score IS 'The CVSS score; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_first_fixes.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.title IS 'The title of its block or record, or else the text of the note.';


--
-- Name: bi_cve_minors; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_cve_minors AS
 SELECT p.name AS project,
    c.cve,
    c.minor,
    c.minor_order,
    c.status,
    c.fixed_in,
    c.rating,
    c.score,
    c.title
   FROM changelog.projects p,
    LATERAL changelog.cves_by_minor(p.name) c(cve, minor, minor_order, status, fixed_in, rating, score, title);


--
-- Name: VIEW bi_cve_minors; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_cve_minors IS 'One row for each CVE and loaded minor: where that minor stands. Across minors, count distinct cve.';


--
-- Name: COLUMN bi_cve_minors.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_cve_minors.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.cve IS 'CVE-2024-5321.';


--
-- Name: COLUMN bi_cve_minors.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_cve_minors.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_cve_minors.status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.status IS 'fixed, by a release of this minor; inherited, if it branched after a fix; no fix, if its newest release has the CVE, or is only probably fixed; or not affected.';


--
-- Name: COLUMN bi_cve_minors.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.fixed_in IS 'The first release of this minor with the fix: its .0 where that is inherited. NULL without one.';


--
-- Name: COLUMN bi_cve_minors.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.rating IS 'Low, Medium, High or Critical; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_minors.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.score IS 'The CVSS score; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_minors.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.title IS 'The title of its block or record, or else the text of the note.';


--
-- Name: bi_deprecation_sigs; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_deprecation_sigs AS
 SELECT d.change_id,
    d.event_id,
    p.name AS project,
    COALESCE(sig.sig, '(none)'::text) AS sig,
    d.version,
    changelog.minor(d.version) AS minor,
    d.version_order,
    changelog.version_order(changelog.minor(d.version)) AS minor_order,
    d.action_required,
    d.evidence,
    array_to_string(d.prs, ', '::text) AS pr_list,
    array_to_string(d.sigs, ', '::text) AS sig_list,
    d.text
   FROM ((changelog.projects p
     CROSS JOIN LATERAL (( SELECT DISTINCT ON (c.id, v.minor_order) c.id AS change_id,
            NULL::bigint AS event_id,
            v.version,
            v.version_order,
            c.action_required,
                CASE
                    WHEN v.is_prerelease THEN 'pre-release note'::text
                    ELSE 'note'::text
                END AS evidence,
            c.prs,
            c.sigs,
            c.text
           FROM ((changelog.changes c
             JOIN changelog.entries e ON ((e.change_id = c.id)))
             JOIN changelog.versions v ON ((v.id = e.version_id)))
          WHERE ((c.project_id = p.id) AND c.deprecates AND (NOT (EXISTS ( SELECT
                   FROM (changelog.entries again
                     JOIN changelog.versions earlier ON ((earlier.id = again.version_id)))
                  WHERE ((again.change_id = c.id) AND (earlier.minor_order < v.minor_order) AND changelog.contains(p.history, v.version_order, v.latest_date, earlier.version_order, earlier.earliest_date))))))
          ORDER BY c.id, v.minor_order, v.is_prerelease, v.version_order)
        UNION ALL
         SELECT NULL::bigint,
            min(listed.id) AS min,
            listed.version,
            listed.version_order,
            false,
            listed.evidence,
            '{}'::integer[],
            listed.sigs,
            (concat(listed.name, (' '::text || string_agg(listed.kind, ', '::text ORDER BY listed.kind)),
                CASE
                    WHEN ((listed.event)::text = 'default-off'::text) THEN ' is off by default.'::text
                    WHEN (count(listed.kind) > 1) THEN ' are no longer served.'::text
                    ELSE ' is no longer served.'::text
                END, ((' Use '::text || listed.replacement) || '.'::text)) COLLATE "default") AS concat
           FROM changelog.name_events listed
          WHERE ((listed.project_id = p.id) AND ((listed.event)::text = ANY (ARRAY['removed'::text, 'default-off'::text])) AND (listed.entry_id IS NULL) AND (changelog.minor(listed.version) IN ( SELECT versions.minor
                   FROM changelog.versions
                  WHERE (versions.project_id = p.id))) AND (NOT (EXISTS ( SELECT
                   FROM changelog.name_events noted
                  WHERE (((noted.project_id = p.id) AND (noted.name = listed.name) AND ((noted.event)::text = (listed.event)::text) AND (noted.version = listed.version)) AND (noted.kind IS NULL) AND (noted.entry_id IS NOT NULL))))))
          GROUP BY listed.version, listed.version_order, listed.name, listed.event, listed.replacement, listed.sigs, listed.evidence) d)
     LEFT JOIN LATERAL unnest(d.sigs) sig(sig) ON (true));


--
-- Name: VIEW bi_deprecation_sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_deprecation_sigs IS 'One row for each deprecation or removal, minor that brings it and SIG, as the question deprecations lists them. Always count distinct (change_id, event_id).';


--
-- Name: COLUMN bi_deprecation_sigs.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.change_id IS 'The change whose note says so. NULL where only a list of APIs or gates does.';


--
-- Name: COLUMN bi_deprecation_sigs.event_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.event_id IS 'Its first row in event_details, where only a list says so. Otherwise NULL.';


--
-- Name: COLUMN bi_deprecation_sigs.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_deprecation_sigs.sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.sig IS 'One SIG of the change, or (none).';


--
-- Name: COLUMN bi_deprecation_sigs.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.version IS 'The first final release of this minor that brings it, or else its first pre-release.';


--
-- Name: COLUMN bi_deprecation_sigs.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_deprecation_sigs.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_deprecation_sigs.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_deprecation_sigs.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN bi_deprecation_sigs.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.evidence IS 'note, pre-release note, api list or gate list.';


--
-- Name: COLUMN bi_deprecation_sigs.pr_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.pr_list IS 'The PRs of the change, joined by commas.';


--
-- Name: COLUMN bi_deprecation_sigs.sig_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';


--
-- Name: COLUMN bi_deprecation_sigs.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_deprecation_sigs.text IS 'The note as plain text, or a sentence made from the list.';


--
-- Name: bi_entry_sigs; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_entry_sigs AS
 SELECT e.id AS entry_id,
    c.id AS change_id,
    p.name AS project,
    COALESCE(sig.sig, '(none)'::text) AS sig,
    v.version,
    v.minor,
    v.version_order,
    v.minor_order,
    v.released_on,
    v.is_prerelease,
    v.is_patch AS is_backport,
    (c.kind)::text AS kind,
    c.is_regression,
    c.regression_evidence,
    e.introduced_in,
    c.action_required,
    array_to_string(c.versions, ', '::text) AS version_list,
    array_to_string(c.prs, ', '::text) AS pr_list,
    array_to_string(c.sigs, ', '::text) AS sig_list,
    e.text,
    c.text AS change_text
   FROM ((((changelog.projects p
     JOIN changelog.changes c ON ((c.project_id = p.id)))
     JOIN changelog.entries e ON (((e.change_id = c.id) AND (e.project_id = p.id))))
     LEFT JOIN changelog.versions v ON ((v.id = e.version_id)))
     LEFT JOIN LATERAL unnest(c.sigs) sig(sig) ON (true));


--
-- Name: VIEW bi_entry_sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_entry_sigs IS 'One row for each note in each release and each SIG of its change, in that release''s words. Always count distinct change_id.';


--
-- Name: COLUMN bi_entry_sigs.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.entry_id IS 'Stays the same across reloads, and across rewording where the note has a PR.';


--
-- Name: COLUMN bi_entry_sigs.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN bi_entry_sigs.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_entry_sigs.sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.sig IS 'One SIG of the change, or (none).';


--
-- Name: COLUMN bi_entry_sigs.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN bi_entry_sigs.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_entry_sigs.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_entry_sigs.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_entry_sigs.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN bi_entry_sigs.is_prerelease; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.is_prerelease IS 'An alpha, a beta or a release candidate.';


--
-- Name: COLUMN bi_entry_sigs.is_backport; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.is_backport IS 'The release is a patch release.';


--
-- Name: COLUMN bi_entry_sigs.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


--
-- Name: COLUMN bi_entry_sigs.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';


--
-- Name: COLUMN bi_entry_sigs.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';


--
-- Name: COLUMN bi_entry_sigs.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_in IS 'The version that this note blames. A backport may blame another. Mostly NULL.';


--
-- Name: COLUMN bi_entry_sigs.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN bi_entry_sigs.version_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.version_list IS 'The releases that list the change, to read and not to group by.';


--
-- Name: COLUMN bi_entry_sigs.pr_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.pr_list IS 'The PRs of the change, joined by commas.';


--
-- Name: COLUMN bi_entry_sigs.sig_list; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';


--
-- Name: COLUMN bi_entry_sigs.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.text IS 'This note, as plain text.';


--
-- Name: COLUMN bi_entry_sigs.change_text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.change_text IS 'The note that stands for the change, as in bi_changes.text.';


--
-- Name: bi_freshness; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_freshness AS
 SELECT named.project,
    stalest.as_of AS last_good_load_at,
    stalest.source AS stalest_source,
    last_load.finished_at AS last_load_at,
    last_load.status AS last_load_status,
    last_load.entries_added,
    last_load.entries_updated,
    last_load.entries_removed,
    last_load.message
   FROM ((((( SELECT projects.name AS project
           FROM changelog.projects
        UNION
         SELECT loads.project
           FROM changelog.loads
          WHERE (loads.status <> 'ok'::text)) named
     LEFT JOIN changelog.projects p ON ((p.name = named.project)))
     CROSS JOIN LATERAL ( SELECT loads.id,
            loads.command,
            loads.project,
            loads.status,
            loads.started_at,
            loads.finished_at,
            loads.entries_added,
            loads.entries_updated,
            loads.entries_removed,
            loads.message,
            loads.source_ids,
            loads.added_entry_ids
           FROM changelog.loads
          WHERE ((loads.project = named.project) AND (loads.command = 'load'::text))
          ORDER BY loads.id DESC
         LIMIT 1) last_load)
     LEFT JOIN LATERAL ( SELECT s.id
           FROM (changelog.sources s
             LEFT JOIN changelog.versions v ON (((v.source_id = s.id) AND (v.project_id = p.id))))
          WHERE ((s.project_id = p.id) AND (s.kind = 'changelog'::text))
          ORDER BY (v.line > 0) DESC NULLS LAST, v.version_order DESC, s.load_id DESC
         LIMIT 1) newest ON (true))
     LEFT JOIN LATERAL ( SELECT COALESCE(c.last_good_check_at, c.first_failed_at) AS as_of,
            c.source
           FROM changelog.source_checks(named.project) c(source_id, source, kind, last_good_check_at, trouble, first_failed_at)
          WHERE ((newest.id IS NOT NULL) AND ((c.source_id = newest.id) OR ((c.trouble IS NOT NULL) AND (c.kind = ANY (ARRAY['changelog'::text, 'index'::text])))))
          ORDER BY COALESCE(c.last_good_check_at, c.first_failed_at), (c.source COLLATE "C")
         LIMIT 1) stalest ON (true))
  WHERE ((p.id IS NOT NULL) OR ((last_load.status <> 'ok'::text) AND (NOT (EXISTS ( SELECT
           FROM changelog.loads
          WHERE ((loads.project = named.project) AND (loads.id > last_load.id) AND (loads.status = 'ok'::text)))))));


--
-- Name: VIEW bi_freshness; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_freshness IS 'One row for each project: how old its changelogs are, and how its last load went. status --max-age judges by it.';


--
-- Name: COLUMN bi_freshness.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_freshness.last_good_load_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.last_good_load_at IS 'The oldest last good check of the changelog with its newest release, and of any changelog in trouble. NULL without changelogs.';


--
-- Name: COLUMN bi_freshness.stalest_source; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.stalest_source IS 'The source that last_good_load_at is of.';


--
-- Name: COLUMN bi_freshness.last_load_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.last_load_at IS 'When its last load ended, however it went.';


--
-- Name: COLUMN bi_freshness.last_load_status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.last_load_status IS 'ok, partial, refused or failed.';


--
-- Name: COLUMN bi_freshness.entries_added; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.entries_added IS 'Entries that the run added.';


--
-- Name: COLUMN bi_freshness.entries_updated; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.entries_updated IS 'Entries that the run updated.';


--
-- Name: COLUMN bi_freshness.entries_removed; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.entries_removed IS 'Entries that the run removed.';


--
-- Name: COLUMN bi_freshness.message; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_freshness.message IS 'Why the run was refused or failed.';


--
-- Name: load_warnings; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.load_warnings (
    load_id bigint NOT NULL,
    "position" integer NOT NULL,
    source text NOT NULL,
    line integer,
    message text NOT NULL
);


--
-- Name: TABLE load_warnings; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.load_warnings IS 'What a run was unsure of. A source that is skipped as unchanged does not warn again.';


--
-- Name: COLUMN load_warnings.load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_warnings.load_id IS 'The run.';


--
-- Name: COLUMN load_warnings."position"; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_warnings."position" IS 'The order within the run, from 1.';


--
-- Name: COLUMN load_warnings.source; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_warnings.source IS 'The name of the file.';


--
-- Name: COLUMN load_warnings.line; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_warnings.line IS 'The line, or NULL if the warning is about the whole file.';


--
-- Name: COLUMN load_warnings.message; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.load_warnings.message IS 'The warning as it was printed, from file:line: on.';


--
-- Name: bi_loads; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_loads AS
 SELECT l.id AS load_id,
    l.command,
    l.project,
    l.status,
    l.started_at,
    l.finished_at,
    round(EXTRACT(epoch FROM (l.finished_at - l.started_at)), 3) AS seconds,
    l.entries_added,
    l.entries_updated,
    l.entries_removed,
    ( SELECT count(*) AS count
           FROM changelog.load_warnings
          WHERE (load_warnings.load_id = l.id)) AS warnings,
    l.message
   FROM changelog.loads l;


--
-- Name: VIEW bi_loads; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_loads IS 'One row for each run of load or forget that ended.';


--
-- Name: COLUMN bi_loads.load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.load_id IS 'The run.';


--
-- Name: COLUMN bi_loads.command; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.command IS 'load or forget.';


--
-- Name: COLUMN bi_loads.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_loads.status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.status IS 'ok, partial, refused or failed.';


--
-- Name: COLUMN bi_loads.started_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.started_at IS 'When the run started.';


--
-- Name: COLUMN bi_loads.finished_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.finished_at IS 'When the run ended.';


--
-- Name: COLUMN bi_loads.seconds; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.seconds IS 'How long the run took.';


--
-- Name: COLUMN bi_loads.entries_added; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.entries_added IS 'Entries that the run added.';


--
-- Name: COLUMN bi_loads.entries_updated; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.entries_updated IS 'Entries that the run updated.';


--
-- Name: COLUMN bi_loads.entries_removed; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.entries_removed IS 'Entries that the run removed.';


--
-- Name: COLUMN bi_loads.warnings; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.warnings IS 'How many warnings the run gave.';


--
-- Name: COLUMN bi_loads.message; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.message IS 'Why the run was refused or failed.';


--
-- Name: dependency_changes; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.dependency_changes (
    version_id integer NOT NULL,
    "position" integer NOT NULL,
    module text NOT NULL COLLATE pg_catalog."C",
    change text NOT NULL,
    old_version text COLLATE pg_catalog."C",
    new_version text COLLATE pg_catalog."C",
    CONSTRAINT change_is_known CHECK ((change = ANY (ARRAY['added'::text, 'changed'::text, 'removed'::text]))),
    CONSTRAINT only_added_has_no_old_version CHECK (((old_version IS NULL) = (change = 'added'::text))),
    CONSTRAINT only_removed_has_no_new_version CHECK (((new_version IS NULL) = (change = 'removed'::text)))
);


--
-- Name: TABLE dependency_changes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.dependency_changes IS 'How the Go modules of each release differ from those of its base. It is not a full list of them.';


--
-- Name: COLUMN dependency_changes.version_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_changes.version_id IS 'The release.';


--
-- Name: COLUMN dependency_changes."position"; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_changes."position" IS 'The order within the release, from 1.';


--
-- Name: COLUMN dependency_changes.module; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_changes.module IS 'golang.org/x/net.';


--
-- Name: COLUMN dependency_changes.change; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_changes.change IS 'added, changed or removed.';


--
-- Name: COLUMN dependency_changes.old_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_changes.old_version IS 'A version or a commit. semver_key compares versions.';


--
-- Name: COLUMN dependency_changes.new_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_changes.new_version IS 'A version or a commit. semver_key compares versions.';


--
-- Name: bi_releases; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_releases AS
 SELECT p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.minor_order,
    v.released_on,
    v.is_patch,
    v.is_prerelease,
    listed.changes,
    listed.regressions,
    listed.actions_required,
    ( SELECT count(DISTINCT f.cve) AS count
           FROM changelog.cve_fixes f
          WHERE ((f.project = p.name) AND (f.version = v.version))) AS cves,
    ( SELECT count(*) AS count
           FROM changelog.dependency_changes
          WHERE (dependency_changes.version_id = v.id)) AS dependency_changes,
    v.is_yanked,
    v.alias
   FROM ((changelog.versions v
     JOIN changelog.projects p ON ((p.id = v.project_id)))
     CROSS JOIN LATERAL ( SELECT count(*) AS changes,
            count(*) FILTER (WHERE c.is_regression) AS regressions,
            count(*) FILTER (WHERE c.action_required) AS actions_required
           FROM changelog.changes c
          WHERE (c.id IN ( SELECT entries.change_id
                   FROM changelog.entries
                  WHERE (entries.version_id = v.id)))) listed);


--
-- Name: VIEW bi_releases; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_releases IS 'One row for each release. Its counts do not add up across releases, which share changes.';


--
-- Name: COLUMN bi_releases.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_releases.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN bi_releases.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_releases.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_releases.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_releases.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN bi_releases.is_patch; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.is_patch IS 'A patch release, or a pre-release of one.';


--
-- Name: COLUMN bi_releases.is_prerelease; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.is_prerelease IS 'An alpha, a beta or a release candidate.';


--
-- Name: COLUMN bi_releases.changes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.changes IS 'The changes that it lists.';


--
-- Name: COLUMN bi_releases.regressions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.regressions IS 'The confirmed regressions that it fixes.';


--
-- Name: COLUMN bi_releases.actions_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.actions_required IS 'The changes that it lists which require action.';


--
-- Name: COLUMN bi_releases.cves; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.cves IS 'The CVEs that it fixes.';


--
-- Name: COLUMN bi_releases.dependency_changes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.dependency_changes IS 'The Go modules that it adds, changes or removes.';


--
-- Name: COLUMN bi_releases.is_yanked; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.is_yanked IS 'The release was shipped, and then withdrawn.';


--
-- Name: COLUMN bi_releases.alias; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.alias IS 'The other name of the release, where its heading gives two.';


--
-- Name: change_authors; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.change_authors AS
 SELECT c.change_id,
    a.login
   FROM (( SELECT changes.id AS change_id,
            unnest(changes.original_author_ids) AS author_id
           FROM changelog.changes) c
     JOIN changelog.authors a ON ((a.id = c.author_id)));


--
-- Name: VIEW change_authors; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.change_authors IS 'One row for each change and each author of its original PR, the one with the lowest number.';


--
-- Name: COLUMN change_authors.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_authors.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN change_authors.login; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_authors.login IS 'A GitHub login.';


--
-- Name: change_details; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.change_details AS
 SELECT c.id AS change_id,
    p.name AS project,
    c.text,
    (c.kind)::text AS kind,
    c.sigs,
    ARRAY( SELECT DISTINCT a.login
           FROM ((changelog.entries e
             JOIN changelog.entry_authors ON ((entry_authors.entry_id = e.id)))
             JOIN changelog.authors a ON ((a.id = entry_authors.author_id)))
          WHERE (e.change_id = c.id)
          ORDER BY a.login) AS authors,
    c.prs,
    c.versions,
    c.is_regression,
    c.regression_evidence,
    c.introduced_in,
    c.action_required,
    c.deprecates,
    c.first_order,
    c.last_order,
    ARRAY( SELECT DISTINCT unnest(entry_details.label_kinds) AS unnest
           FROM changelog.entry_details
          WHERE (entry_details.change_id = c.id)
          ORDER BY (unnest(entry_details.label_kinds))) AS label_kinds,
    ARRAY( SELECT DISTINCT unnest(entry_details.areas) AS unnest
           FROM changelog.entry_details
          WHERE (entry_details.change_id = c.id)
          ORDER BY (unnest(entry_details.areas))) AS areas,
    ARRAY( SELECT DISTINCT unnest(entry_details.kep_urls) AS unnest
           FROM changelog.entry_details
          WHERE (entry_details.change_id = c.id)
          ORDER BY (unnest(entry_details.kep_urls))) AS kep_urls,
    (EXISTS ( SELECT
           FROM changelog.entry_details
          WHERE ((entry_details.change_id = c.id) AND entry_details.is_security))) AS is_security,
    c.action_evidence
   FROM (changelog.changes c
     JOIN changelog.projects p ON ((p.id = c.project_id)));


--
-- Name: VIEW change_details; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.change_details IS 'One row for each piece of work, however many releases list it.';


--
-- Name: COLUMN change_details.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN change_details.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN change_details.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';


--
-- Name: COLUMN change_details.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


--
-- Name: COLUMN change_details.sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';


--
-- Name: COLUMN change_details.authors; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.authors IS 'GitHub logins.';


--
-- Name: COLUMN change_details.prs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.prs IS 'PR numbers; empty, never NULL.';


--
-- Name: COLUMN change_details.versions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.versions IS 'The releases that list the change, in order.';


--
-- Name: COLUMN change_details.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.is_regression IS 'A label or a note confirms that it fixes a regression.';


--
-- Name: COLUMN change_details.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';


--
-- Name: COLUMN change_details.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';


--
-- Name: COLUMN change_details.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN change_details.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';


--
-- Name: COLUMN change_details.first_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.first_order IS 'The version_order of the lowest release that lists the change.';


--
-- Name: COLUMN change_details.last_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.last_order IS 'The version_order of the highest release that lists the change.';


--
-- Name: COLUMN change_details.label_kinds; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.label_kinds IS 'The kind/ labels of its PRs.';


--
-- Name: COLUMN change_details.areas; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.areas IS 'The area/ labels of its PRs.';


--
-- Name: COLUMN change_details.kep_urls; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.kep_urls IS 'The enhancement proposals that the label files link its PRs to.';


--
-- Name: COLUMN change_details.is_security; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.is_security IS 'A heading or a tag says that it is about security.';


--
-- Name: COLUMN change_details.action_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.action_evidence IS 'What says that action is required: heading, breaking (a mark of a breaking change), text or label. NULL if nothing does.';


--
-- Name: changes_id_seq; Type: SEQUENCE; Schema: changelog; Owner: -
--

ALTER TABLE changelog.changes ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME changelog.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: dependency_details; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.dependency_details AS
 SELECT p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.released_on,
    d.module,
    d.change,
    d.old_version,
    d.new_version,
    d."position"
   FROM ((changelog.dependency_changes d
     JOIN changelog.versions v ON ((v.id = d.version_id)))
     JOIN changelog.projects p ON ((p.id = v.project_id)));


--
-- Name: VIEW dependency_details; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.dependency_details IS 'One row for each change to a Go module in each release.';


--
-- Name: COLUMN dependency_details.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN dependency_details.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN dependency_details.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN dependency_details.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN dependency_details.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN dependency_details.module; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.module IS 'golang.org/x/net.';


--
-- Name: COLUMN dependency_details.change; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.change IS 'added, changed or removed.';


--
-- Name: COLUMN dependency_details.old_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.old_version IS 'A version or a commit. semver_key compares versions.';


--
-- Name: COLUMN dependency_details.new_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details.new_version IS 'A version or a commit. semver_key compares versions.';


--
-- Name: COLUMN dependency_details."position"; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.dependency_details."position" IS 'The order within the release, from 1.';


--
-- Name: entries_id_seq; Type: SEQUENCE; Schema: changelog; Owner: -
--

ALTER TABLE changelog.entries ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME changelog.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: entry_events; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.entry_events (
    entry_id bigint NOT NULL,
    type changelog.name_type,
    name text NOT NULL COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    component text COLLATE pg_catalog."C",
    command text COLLATE pg_catalog."C",
    event changelog.event NOT NULL,
    replacement text COLLATE pg_catalog."C",
    locked_to boolean
);


--
-- Name: TABLE entry_events; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.entry_events IS 'What each note, read alone, says happened to a name. name_events weighs them against each other and the lists.';


--
-- Name: COLUMN entry_events.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.entry_id IS 'The note.';


--
-- Name: COLUMN entry_events.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.type IS 'NULL where the note does not show it.';


--
-- Name: COLUMN entry_events.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.name IS 'SidecarContainers, --node-ip, batch/v1beta1. A metric may lack its prefix.';


--
-- Name: COLUMN entry_events.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.kind IS 'For an API, the kind, or NULL for the whole version.';


--
-- Name: COLUMN entry_events.component; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.component IS 'The program that has the name, where that is known.';


--
-- Name: COLUMN entry_events.command; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.command IS 'For a flag of kubectl or kubeadm, its command, where that is known: run, upgrade apply.';


--
-- Name: COLUMN entry_events.event; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.event IS 'added, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';


--
-- Name: COLUMN entry_events.replacement; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.replacement IS 'The name to use instead, where that is known.';


--
-- Name: COLUMN entry_events.locked_to; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_events.locked_to IS 'For a gate that is locked, its only value, where that is known.';


--
-- Name: entry_rereadings; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.entry_rereadings (
    load_id bigint NOT NULL,
    entry_id bigint NOT NULL,
    action text NOT NULL,
    project text NOT NULL COLLATE pg_catalog."C",
    version text COLLATE pg_catalog."C",
    pr integer,
    kind changelog.kind NOT NULL,
    section text NOT NULL,
    text text NOT NULL,
    markdown text NOT NULL,
    new_text text,
    CONSTRAINT action_is_known CHECK ((action = ANY (ARRAY['updated'::text, 'removed'::text]))),
    CONSTRAINT only_updates_have_new_text CHECK (((action = 'updated'::text) = (new_text IS NOT NULL)))
);


--
-- Name: TABLE entry_rereadings; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.entry_rereadings IS 'What an entry said before a newer parser read the same words differently. Upstream''s own edits are in entry_revisions.';


--
-- Name: COLUMN entry_rereadings.load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.load_id IS 'The run.';


--
-- Name: COLUMN entry_rereadings.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.entry_id IS 'The entry, which may be gone.';


--
-- Name: COLUMN entry_rereadings.action; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.action IS 'updated or removed.';


--
-- Name: COLUMN entry_rereadings.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.project IS 'Its project.';


--
-- Name: COLUMN entry_rereadings.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.version IS 'Its release.';


--
-- Name: COLUMN entry_rereadings.pr; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.pr IS 'Its first PR.';


--
-- Name: COLUMN entry_rereadings.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.kind IS 'Its earlier kind.';


--
-- Name: COLUMN entry_rereadings.section; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.section IS 'Its earlier headings.';


--
-- Name: COLUMN entry_rereadings.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.text IS 'Its earlier text.';


--
-- Name: COLUMN entry_rereadings.markdown; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.markdown IS 'Its earlier Markdown.';


--
-- Name: COLUMN entry_rereadings.new_text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_rereadings.new_text IS 'The text that the update gave it.';


--
-- Name: entry_revisions; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.entry_revisions (
    load_id bigint NOT NULL,
    entry_id bigint NOT NULL,
    action text NOT NULL,
    project text NOT NULL COLLATE pg_catalog."C",
    version text COLLATE pg_catalog."C",
    pr integer,
    kind changelog.kind NOT NULL,
    section text NOT NULL,
    text text NOT NULL,
    markdown text NOT NULL,
    new_text text,
    CONSTRAINT action_is_known CHECK ((action = ANY (ARRAY['updated'::text, 'removed'::text]))),
    CONSTRAINT only_updates_have_new_text CHECK (((action = 'updated'::text) = (new_text IS NOT NULL)))
);


--
-- Name: TABLE entry_revisions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.entry_revisions IS 'What an entry said before upstream changed or deleted it, or it was forgotten.';


--
-- Name: COLUMN entry_revisions.load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.load_id IS 'The run.';


--
-- Name: COLUMN entry_revisions.entry_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.entry_id IS 'The entry, which may be gone.';


--
-- Name: COLUMN entry_revisions.action; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.action IS 'updated or removed.';


--
-- Name: COLUMN entry_revisions.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.project IS 'Its project.';


--
-- Name: COLUMN entry_revisions.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.version IS 'Its release.';


--
-- Name: COLUMN entry_revisions.pr; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.pr IS 'Its first PR.';


--
-- Name: COLUMN entry_revisions.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.kind IS 'Its earlier kind.';


--
-- Name: COLUMN entry_revisions.section; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.section IS 'Its earlier headings.';


--
-- Name: COLUMN entry_revisions.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.text IS 'Its earlier text.';


--
-- Name: COLUMN entry_revisions.markdown; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.markdown IS 'Its earlier Markdown.';


--
-- Name: COLUMN entry_revisions.new_text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_revisions.new_text IS 'The text that the update gave it.';


--
-- Name: event_details; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.event_details AS
 SELECT n.id AS event_id,
    p.name AS project,
    (n.type)::text AS type,
    n.name,
    n.kind,
    n.component,
    n.command,
    (n.event)::text AS event,
    n.replacement,
    n.locked_to,
    n.version,
    changelog.minor(n.version) AS minor,
    n.version_order,
    v.released_on,
    n.evidence,
    (n.evidence = 'pre-release note'::text) AS prerelease_only,
    e.change_id,
    COALESCE(c.prs, '{}'::integer[]) AS prs,
    n.sigs,
    (COALESCE(e.text, concat(n.name, (' '::text || n.kind),
        CASE n.event
            WHEN 'added'::text THEN ' is new'::text
            WHEN 'default-on'::text THEN ' is on by default'::text
            WHEN 'default-off'::text THEN ' is off by default'::text
            WHEN 'locked'::text THEN (' is locked to '::text || n.locked_to)
            WHEN 'removed'::text THEN ' is no longer served'::text
            ELSE (' is '::text || (n.event)::text)
        END, '.', ((' Use '::text || n.replacement) || '.'::text))) COLLATE "default") AS text
   FROM ((((changelog.name_events n
     JOIN changelog.projects p ON ((p.id = n.project_id)))
     LEFT JOIN changelog.versions v ON (((v.project_id = n.project_id) AND (v.version_order = n.version_order))))
     LEFT JOIN changelog.entries e ON ((e.id = n.entry_id)))
     LEFT JOIN changelog.changes c ON ((c.id = e.change_id)));


--
-- Name: VIEW event_details; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.event_details IS 'One row for each thing that happened to a feature gate, flag, metric, API version or admission plugin, with the words that say so.';


--
-- Name: COLUMN event_details.event_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.event_id IS 'The row of name_events.';


--
-- Name: COLUMN event_details.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN event_details.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.type IS 'feature-gate, flag, metric, api, admission-plugin; or a field or a value of a component''s configuration.';


--
-- Name: COLUMN event_details.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.name IS 'SidecarContainers, --node-ip, batch/v1beta1. A metric may lack its prefix.';


--
-- Name: COLUMN event_details.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.kind IS 'For an API, the kind, or NULL for the whole version.';


--
-- Name: COLUMN event_details.component; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.component IS 'The program that has the name, where that is known.';


--
-- Name: COLUMN event_details.command; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.command IS 'For a flag of kubectl or kubeadm, its command, where that is known.';


--
-- Name: COLUMN event_details.event; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.event IS 'added, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';


--
-- Name: COLUMN event_details.replacement; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.replacement IS 'The name to use instead, where that is known.';


--
-- Name: COLUMN event_details.locked_to; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.locked_to IS 'For a gate that is locked, its only value, where that is known.';


--
-- Name: COLUMN event_details.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';


--
-- Name: COLUMN event_details.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN event_details.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN event_details.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN event_details.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.evidence IS 'note, pre-release note, api list or gate list.';


--
-- Name: COLUMN event_details.prerelease_only; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.prerelease_only IS 'No final release says so, and it may have been reverted.';


--
-- Name: COLUMN event_details.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.change_id IS 'The change. Stable unless changes merge or split.';


--
-- Name: COLUMN event_details.prs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.prs IS 'PR numbers; empty, never NULL.';


--
-- Name: COLUMN event_details.sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';


--
-- Name: COLUMN event_details.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.event_details.text IS 'The note, or a sentence of ours for what a list says.';


--
-- Name: loads_id_seq; Type: SEQUENCE; Schema: changelog; Owner: -
--

ALTER TABLE changelog.loads ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME changelog.loads_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: name_events_id_seq; Type: SEQUENCE; Schema: changelog; Owner: -
--

ALTER TABLE changelog.name_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME changelog.name_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: projects_id_seq; Type: SEQUENCE; Schema: changelog; Owner: -
--

ALTER TABLE changelog.projects ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME changelog.projects_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: pull_requests; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.pull_requests (
    number integer NOT NULL,
    repository text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT number_is_positive CHECK ((number > 0))
);


--
-- Name: TABLE pull_requests; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.pull_requests IS 'One row for each PR that an attribution names.';


--
-- Name: COLUMN pull_requests.number; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pull_requests.number IS 'Its number.';


--
-- Name: COLUMN pull_requests.repository; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.pull_requests.repository IS 'Its GitHub repository in lower case.';


--
-- Name: schema_migrations; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.schema_migrations (
    version bigint NOT NULL,
    dirty boolean NOT NULL
);


--
-- Name: TABLE schema_migrations; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.schema_migrations IS 'The schema version, in the layout of golang-migrate.';


--
-- Name: COLUMN schema_migrations.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.schema_migrations.version IS 'The last migration that was applied.';


--
-- Name: COLUMN schema_migrations.dirty; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.schema_migrations.dirty IS 'Always false: migrations commit whole or not at all.';


--
-- Name: sigs; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.sigs (
    slug text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT slug_is_lower_case CHECK ((slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'::text))
);


--
-- Name: TABLE sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.sigs IS 'One row for each special interest group that has an entry.';


--
-- Name: COLUMN sigs.slug; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sigs.slug IS 'api-machinery.';


--
-- Name: source_advisories; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_advisories (
    source_id integer NOT NULL,
    record_id text NOT NULL COLLATE pg_catalog."C",
    modified timestamp with time zone NOT NULL,
    is_withdrawn boolean NOT NULL,
    cves text[] NOT NULL COLLATE pg_catalog."C",
    aliases text[] NOT NULL COLLATE pg_catalog."C",
    summary text NOT NULL,
    details text NOT NULL,
    url text,
    rating text,
    vector text,
    ranges jsonb NOT NULL
);


--
-- Name: TABLE source_advisories; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_advisories IS 'Each OSV record about its project that each file has. Of several copies, the one modified last gives advisories and advisory_ranges, unless it is withdrawn.';


--
-- Name: COLUMN source_advisories.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.source_id IS 'The file.';


--
-- Name: COLUMN source_advisories.record_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.record_id IS 'GO-2024-3286.';


--
-- Name: COLUMN source_advisories.modified; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.modified IS 'When its publisher last changed it; the year 1 where it does not say.';


--
-- Name: COLUMN source_advisories.is_withdrawn; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.is_withdrawn IS 'Its publisher has taken it back.';


--
-- Name: COLUMN source_advisories.cves; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.cves IS 'The CVEs that it is about. There may be none.';


--
-- Name: COLUMN source_advisories.aliases; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.aliases IS 'Its ids that are no CVE, its own too.';


--
-- Name: COLUMN source_advisories.summary; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.summary IS 'Its title.';


--
-- Name: COLUMN source_advisories.details; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.details IS 'Its prose, as written.';


--
-- Name: COLUMN source_advisories.url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.url IS 'Its page.';


--
-- Name: COLUMN source_advisories.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.rating IS 'Low, Medium, High or Critical. The Go database gives none.';


--
-- Name: COLUMN source_advisories.vector; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.vector IS 'The CVSS vector. The Go database gives none.';


--
-- Name: COLUMN source_advisories.ranges; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.ranges IS 'Its ranges for the project''s modules. advisory_ranges has them as rows.';


--
-- Name: source_apis; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_apis (
    source_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    deprecated_in text COLLATE pg_catalog."C",
    removed_in text COLLATE pg_catalog."C",
    replacement text COLLATE pg_catalog."C"
);


--
-- Name: TABLE source_apis; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_apis IS 'What each list of APIs says.';


--
-- Name: COLUMN source_apis.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_apis.source_id IS 'The list.';


--
-- Name: COLUMN source_apis.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_apis.name IS 'batch/v1beta1.';


--
-- Name: COLUMN source_apis.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_apis.kind IS 'CronJob, or NULL for the whole version.';


--
-- Name: COLUMN source_apis.deprecated_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_apis.deprecated_in IS 'A minor, or NULL.';


--
-- Name: COLUMN source_apis.removed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_apis.removed_in IS 'A minor, or NULL.';


--
-- Name: COLUMN source_apis.replacement; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_apis.replacement IS 'The API version to use instead, or NULL.';


--
-- Name: source_dates; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_dates (
    source_id integer NOT NULL,
    version text NOT NULL COLLATE pg_catalog."C",
    released_on date NOT NULL
);


--
-- Name: TABLE source_dates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_dates IS 'What each dates file says of each release. release_dates has the winner.';


--
-- Name: COLUMN source_dates.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_dates.source_id IS 'The file.';


--
-- Name: COLUMN source_dates.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_dates.version IS 'The release.';


--
-- Name: COLUMN source_dates.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_dates.released_on IS 'Its date.';


--
-- Name: source_gates; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_gates (
    source_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    minor text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL,
    is_on boolean NOT NULL,
    is_locked boolean NOT NULL,
    CONSTRAINT stage_is_known CHECK ((stage = ANY (ARRAY['alpha'::text, 'beta'::text, 'stable'::text, 'deprecated'::text])))
);


--
-- Name: TABLE source_gates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_gates IS 'What each list of feature gates says of each gate, from each minor on. A removed gate is simply absent.';


--
-- Name: COLUMN source_gates.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_gates.source_id IS 'The list.';


--
-- Name: COLUMN source_gates.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_gates.name IS 'SidecarContainers.';


--
-- Name: COLUMN source_gates.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_gates.minor IS 'The first minor for which this row holds. 1.0 stands for always.';


--
-- Name: COLUMN source_gates.stage; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_gates.stage IS 'alpha, beta, stable or deprecated.';


--
-- Name: COLUMN source_gates.is_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_gates.is_on IS 'Its default.';


--
-- Name: COLUMN source_gates.is_locked; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_gates.is_locked IS 'It cannot be set to anything else.';


--
-- Name: source_kinds; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_kinds (
    name text NOT NULL,
    description text NOT NULL
);


--
-- Name: TABLE source_kinds; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_kinds IS 'One row for each kind of source.';


--
-- Name: COLUMN source_kinds.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_kinds.name IS 'As in sources.kind.';


--
-- Name: COLUMN source_kinds.description; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_kinds.description IS 'What such a source holds.';


--
-- Name: source_labels; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_labels (
    number integer NOT NULL,
    repository text NOT NULL COLLATE pg_catalog."C",
    kinds text[] NOT NULL COLLATE pg_catalog."C",
    areas text[] NOT NULL COLLATE pg_catalog."C",
    sigs text[] NOT NULL COLLATE pg_catalog."C",
    kep_urls text[] NOT NULL COLLATE pg_catalog."C",
    action_required boolean NOT NULL,
    source_id integer NOT NULL
);


--
-- Name: TABLE source_labels; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_labels IS 'What each label file says of each PR. pr_labels has the winner.';


--
-- Name: COLUMN source_labels.number; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_labels.number IS 'The PR''s number.';


--
-- Name: COLUMN source_labels.repository; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_labels.repository IS 'The PR''s repository.';


--
-- Name: COLUMN source_labels.kinds; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_labels.kinds IS 'Its kind/ labels, such as regression.';


--
-- Name: COLUMN source_labels.areas; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_labels.areas IS 'Its area/ labels.';


--
-- Name: COLUMN source_labels.sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_labels.sigs IS 'Its sig/ labels.';


--
-- Name: COLUMN source_labels.kep_urls; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_labels.kep_urls IS 'The enhancement proposals that it links to.';


--
-- Name: COLUMN source_labels.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_labels.action_required IS 'It is labelled as needing action.';


--
-- Name: COLUMN source_labels.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_labels.source_id IS 'The file.';


--
-- Name: sources_id_seq; Type: SEQUENCE; Schema: changelog; Owner: -
--

ALTER TABLE changelog.sources ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME changelog.sources_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: versions_id_seq; Type: SEQUENCE; Schema: changelog; Owner: -
--

ALTER TABLE changelog.versions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME changelog.versions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Data for Name: advisories; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.advisories VALUES
	(1, 'CVE-2099-1111', 'Teapots can read each other', 'High', 7.5, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', '{v1.70.3,v1.71.2}', '{"kubelet <= v1.70.2","kubelet <= v1.71.1"}', '{"kubelet v1.70.3","kubelet v1.71.2"}', 'A teapot on a node can read the leaves of any other teapot there.', '{GO-2099-0001}', '{GO-2099-0001}', 'https://example.org/vuln/GO-2099-0001'),
	(1, 'CVE-2099-4444', 'A lantern can set fire to its node', NULL, NULL, NULL, '{v1.70.2,v1.71.1}', '{}', '{}', 'A made-up record. A lantern can set fire to its node.', '{GO-2099-0002}', '{GO-2099-0002}', 'https://example.org/vuln/GO-2099-0002');


--
-- Data for Name: advisory_blocks; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.advisory_blocks VALUES
	(5, 'CVE-2099-1111', 'Teapots can read each other', 'A teapot on a node can read the leaves of any other teapot there.', 'High', 7.5, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', '{"kubelet <= v1.70.2","kubelet <= v1.71.1"}', '{"kubelet v1.70.3","kubelet v1.71.2"}', '{v1.70.3,v1.71.2}');


--
-- Data for Name: advisory_ranges; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.advisory_ranges VALUES
	(1, 'CVE-2099-1111', 1, 'block', NULL, NULL, 'kubelet <= v1.70.2', NULL, NULL, 'v1.70.2', NULL, NULL, DEFAULT, DEFAULT),
	(1, 'CVE-2099-1111', 2, 'block', NULL, NULL, 'kubelet <= v1.71.1', NULL, NULL, 'v1.71.1', NULL, NULL, DEFAULT, DEFAULT),
	(1, 'CVE-2099-1111', 3, 'record', 'GO-2099-0001', 'k8s.io/kubernetes', '< v1.70.3', NULL, 'v1.70.3', NULL, NULL, 107000039000, DEFAULT, DEFAULT),
	(1, 'CVE-2099-1111', 4, 'record', 'GO-2099-0001', 'k8s.io/kubernetes', '>= v1.71.0, < v1.71.2', 'v1.71.0', 'v1.71.2', NULL, NULL, 107100029000, DEFAULT, DEFAULT),
	(1, 'CVE-2099-4444', 1, 'record', 'GO-2099-0002', 'k8s.io/kubernetes', '>= v1.70.1, < v1.70.2', 'v1.70.1', 'v1.70.2', NULL, NULL, 107000029000, DEFAULT, DEFAULT),
	(1, 'CVE-2099-4444', 2, 'record', 'GO-2099-0002', 'k8s.io/kubernetes', '>= v1.71.0, < v1.71.1', 'v1.71.0', 'v1.71.1', NULL, NULL, 107100019000, DEFAULT, DEFAULT);


--
-- Data for Name: authors; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.authors VALUES
	('sample-cy', 'sample-cy'),
	('sample-bo', 'sample-bo'),
	('sample-al', 'sample-al');


--
-- Data for Name: changes; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.changes VALUES
	(17, 1, 'bug', 'text', '1.70.0', false, false, 107200009000, 107200009000, '{v1.72.0}', '{900600}', '{cli}', '{sample-cy}', 20, 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', DEFAULT, NULL),
	(12, 1, 'api-change', NULL, NULL, false, false, 107100009000, 107100009000, '{v1.71.0}', '{900150}', '{network}', '{sample-al}', 12, 'Services gained a color field, behind the ServiceColors feature gate.', DEFAULT, NULL),
	(10, 1, 'deprecation', NULL, NULL, false, true, 107100009000, 107100009000, '{v1.71.0}', '{900110}', '{node}', '{sample-al}', 11, 'Deprecated the kubelet''s --steep-time flag in favor of --steep-duration.', DEFAULT, NULL),
	(18, 1, 'bug', 'heading', NULL, false, false, 107200009000, 107200009000, '{v1.72.0}', '{900630}', '{cli}', '{sample-cy}', 21, 'Escaped comets in events for CVE-2099-3333.', DEFAULT, NULL),
	(15, 1, 'cleanup', NULL, NULL, true, false, 107200009000, 107200009000, '{v1.72.0}', '{900610}', '{apps}', '{sample-al}', 22, 'Lanterns need a wick now.', DEFAULT, 'label'),
	(13, 1, 'api-change', NULL, NULL, true, false, 107100009000, 107100009000, '{v1.71.0}', '{900100}', '{cluster-lifecycle}', '{sample-al}', 10, 'Kubeadm: every node now needs a kettle field.', DEFAULT, 'heading'),
	(5, 1, 'bug', 'text', '1.70', false, false, 107000029000, 107200009000, '{v1.70.2,v1.71.2,v1.72.0-alpha.1,v1.72.0}', '{900410,900412,900413}', '{network}', '{sample-al}', 18, 'Fixed a v1.70 regression where kube-proxy forgets blue routes.', DEFAULT, NULL),
	(8, 1, 'feature', NULL, NULL, false, false, 107100001001, 107100009000, '{v1.71.0-alpha.1,v1.71.0}', '{900120}', '{instrumentation,node}', '{sample-al}', 13, 'Added the metric kubelet_teapots_brewed_total.', DEFAULT, NULL),
	(6, 1, 'bug', 'text', '1.70.1', false, false, 107000039000, 107100029000, '{v1.70.3,v1.71.2}', '{900502,900503}', '{node}', '{sample-bo}', 7, 'Fixed a 1.71.0 regression where the kubelet counts teapots twice.', DEFAULT, NULL),
	(16, 1, 'cleanup', NULL, NULL, false, true, 107200009000, 107200009000, '{v1.72.0}', '{900620}', '{network}', '{sample-al}', 23, 'Removed the BlueRoutes feature gate and the kube-proxy --route-color flag.', DEFAULT, NULL),
	(4, 1, 'feature', NULL, NULL, false, false, 107000029000, 107000029000, '{v1.70.2}', '{900360}', '{release}', '{sample-cy}', 2, 'Kubernetes is now built with Go 1.40.10', DEFAULT, NULL),
	(1, 1, 'feature', NULL, NULL, false, false, 107000009000, 107000009000, '{v1.70.0}', '{900010}', '{release}', '{sample-cy}', 6, 'Kubernetes is now built with Go 1.40.9', DEFAULT, NULL),
	(14, 1, 'bug', 'label', NULL, false, false, 107100019000, 107200009000, '{v1.71.1,v1.72.0-alpha.1,v1.72.0}', '{900300,900301}', '{apps,network}', '{sample-al}', 19, 'Fixed a race that left lanterns unlit.', DEFAULT, NULL),
	(9, 1, 'feature', NULL, NULL, false, false, 107100009000, 107100009000, '{v1.71.0}', '{900140}', '{release}', '{sample-cy}', 14, 'Kubernetes is now built with Go 1.41.0', DEFAULT, NULL),
	(7, 1, 'feature', NULL, NULL, false, false, 107100001001, 107100001001, '{v1.71.0-alpha.1}', '{900130}', '{node}', '{sample-al}', 17, 'Pods can whistle when ready', DEFAULT, NULL),
	(2, 1, 'bug', 'heading', NULL, false, false, 107000019000, 107100009000, '{v1.70.1,v1.71.0}', '{900190,900200}', '{network}', '{sample-al}', 15, 'Stopped EndpointSlices from humming at night.', DEFAULT, NULL),
	(19, 1, 'bug', 'heading', NULL, false, false, 107000029000, 107000029000, '{v1.70.2}', '{900350}', '{security}', '{sample-cy}', 26, 'Bump example.org/net to address CVE-2099-2222', DEFAULT, NULL);


--
-- Data for Name: dependency_changes; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.dependency_changes VALUES
	(2, 1, 'example.org/net', 'changed', 'v0.1.0', 'v0.3.0'),
	(4, 1, 'example.org/net', 'added', NULL, 'v0.1.0'),
	(5, 1, 'example.org/net', 'changed', 'v0.2.0', 'v0.10.0'),
	(7, 1, 'example.org/net', 'changed', 'v0.1.0', 'v0.2.0');


--
-- Data for Name: entries; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.entries VALUES
	(6, 1, 1, 4, NULL, 16, false, false, false, 'feature', NULL, '1.40.9', '\x12d95f3c2bc43ebd2ae5861336cb6b58', '\x744c35be9ffc48364cc08beb3858f3b8', '\xaa77accff7f08cfa2d69694ca6a95bcf', 'Kubernetes is now built with Go 1.40.9', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.40.9 ([#900010](https://github.com/kubernetes/kubernetes/pull/900010), [@sample-cy](https://github.com/sample-cy)) [SIG Release]', '{}', '{}', '{}', 'original', '{}', NULL),
	(2, 4, 1, 2, NULL, 8, false, false, false, 'feature', NULL, '1.40.10', '\x0bfdce38a7c6454cef2b0b0e65ce1498', '\x341a1a2ebb357089259bf5ea22e3ea20', '\xfea775485da1c3f20bfa943d32d3976b', 'Kubernetes is now built with Go 1.40.10', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.40.10 ([#900360](https://github.com/kubernetes/kubernetes/pull/900360), [@sample-cy](https://github.com/sample-cy)) [SIG Release]', '{}', '{}', '{}', 'original', '{}', NULL),
	(3, 5, 1, 2, NULL, 12, false, false, true, 'bug', '1.70', NULL, '\x8d576b462a29452d058e24f2fa01da88', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\x7d74b6307ae4d2d9fd47dcbb5ecba634', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900413](https://github.com/kubernetes/kubernetes/pull/900413), [@sample-bo](https://github.com/sample-bo)) [SIG Network]', '{}', '{}', '{}', 'wording', '{}', NULL),
	(8, 5, 1, 5, NULL, 27, false, false, true, 'bug', '1.70', NULL, '\xa5e7215a5560827a36ed81c272bff05d', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\xe6130292d338c1402ac85f890c8c0b90', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900412](https://github.com/kubernetes/kubernetes/pull/900412), [@sample-bo](https://github.com/sample-bo)) [SIG Network]', '{}', '{}', '{}', 'wording', '{}', NULL),
	(24, 5, 1, 10, NULL, 8, false, false, true, 'bug', '1.70', NULL, '\x767d1b6908b505c53bd8a389206e8e0d', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\xbb1838d39455c9286feed34b3ca9a3f8', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900410](https://github.com/kubernetes/kubernetes/pull/900410), [@sample-al](https://github.com/sample-al)) [SIG Network]', '{}', '{}', '{}', 'original', '{}', NULL),
	(18, 5, 1, 9, NULL, 8, false, false, true, 'bug', '1.70', NULL, '\x41410b9ba16183dcf45bf450204c3c68', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\x3e7d3095d05822f9846f430419858c9e', 'Fixed a v1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a `v1.70` regression where `kube-proxy` forgets blue routes. ([#900410](https://github.com/kubernetes/kubernetes/pull/900410), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'pr', '{}', NULL),
	(1, 6, 1, 1, NULL, 8, false, false, true, 'bug', '1.70.1', NULL, '\xe788d8a89d148581bbb2d657a954bf84', '\x6baa27e0b913dbd6ef9751cd4c04de72', '\x73d327e8c293ce77c4a663b0e661b7f4', 'Fixed a 1.70.1 regression where the kubelet counts teapots twice.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a 1.70.1 regression where the kubelet counts teapots twice. ([#900503](https://github.com/kubernetes/kubernetes/pull/900503), [@sample-bo](https://github.com/sample-bo)) [SIG Node]', '{}', '{}', '{}', 'wording', '{}', NULL),
	(7, 6, 1, 5, NULL, 26, false, false, true, 'bug', '1.71.0', NULL, '\xd6c14df44ff8d7ecf3455cf30e5d94ca', '\x6baa27e0b913dbd6ef9751cd4c04de72', '\x2b94556db770a4c3acef4ae74b66b3d1', 'Fixed a 1.71.0 regression where the kubelet counts teapots twice.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a 1.71.0 regression where the kubelet counts teapots twice. ([#900502](https://github.com/kubernetes/kubernetes/pull/900502), [@sample-bo](https://github.com/sample-bo)) [SIG Node]', '{}', '{}', '{}', 'original', '{}', NULL),
	(17, 7, 1, 8, NULL, 9, false, false, false, 'feature', NULL, NULL, '\x3179863368a88d65225fc74eaf6194eb', '\x2f5a9f122b37b5d8de71e9c1698d3479', '\x82221bde5ef7b3e68a756ecaca7c577e', 'Pods can whistle when ready', DEFAULT, 'Changes by Kind / Feature', 'Pods can whistle when ready ([#900130](https://github.com/kubernetes/kubernetes/pull/900130), [@sample-al](https://github.com/sample-al)) [SIG Node]', '{}', '{}', '{}', 'original', '{}', NULL),
	(16, 8, 1, 8, NULL, 8, false, false, false, 'feature', NULL, NULL, '\xd7ba36c95ca6dcf12cc0076335ee78b0', '\xba669c0ea3c5699d816aeb7fb22a92dc', '\xabc67a76753661854f72d281a8bcabe7', 'Add the metric kubelet_teapots_brewed_total', DEFAULT, 'Changes by Kind / Feature', 'Add the metric kubelet_teapots_brewed_total ([#900120](https://github.com/kubernetes/kubernetes/pull/900120), [@sample-al](https://github.com/sample-al)) [SIG Instrumentation and Node]', '{}', '{}', '{}', 'original', '{kubelet_teapots_brewed_total}', NULL),
	(13, 8, 1, 7, NULL, 23, false, false, false, 'feature', NULL, NULL, '\xab5658dab6a3eb4623cc584a55ee1dea', '\xba669c0ea3c5699d816aeb7fb22a92dc', '\x17aaee09244b6c6f7ee73c42d992b44e', 'Added the metric kubelet_teapots_brewed_total.', DEFAULT, 'Changes by Kind / Feature', 'Added the metric `kubelet_teapots_brewed_total`. ([#900120](https://github.com/kubernetes/kubernetes/pull/900120), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'pr', '{kubelet_teapots_brewed_total}', NULL),
	(14, 9, 1, 7, NULL, 24, false, false, false, 'feature', NULL, '1.41.0', '\x37f2adc7790d7e791fedb0ce55ea37b0', '\x0a4b5b6012fa9af95dfe2e46bceb00d9', '\x4ae8fa62dc17336808db1ffad2921989', 'Kubernetes is now built with Go 1.41.0', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.41.0 ([#900140](https://github.com/kubernetes/kubernetes/pull/900140), [@sample-cy](https://github.com/sample-cy)) [SIG Release]', '{}', '{}', '{}', 'original', '{}', NULL),
	(11, 10, 1, 7, NULL, 14, false, true, false, 'deprecation', NULL, NULL, '\x6ff06293f0cc81956f593540c9a7dfaf', '\xf805082231aee1c192e9692e008a393c', '\xd35412b3e2b35e14488309f826e211b6', 'Deprecated the kubelet''s --steep-time flag in favor of --steep-duration.', DEFAULT, 'Changes by Kind / Deprecation', 'Deprecated the kubelet''s `--steep-time` flag in favor of `--steep-duration`. ([#900110](https://github.com/kubernetes/kubernetes/pull/900110), [@sample-al](https://github.com/sample-al)) [SIG Node]', '{}', '{}', '{}', 'original', '{--steep-duration,--steep-time}', NULL),
	(12, 12, 1, 7, NULL, 19, false, false, false, 'api-change', NULL, NULL, '\xd273ecc3a3b7308b18654b704ff424aa', '\xc2d058b5b744fd59f3a84859d9b910be', '\x300f40c2d8634da4b3ca173828dbf8f9', 'Services gained a color field, behind the ServiceColors feature gate.', DEFAULT, 'Changes by Kind / API Change', 'Services gained a `color` field, behind the `ServiceColors` feature gate. ([#900150](https://github.com/kubernetes/kubernetes/pull/900150), [@sample-al](https://github.com/sample-al)) [SIG Network]', '{}', '{}', '{}', 'original', '{ServiceColors}', NULL),
	(10, 13, 1, 7, NULL, 8, true, false, false, 'api-change', NULL, NULL, '\xf7f3977bd46c2e481f5aee44fad86065', '\x91094e3fd8eb5e0316a890d4a17ba647', '\x3322d79c4d7fe74a4037aa264c956941', 'Kubeadm: every node now needs a kettle field.', DEFAULT, 'Urgent Upgrade Notes / (No, really, you MUST read this before you upgrade); Changes by Kind / API Change', 'Kubeadm: every node now needs a `kettle` field. ([#900100](https://github.com/kubernetes/kubernetes/pull/900100), [@sample-al](https://github.com/sample-al)) [SIG Cluster Lifecycle]', '{urgent}', '{}', '{}', 'original', '{}', 'heading'),
	(9, 14, 1, 6, NULL, 8, false, false, false, 'bug', NULL, NULL, '\x6f64c54cf90dcc18a6f57277058b3ff7', '\x95615d5ace7819280e74c603b00e3baf', '\x730d4a2c7733c5008f95ff50857eb40c', 'Fix a race that left lanterns unlit', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fix a race that left lanterns unlit ([#900301](https://github.com/kubernetes/kubernetes/pull/900301), [@sample-bo](https://github.com/sample-bo)) [SIG Apps and Network]', '{}', '{}', '{}', 'wording', '{}', NULL),
	(25, 14, 1, 10, NULL, 9, false, false, false, 'bug', NULL, NULL, '\xb4aa8b150edf3fb2b98371b39238de05', '\x95615d5ace7819280e74c603b00e3baf', '\x6e81bb6a071d038a5ebaf00b54945de1', 'Fix a race that left lanterns unlit', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fix a race that left lanterns unlit ([#900300](https://github.com/kubernetes/kubernetes/pull/900300), [@Sample-AL](https://github.com/Sample-AL)) [SIG Apps and Network]', '{}', '{}', '{}', 'original', '{}', NULL),
	(19, 14, 1, 9, NULL, 9, false, false, false, 'bug', NULL, NULL, '\x54fbf54b93a29f533557b4ecf7d9618f', '\x95615d5ace7819280e74c603b00e3baf', '\x2aba661b6cc280c90b3dc03022484d37', 'Fixed a race that left lanterns unlit.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a race that left lanterns unlit. ([#900300](https://github.com/kubernetes/kubernetes/pull/900300), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'pr', '{}', NULL),
	(22, 15, 1, 9, NULL, 15, false, false, false, 'cleanup', NULL, NULL, '\x6d69e2ae8e911ab015f7ceb1e83c9999', '\xb0b32716ce7eac7cf5dd745e4795451e', '\x5e7516d337c0a7f261619580da08bd3e', 'Lanterns need a wick now.', DEFAULT, 'Changes by Kind / Other (Cleanup or Flake)', 'Lanterns need a wick now. ([#900610](https://github.com/kubernetes/kubernetes/pull/900610), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'original', '{}', NULL),
	(23, 16, 1, 9, NULL, 16, false, true, false, 'cleanup', NULL, NULL, '\x8b1ad3484e9c7280b7e0b6f30b8a5844', '\xc1c6e71b1a13df47fb7909cd3554b26a', '\x9eafd1b3846ec9f5a52b740168e6980c', 'Removed the BlueRoutes feature gate and the kube-proxy --route-color flag.', DEFAULT, 'Changes by Kind / Other (Cleanup or Flake)', 'Removed the `BlueRoutes` feature gate and the kube-proxy `--route-color` flag. ([#900620](https://github.com/kubernetes/kubernetes/pull/900620), [@sample-al](https://github.com/sample-al)) [SIG Network]', '{}', '{}', '{}', 'original', '{--route-color,BlueRoutes}', NULL),
	(20, 17, 1, 9, NULL, 10, false, false, true, 'bug', '1.70.0', NULL, '\xd5ab8137bea3b6bceb3d1c0c305ede49', '\xd63b5b9ceca72f00a6efb48c5e3c78e9', '\x2c383e222079faa34aeef953df9b920d', 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a regression introduced in 1.70.0 that prints moons upside down. ([#900600](https://github.com/kubernetes/kubernetes/pull/900600), [@sample-cy](https://github.com/sample-cy)) [SIG CLI]', '{}', '{}', '{}', 'original', '{}', NULL),
	(21, 18, 1, 9, NULL, 11, false, false, false, 'bug', NULL, NULL, '\xf773636b82fe022f456fe1fe38b7362a', '\x7fd5b260953ace30708b92c44378f73c', '\x50370be97c82dbe1412030b2583f567d', 'Escaped comets in events for CVE-2099-3333.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Escaped comets in events for CVE-2099-3333. ([#900630](https://github.com/kubernetes/kubernetes/pull/900630), [@sample-cy](https://github.com/sample-cy)) [SIG CLI]', '{}', '{}', '{}', 'original', '{}', NULL),
	(15, 2, 1, 7, NULL, 28, false, false, false, 'bug', NULL, NULL, '\x7ae6e5d8c9cd8421bc5fe630f42f4ba0', '\x1050ba828816ec3f4aac5762354f874a', '\x8b788ccf175dc8145270c2e12861290e', 'Stopped EndpointSlices from humming at night.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Stopped EndpointSlices from humming at night. ([#900190](https://github.com/kubernetes/kubernetes/pull/900190), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'original', '{EndpointSlices}', NULL),
	(26, 19, 1, 2, NULL, 13, false, false, false, 'bug', NULL, NULL, '\x862d079e23d10af6d9a7d07d39240be8', '\xa4fd5262dcddf5a4761502df071e9036', '\x732d30c49023c62ba94d07070d9171e3', 'Bump example.org/net to address CVE-2099-2222', DEFAULT, 'Changes by Kind / Bug or Regression', 'Bump example.org/net to address CVE-2099-2222 ([#900350](https://github.com/kubernetes/kubernetes/pull/900350), [@sample-cy](https://github.com/sample-cy)) [SIG Security]', '{}', '{}', '{}', 'original', '{}', NULL),
	(5, 2, 1, 3, NULL, 8, false, false, false, 'bug', NULL, NULL, '\x72424a7e6bebf02dfde93b35bffb2d53', '\x1050ba828816ec3f4aac5762354f874a', '\xfdbfd1c44ef718bbc16cad42c6e8dc96', 'Stop EndpointSlices from humming at night', DEFAULT, 'Changes by Kind / Bug or Regression', 'Stop EndpointSlices from humming at night ([#900200](https://github.com/kubernetes/kubernetes/pull/900200), [@sample-bo](https://github.com/sample-bo)) [SIG Network]', '{}', '{}', '{}', 'wording', '{EndpointSlices}', NULL);


--
-- Data for Name: entry_authors; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.entry_authors VALUES
	(1, 1, 'sample-bo', 'sample-bo'),
	(2, 1, 'sample-cy', 'sample-cy'),
	(3, 1, 'sample-bo', 'sample-bo'),
	(6, 1, 'sample-cy', 'sample-cy'),
	(7, 1, 'sample-bo', 'sample-bo'),
	(8, 1, 'sample-bo', 'sample-bo'),
	(9, 1, 'sample-bo', 'sample-bo'),
	(10, 1, 'sample-al', 'sample-al'),
	(11, 1, 'sample-al', 'sample-al'),
	(12, 1, 'sample-al', 'sample-al'),
	(13, 1, 'sample-al', 'sample-al'),
	(14, 1, 'sample-cy', 'sample-cy'),
	(15, 1, 'sample-al', 'sample-al'),
	(16, 1, 'sample-al', 'sample-al'),
	(17, 1, 'sample-al', 'sample-al'),
	(18, 1, 'sample-al', 'sample-al'),
	(19, 1, 'sample-al', 'sample-al'),
	(20, 1, 'sample-cy', 'sample-cy'),
	(21, 1, 'sample-cy', 'sample-cy'),
	(22, 1, 'sample-al', 'sample-al'),
	(23, 1, 'sample-al', 'sample-al'),
	(24, 1, 'sample-al', 'sample-al'),
	(25, 1, 'sample-al', 'Sample-AL'),
	(26, 1, 'sample-cy', 'sample-cy'),
	(5, 1, 'sample-bo', 'sample-bo');


--
-- Data for Name: entry_events; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.entry_events VALUES
	(11, 'flag', '--steep-time', NULL, 'kubelet', NULL, 'deprecated', '--steep-duration', NULL),
	(13, 'metric', 'kubelet_teapots_brewed_total', NULL, NULL, NULL, 'added', NULL, NULL),
	(16, 'metric', 'kubelet_teapots_brewed_total', NULL, NULL, NULL, 'added', NULL, NULL),
	(23, 'flag', '--route-color', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL),
	(23, 'feature-gate', 'BlueRoutes', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL);


--
-- Data for Name: entry_prs; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.entry_prs VALUES
	(1, 1, 900503, 'kubernetes/kubernetes', NULL),
	(2, 1, 900360, 'kubernetes/kubernetes', NULL),
	(3, 1, 900413, 'kubernetes/kubernetes', NULL),
	(6, 1, 900010, 'kubernetes/kubernetes', NULL),
	(7, 1, 900502, 'kubernetes/kubernetes', NULL),
	(8, 1, 900412, 'kubernetes/kubernetes', NULL),
	(9, 1, 900301, 'kubernetes/kubernetes', NULL),
	(10, 1, 900100, 'kubernetes/kubernetes', NULL),
	(11, 1, 900110, 'kubernetes/kubernetes', NULL),
	(12, 1, 900150, 'kubernetes/kubernetes', NULL),
	(13, 1, 900120, 'kubernetes/kubernetes', NULL),
	(14, 1, 900140, 'kubernetes/kubernetes', NULL),
	(15, 1, 900190, 'kubernetes/kubernetes', NULL),
	(16, 1, 900120, 'kubernetes/kubernetes', NULL),
	(17, 1, 900130, 'kubernetes/kubernetes', NULL),
	(18, 1, 900410, 'kubernetes/kubernetes', NULL),
	(19, 1, 900300, 'kubernetes/kubernetes', NULL),
	(20, 1, 900600, 'kubernetes/kubernetes', NULL),
	(21, 1, 900630, 'kubernetes/kubernetes', NULL),
	(22, 1, 900610, 'kubernetes/kubernetes', NULL),
	(23, 1, 900620, 'kubernetes/kubernetes', NULL),
	(24, 1, 900410, 'kubernetes/kubernetes', NULL),
	(25, 1, 900300, 'kubernetes/kubernetes', NULL),
	(26, 1, 900350, 'kubernetes/kubernetes', NULL),
	(5, 1, 900200, 'kubernetes/kubernetes', NULL);


--
-- Data for Name: entry_rereadings; Type: TABLE DATA; Schema: changelog; Owner: -
--



--
-- Data for Name: entry_revisions; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.entry_revisions VALUES
	(2, 5, 'updated', 'kubernetes/kubernetes', 'v1.70.1', 900200, 'bug', 'Changes by Kind / Bug or Regression', 'Stop EndpointSlices from singing', 'Stop EndpointSlices from singing ([#900200](https://github.com/kubernetes/kubernetes/pull/900200), [@sample-bo](https://github.com/sample-bo)) [SIG Network]', 'Stop EndpointSlices from humming at night'),
	(2, 4, 'removed', 'kubernetes/kubernetes', 'v1.70.1', 900201, 'bug', 'Changes by Kind / Bug or Regression', 'A note that upstream deletes', 'A note that upstream deletes (#900201, @sample-bo)', NULL);


--
-- Data for Name: entry_sigs; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.entry_sigs VALUES
	(1, 'node', 'suffix'),
	(2, 'release', 'suffix'),
	(3, 'network', 'suffix'),
	(6, 'release', 'suffix'),
	(7, 'node', 'suffix'),
	(8, 'network', 'suffix'),
	(9, 'apps', 'suffix'),
	(9, 'network', 'suffix'),
	(10, 'cluster-lifecycle', 'suffix'),
	(11, 'node', 'suffix'),
	(12, 'network', 'suffix'),
	(14, 'release', 'suffix'),
	(16, 'instrumentation', 'suffix'),
	(16, 'node', 'suffix'),
	(17, 'node', 'suffix'),
	(20, 'cli', 'suffix'),
	(21, 'cli', 'suffix'),
	(23, 'network', 'suffix'),
	(24, 'network', 'suffix'),
	(25, 'apps', 'suffix'),
	(25, 'network', 'suffix'),
	(22, 'apps', 'label'),
	(19, 'apps', 'label'),
	(19, 'network', 'label'),
	(13, 'instrumentation', 'inherited'),
	(18, 'network', 'inherited'),
	(13, 'node', 'inherited'),
	(26, 'security', 'suffix'),
	(5, 'network', 'suffix'),
	(15, 'network', 'inherited');


--
-- Data for Name: load_failures; Type: TABLE DATA; Schema: changelog; Owner: -
--



--
-- Data for Name: load_warnings; Type: TABLE DATA; Schema: changelog; Owner: -
--



--
-- Data for Name: loads; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.loads VALUES
	(1, 'load', 'kubernetes/kubernetes', 'ok', '2026-12-29 04:53:22.674808+00', '2026-12-29 04:53:23.263957+00', 25, 0, 0, NULL, '{1,2,3,4,5,6,7,8,9,10,11,12}', '[1,26)'),
	(2, 'load', 'kubernetes/kubernetes', 'ok', '2026-12-29 04:53:23.305518+00', '2026-12-29 04:53:23.483922+00', 1, 1, 1, NULL, '{1,2,3,4,5,7,8,9,10,11,12,6}', '[26,27)');


--
-- Data for Name: mentions; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.mentions VALUES
	(11, 'flag', '--steep-time', false),
	(21, 'cve', 'CVE-2099-3333', false),
	(23, 'component', 'kube-proxy', false),
	(11, 'flag', '--steep-duration', false),
	(23, 'feature-gate', 'BlueRoutes', false),
	(23, 'flag', '--route-color', false),
	(8, 'component', 'kube-proxy', false),
	(7, 'component', 'kubelet', false),
	(13, 'metric', 'kubelet_teapots_brewed_total', false),
	(16, 'metric', 'kubelet_teapots_brewed_total', false),
	(11, 'component', 'kubelet', false),
	(24, 'component', 'kube-proxy', false),
	(18, 'component', 'kube-proxy', false),
	(12, 'feature-gate', 'ServiceColors', false),
	(1, 'component', 'kubelet', false),
	(10, 'component', 'kubeadm', false),
	(3, 'component', 'kube-proxy', false),
	(26, 'cve', 'CVE-2099-2222', false);


--
-- Data for Name: name_events; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.name_events OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', NULL, NULL, 'deprecated', 'lanterns.k8s.io/v1', NULL, 'v1.71.0', 107100009000, 107100000000, 'api list', NULL, '{}', 0),
	(2, 1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', NULL, NULL, 'removed', 'lanterns.k8s.io/v1', NULL, 'v1.74.0', 107400009000, 107400000000, 'api list', NULL, '{}', 0),
	(3, 1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', NULL, NULL, 'deprecated', 'tea.k8s.io/v1', NULL, 'v1.70.0', 107000009000, 107000000000, 'api list', NULL, '{}', 0),
	(4, 1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', NULL, NULL, 'removed', 'tea.k8s.io/v1', NULL, 'v1.72.0', 107200009000, 107200000000, 'api list', NULL, '{}', 0),
	(5, 1, 'feature-gate', 'BlueRoutes', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.72.0', 107200009000, 107200009000, 'note', 23, '{network}', 0),
	(6, 1, 'feature-gate', 'LegacyWicks', NULL, NULL, NULL, 'default-off', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'gate list', NULL, '{}', 0),
	(7, 1, 'feature-gate', 'LegacyWicks', NULL, NULL, NULL, 'deprecated', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'gate list', NULL, '{}', 0),
	(8, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{network}', 0),
	(9, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'beta', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{network}', 0),
	(10, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'default-on', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{network}', 0),
	(11, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'locked', NULL, true, 'v1.72.0', 107200009000, 107200000000, 'gate list', NULL, '{network}', 0),
	(12, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'stable', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'gate list', NULL, '{network}', 0),
	(13, 1, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{}', 0),
	(14, 1, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, 'beta', NULL, NULL, 'v1.73.0', 107300009000, 107300000000, 'gate list', NULL, '{}', 0),
	(15, 1, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, 'default-on', NULL, NULL, 'v1.73.0', 107300009000, 107300000000, 'gate list', NULL, '{}', 0),
	(16, 1, 'flag', '--route-color', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.72.0', 107200009000, 107200009000, 'note', 23, '{network}', 0),
	(17, 1, 'flag', '--steep-time', NULL, 'kubelet', NULL, 'deprecated', '--steep-duration', NULL, 'v1.71.0', 107100009000, 107100009000, 'note', 11, '{node}', 0),
	(18, 1, 'metric', 'kubelet_teapots_brewed_total', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.71.0', 107100009000, 107100001001, 'note', 13, '{instrumentation,node}', 0);


--
-- Data for Name: pr_labels; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.pr_labels VALUES
	(900300, 'kubernetes/kubernetes', '{bug,regression}', '{lanterns}', '{apps,network}', '{}', false, 11),
	(900999, 'kubernetes/kubernetes', '{cleanup}', '{}', '{testing}', '{}', false, 11),
	(900610, 'kubernetes/kubernetes', '{cleanup}', '{}', '{apps}', '{https://github.com/kubernetes/enhancements/issues/9001}', true, 11);


--
-- Data for Name: projects; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.projects OVERRIDING SYSTEM VALUE VALUES
	(1, 'kubernetes/kubernetes', 1, '{}', 'branches', false);


--
-- Data for Name: pull_requests; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.pull_requests VALUES
	(900010, 'kubernetes/kubernetes'),
	(900100, 'kubernetes/kubernetes'),
	(900110, 'kubernetes/kubernetes'),
	(900120, 'kubernetes/kubernetes'),
	(900130, 'kubernetes/kubernetes'),
	(900140, 'kubernetes/kubernetes'),
	(900150, 'kubernetes/kubernetes'),
	(900190, 'kubernetes/kubernetes'),
	(900200, 'kubernetes/kubernetes'),
	(900300, 'kubernetes/kubernetes'),
	(900301, 'kubernetes/kubernetes'),
	(900360, 'kubernetes/kubernetes'),
	(900410, 'kubernetes/kubernetes'),
	(900412, 'kubernetes/kubernetes'),
	(900413, 'kubernetes/kubernetes'),
	(900502, 'kubernetes/kubernetes'),
	(900503, 'kubernetes/kubernetes'),
	(900600, 'kubernetes/kubernetes'),
	(900610, 'kubernetes/kubernetes'),
	(900620, 'kubernetes/kubernetes'),
	(900630, 'kubernetes/kubernetes'),
	(900350, 'kubernetes/kubernetes');


--
-- Data for Name: release_dates; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.release_dates VALUES
	(1, 'v1.71.0', '2099-04-01', 9),
	(1, 'v1.70.2', '2099-06-01', 9),
	(1, 'v1.70.0', '2099-01-01', 9),
	(1, 'v1.71.1', '2099-05-01', 9),
	(1, 'v1.73.0', '2099-12-01', 9),
	(1, 'v1.70.1', '2099-02-01', 9),
	(1, 'v1.72.0', '2099-08-01', 9),
	(1, 'v1.71.2', '2099-07-01', 9),
	(1, 'v1.70.3', '2099-07-01', 9);


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.schema_migrations VALUES
	(8, false);


--
-- Data for Name: sigs; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.sigs VALUES
	('release'),
	('node'),
	('instrumentation'),
	('network'),
	('apps'),
	('cli'),
	('cluster-lifecycle'),
	('security');


--
-- Data for Name: source_advisories; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_advisories VALUES
	(1, 'GO-2099-0001', '2099-07-02 00:00:00+00', false, '{CVE-2099-1111}', '{GO-2099-0001}', 'Teapots can read each other in k8s.io/kubernetes', 'A made-up record. Teapots can read each other in k8s.io/kubernetes.', 'https://example.org/vuln/GO-2099-0001', NULL, NULL, '[{"fixed": "v1.70.3", "module": "k8s.io/kubernetes"}, {"fixed": "v1.71.2", "module": "k8s.io/kubernetes", "introduced": "v1.71.0"}]'),
	(2, 'GO-2099-0002', '2099-07-02 00:00:00+00', false, '{CVE-2099-4444}', '{GO-2099-0002}', 'A lantern can set fire to its node', 'A made-up record. A lantern can set fire to its node.', 'https://example.org/vuln/GO-2099-0002', NULL, NULL, '[{"fixed": "v1.70.2", "module": "k8s.io/kubernetes", "introduced": "v1.70.1"}, {"fixed": "v1.71.1", "module": "k8s.io/kubernetes", "introduced": "v1.71.0"}]'),
	(3, 'GO-2099-0003', '2099-07-02 00:00:00+00', true, '{CVE-2099-5555}', '{GO-2099-0003}', 'Kettles boil over', 'A made-up record. Kettles boil over.', 'https://example.org/vuln/GO-2099-0003', NULL, NULL, '[]');


--
-- Data for Name: source_apis; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_apis VALUES
	(5, 'lanterns.k8s.io/v1beta2', 'Lantern', '1.71', '1.74', 'lanterns.k8s.io/v1'),
	(5, 'tea.k8s.io/v1beta1', 'Teapot', '1.70', '1.72', 'tea.k8s.io/v1'),
	(5, 'tea.k8s.io/v1beta1', 'TeapotList', '1.70', '1.72', 'tea.k8s.io/v1');


--
-- Data for Name: source_dates; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_dates VALUES
	(9, 'v1.70.0', '2099-01-01'),
	(9, 'v1.70.1', '2099-02-01'),
	(9, 'v1.70.2', '2099-06-01'),
	(9, 'v1.70.3', '2099-07-01'),
	(9, 'v1.71.0', '2099-04-01'),
	(9, 'v1.71.1', '2099-05-01'),
	(9, 'v1.71.2', '2099-07-01'),
	(9, 'v1.72.0', '2099-08-01'),
	(9, 'v1.73.0', '2099-12-01');


--
-- Data for Name: source_gates; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_gates VALUES
	(10, 'LegacyWicks', '1.0', 'stable', true, false),
	(10, 'LegacyWicks', '1.72', 'deprecated', false, false),
	(10, 'ServiceColors', '1.71', 'beta', true, false),
	(10, 'ServiceColors', '1.72', 'stable', true, true),
	(10, 'WhistlingPods', '1.71', 'alpha', false, false),
	(10, 'WhistlingPods', '1.73', 'beta', true, false);


--
-- Data for Name: source_kinds; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_kinds VALUES
	('changelog', 'Releases and their notes.'),
	('index', 'Upstream''s list of changelogs.'),
	('labels-index', 'Upstream''s list of the releases that have labels.'),
	('labels', 'The labels of PRs.'),
	('dates', 'The dates of releases.'),
	('advisories', 'OSV records of vulnerabilities.'),
	('support', 'The dates until which each minor is supported.'),
	('apis', 'When API versions were deprecated and removed.'),
	('feature-gates', 'The stage, default and lock of each feature gate that still exists.');


--
-- Data for Name: source_labels; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_labels VALUES
	(900300, 'kubernetes/kubernetes', '{bug,regression}', '{lanterns}', '{apps,network}', '{}', false, 11),
	(900610, 'kubernetes/kubernetes', '{cleanup}', '{}', '{apps}', '{https://github.com/kubernetes/enhancements/issues/9001}', true, 11),
	(900999, 'kubernetes/kubernetes', '{cleanup}', '{}', '{testing}', '{}', false, 11);


--
-- Data for Name: source_support; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_support VALUES
	(12, '1.72', '2099-08-01', NULL, false, NULL, false, 'v1.72.0', 'https://endoflife.date/kubernetes'),
	(12, '1.71', '2099-04-01', '2099-10-01', false, '2099-12-01', false, 'v1.71.2', 'https://endoflife.date/kubernetes'),
	(12, '1.70', '2099-01-01', '2099-07-01', false, '2099-09-01', false, 'v1.70.3', 'https://endoflife.date/kubernetes');


--
-- Data for Name: sources; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.sources OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'advisories', 'GO-2099-0001.json', NULL, '{GO-2099-0001}', 0, '\xbca96eb74064af1f880671c29a05495530927d4d41facff7d61312d602528093', 2, NULL, NULL, 1, 1, '/sample/advisories/GO-2099-0001.json', NULL, DEFAULT),
	(2, 1, 'advisories', 'GO-2099-0002.json', NULL, '{GO-2099-0002}', 0, '\x19fd7043dd877c401718986fb252e593b3c78210c3135344065635e450b6aa0e', 2, NULL, NULL, 1, 1, '/sample/advisories/GO-2099-0002.json', NULL, DEFAULT),
	(3, 1, 'advisories', 'GO-2099-0003.json', NULL, '{GO-2099-0003}', 0, '\x89271f19e5a1224d789750a7b1a6ceb6f3d35ce8112d7c57b3828bf8650122d8', 2, NULL, NULL, 1, 1, '/sample/advisories/GO-2099-0003.json', NULL, DEFAULT),
	(4, 1, 'advisories', 'GO-2099-0004.json', NULL, '{}', 0, '\xbdc67b2c6367577980408ce912b3d7ae3b1250c47fda6ea5e561973290d3c5a7', 2, NULL, NULL, 1, 0, '/sample/advisories/GO-2099-0004.json', NULL, DEFAULT),
	(5, 1, 'apis', 'versions.yaml', NULL, '{}', 0, '\xbd7845bff8102c1d4d4d610a72563a5bf4c5efc6c0250639534382703f5ee7a2', 2, NULL, NULL, 1, 3, '/sample/apis/versions.yaml', NULL, DEFAULT),
	(7, 1, 'changelog', 'CHANGELOG-1.71.md', NULL, '{v1.71.2,v1.71.1,v1.71.0,v1.71.0-alpha.1}', 0, '\x16cb0dadcac88398f8c810a4bc0b83b77338c6f2ba8955a00a9eabe0ecbebf2e', 2, NULL, NULL, 1, 0, '/sample/CHANGELOG-1.71.md', NULL, DEFAULT),
	(8, 1, 'changelog', 'CHANGELOG-1.72.md', NULL, '{v1.72.0,v1.72.0-alpha.1}', 0, '\x0e39bd3e41db4d305ea594521746fa51fea3ad7986958da5bda0db418efceabc', 2, NULL, NULL, 1, 0, '/sample/CHANGELOG-1.72.md', NULL, DEFAULT),
	(9, 1, 'dates', 'kubernetes.json', NULL, '{v1.70.0,v1.70.1,v1.70.2,v1.70.3,v1.71.0,v1.71.1,v1.71.2,v1.72.0,v1.73.0}', 0, '\x6be3986f8ec4fcf2a3257f6c4680cae9ba2df816ee889a8fd735f0d747957219', 2, NULL, NULL, 1, 9, '/sample/dates/kubernetes.json', NULL, DEFAULT),
	(10, 1, 'feature-gates', 'versioned_feature_list.yaml', NULL, '{}', 0, '\x8ca3f1b0eb9f5f01e4799b4b1ff48296d558b161d9f3a366df29e041954b2c23', 2, NULL, NULL, 1, 6, '/sample/feature-gates/versioned_feature_list.yaml', NULL, DEFAULT),
	(11, 1, 'labels', 'release-notes-1.72.0.json', NULL, '{kubernetes/kubernetes#900300,kubernetes/kubernetes#900610,kubernetes/kubernetes#900999}', 0, '\xbf110b353bcef84d6a53dd23d7d2e3c64206c24b7e9af17b3e0c7274d7a8682f', 2, NULL, NULL, 1, 3, '/sample/labels/release-notes-1.72.0.json', NULL, DEFAULT),
	(12, 1, 'support', 'kubernetes.md', NULL, '{}', 0, '\x227fbf2ea2c81e5796dbeb519c3965ac7f167365f6ad8dd511f0b64b4ab2eaf6', 2, NULL, NULL, 1, 3, '/sample/support/kubernetes.md', NULL, DEFAULT),
	(6, 1, 'changelog', 'CHANGELOG-1.70.md', NULL, '{v1.70.3,v1.70.2,v1.70.1,v1.70.0}', 0, '\x3660177bdbe2d3bef3b4f5b88af2d3355bd8c06d5ec9120bc9e93842b9fe2dcd', 2, NULL, NULL, 2, 0, '/sample/CHANGELOG-1.70.md', NULL, DEFAULT);


--
-- Data for Name: stored_cve_fixes; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.stored_cve_fixes VALUES
	(1, 'CVE-2099-3333', 'v1.72.0', '1.72', 107200009000, 'note', 18, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373220213030303030303030303030303030303030303030207e20', '2099-08-01'),
	(1, 'CVE-2099-1111', 'v1.70.3', '1.70', 107000039000, 'fixed-list', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373020213030303030303030303030303030303030303033207e20', '2099-07-01'),
	(1, 'CVE-2099-1111', 'v1.71.2', '1.71', 107100029000, 'block', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373120213030303030303030303030303030303030303032207e20', '2099-07-01'),
	(1, 'CVE-2099-1111', 'v1.70.3', '1.70', 107000039000, 'record', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373020213030303030303030303030303030303030303033207e20', '2099-07-01'),
	(1, 'CVE-2099-4444', 'v1.70.2', '1.70', 107000029000, 'record', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373020213030303030303030303030303030303030303032207e20', '2099-06-01'),
	(1, 'CVE-2099-1111', 'v1.71.2', '1.71', 107100029000, 'record', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373120213030303030303030303030303030303030303032207e20', '2099-07-01'),
	(1, 'CVE-2099-4444', 'v1.71.1', '1.71', 107100019000, 'record', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373120213030303030303030303030303030303030303031207e20', '2099-05-01'),
	(1, 'CVE-2099-2222', 'v1.70.2', '1.70', 107000029000, 'note', 19, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373020213030303030303030303030303030303030303032207e20', '2099-06-01');


--
-- Data for Name: versions; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.versions OVERRIDING SYSTEM VALUE VALUES
	(4, 1, 'v1.70.0', DEFAULT, 107000009000, 107000000000, false, false, '2099-01-01', NULL, 'v1.69.0', 6, 58, '\xde0fc7f395efe9cee5610210587ef2d8', false, NULL, '2099-01-01', '2099-01-01'),
	(1, 1, 'v1.70.3', DEFAULT, 107000039000, 107000000000, true, false, '2099-07-01', NULL, 'v1.70.2', 6, 12, '\xa490102ecff42c97cf9883a2a2496f80', false, NULL, '2099-07-01', '2099-07-01'),
	(8, 1, 'v1.71.0-alpha.1', DEFAULT, 107100001001, 107100000000, false, true, NULL, NULL, 'v1.70.0', 7, 91, '\x82010a83b82faba651be708227b7c250', false, NULL, NULL, '2099-04-01'),
	(7, 1, 'v1.71.0', DEFAULT, 107100009000, 107100000000, false, false, '2099-04-01', NULL, 'v1.70.0', 7, 56, '\x0958373de2edb9a081e68b6b376bc670', false, NULL, '2099-04-01', '2099-04-01'),
	(6, 1, 'v1.71.1', DEFAULT, 107100019000, 107100000000, true, false, '2099-05-01', NULL, 'v1.71.0', 7, 46, '\xe7e8eb39c7672e0ee18d614f3e3c6040', false, NULL, '2099-05-01', '2099-05-01'),
	(5, 1, 'v1.71.2', DEFAULT, 107100029000, 107100000000, true, false, '2099-07-01', NULL, 'v1.71.1', 7, 12, '\x1fbd7f5cd6f7309e66bc7ca836cbda29', false, NULL, '2099-07-01', '2099-07-01'),
	(10, 1, 'v1.72.0-alpha.1', DEFAULT, 107200001001, 107200000000, false, true, NULL, NULL, 'v1.71.0', 8, 28, '\x56b723205e3d6bd5d3419d1f6d2b6dc5', false, NULL, NULL, '2099-08-01'),
	(9, 1, 'v1.72.0', DEFAULT, 107200009000, 107200000000, false, false, '2099-08-01', NULL, 'v1.71.0', 8, 10, '\xdd73fb99a1e72c934414b41de64a55b8', false, NULL, '2099-08-01', '2099-08-01'),
	(3, 1, 'v1.70.1', DEFAULT, 107000019000, 107000000000, true, false, '2099-02-01', NULL, 'v1.70.0', 6, 48, '\x3b4809fafdafefebaa8e6a28b2886dff', false, NULL, '2099-02-01', '2099-02-01'),
	(2, 1, 'v1.70.2', DEFAULT, 107000029000, 107000000000, true, false, '2099-06-01', NULL, 'v1.70.1', 6, 22, '\xc0832fd5420de4e62b4cccce9eda4428', false, NULL, '2099-06-01', '2099-06-01');


--
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.changes_id_seq', 19, true);


--
-- Name: entries_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.entries_id_seq', 26, true);


--
-- Name: loads_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.loads_id_seq', 2, true);


--
-- Name: name_events_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.name_events_id_seq', 18, true);


--
-- Name: projects_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.projects_id_seq', 1, true);


--
-- Name: sources_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.sources_id_seq', 13, true);


--
-- Name: versions_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.versions_id_seq', 10, true);


--
-- Name: sources sources_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (id);


--
-- Name: gate_lists(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.gate_lists(project text) RETURNS TABLE(source_id integer, last_minor_order bigint, is_newest boolean)
    LANGUAGE sql STABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT lists.id,
     lists.last_minor_order,
     (row_number() OVER (ORDER BY lists.last_minor_order DESC, lists.name DESC) = 1)
    FROM ( SELECT s.id,
             s.name,
             max(changelog.version_order(g.minor)) AS last_minor_order
            FROM ((changelog.projects p
              JOIN changelog.sources s ON ((s.project_id = p.id)))
              JOIN changelog.source_gates g ON ((g.source_id = s.id)))
           WHERE (p.name = gate_lists.project)
           GROUP BY s.id) lists;
END;


--
-- Name: FUNCTION gate_lists(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.gate_lists(project text) IS 'A project''s lists of feature gates, each with the last minor that it speaks of. The newest says which gates still exist.';


--
-- Name: advisories advisories_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.advisories
    ADD CONSTRAINT advisories_pkey PRIMARY KEY (project_id, id);


--
-- Name: advisory_blocks advisory_blocks_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.advisory_blocks
    ADD CONSTRAINT advisory_blocks_pkey PRIMARY KEY (version_id, cve);


--
-- Name: advisory_ranges advisory_ranges_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.advisory_ranges
    ADD CONSTRAINT advisory_ranges_pkey PRIMARY KEY (project_id, cve, "position");


--
-- Name: authors authors_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.authors
    ADD CONSTRAINT authors_pkey PRIMARY KEY (id);


--
-- Name: changes changes_id_project_id_key; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.changes
    ADD CONSTRAINT changes_id_project_id_key UNIQUE (id, project_id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: dependency_changes dependency_changes_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.dependency_changes
    ADD CONSTRAINT dependency_changes_pkey PRIMARY KEY (version_id, "position");


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);


--
-- Name: entries entries_version_id_source_id_identity_key; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entries
    ADD CONSTRAINT entries_version_id_source_id_identity_key UNIQUE NULLS NOT DISTINCT (version_id, source_id, identity);


--
-- Name: entry_authors entry_authors_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_authors
    ADD CONSTRAINT entry_authors_pkey PRIMARY KEY (entry_id, "position");


--
-- Name: entry_events entry_events_entry_id_type_name_kind_component_command_even_key; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_events
    ADD CONSTRAINT entry_events_entry_id_type_name_kind_component_command_even_key UNIQUE NULLS NOT DISTINCT (entry_id, type, name, kind, component, command, event);


--
-- Name: entry_prs entry_prs_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_prs
    ADD CONSTRAINT entry_prs_pkey PRIMARY KEY (entry_id, "position");


--
-- Name: entry_rereadings entry_rereadings_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_rereadings
    ADD CONSTRAINT entry_rereadings_pkey PRIMARY KEY (load_id, entry_id);


--
-- Name: entry_revisions entry_revisions_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_revisions
    ADD CONSTRAINT entry_revisions_pkey PRIMARY KEY (load_id, entry_id);


--
-- Name: entry_sigs entry_sigs_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_sigs
    ADD CONSTRAINT entry_sigs_pkey PRIMARY KEY (entry_id, sig);


--
-- Name: load_failures load_failures_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.load_failures
    ADD CONSTRAINT load_failures_pkey PRIMARY KEY (load_id, kind, source);


--
-- Name: load_warnings load_warnings_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.load_warnings
    ADD CONSTRAINT load_warnings_pkey PRIMARY KEY (load_id, "position");


--
-- Name: loads loads_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.loads
    ADD CONSTRAINT loads_pkey PRIMARY KEY (id);


--
-- Name: mentions mentions_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.mentions
    ADD CONSTRAINT mentions_pkey PRIMARY KEY (type, name, entry_id);


--
-- Name: name_events name_events_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.name_events
    ADD CONSTRAINT name_events_pkey PRIMARY KEY (id);


--
-- Name: pr_labels pr_labels_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.pr_labels
    ADD CONSTRAINT pr_labels_pkey PRIMARY KEY (number, repository);


--
-- Name: projects projects_name_key; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.projects
    ADD CONSTRAINT projects_name_key UNIQUE (name);


--
-- Name: projects projects_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (id);


--
-- Name: pull_requests pull_requests_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.pull_requests
    ADD CONSTRAINT pull_requests_pkey PRIMARY KEY (number, repository);


--
-- Name: release_dates release_dates_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.release_dates
    ADD CONSTRAINT release_dates_pkey PRIMARY KEY (project_id, version);


--
-- Name: schema_migrations schema_migrations_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);


--
-- Name: sigs sigs_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.sigs
    ADD CONSTRAINT sigs_pkey PRIMARY KEY (slug);


--
-- Name: source_advisories source_advisories_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_advisories
    ADD CONSTRAINT source_advisories_pkey PRIMARY KEY (source_id, record_id);


--
-- Name: source_apis source_apis_source_id_name_kind_deprecated_in_removed_in_re_key; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_apis
    ADD CONSTRAINT source_apis_source_id_name_kind_deprecated_in_removed_in_re_key UNIQUE NULLS NOT DISTINCT (source_id, name, kind, deprecated_in, removed_in, replacement);


--
-- Name: source_dates source_dates_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_dates
    ADD CONSTRAINT source_dates_pkey PRIMARY KEY (source_id, version);


--
-- Name: source_gates source_gates_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_gates
    ADD CONSTRAINT source_gates_pkey PRIMARY KEY (source_id, name, minor);


--
-- Name: source_kinds source_kinds_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_kinds
    ADD CONSTRAINT source_kinds_pkey PRIMARY KEY (name);


--
-- Name: source_labels source_labels_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_labels
    ADD CONSTRAINT source_labels_pkey PRIMARY KEY (source_id, number, repository);


--
-- Name: source_support source_support_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_support
    ADD CONSTRAINT source_support_pkey PRIMARY KEY (source_id, cycle);


--
-- Name: sources sources_project_id_kind_name_release_key; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.sources
    ADD CONSTRAINT sources_project_id_kind_name_release_key UNIQUE NULLS NOT DISTINCT (project_id, kind, name, release);


--
-- Name: versions versions_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (id);


--
-- Name: versions versions_project_id_version_order_key; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.versions
    ADD CONSTRAINT versions_project_id_version_order_key UNIQUE (project_id, version_order);


--
-- Name: changes_confirmed_regressions; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX changes_confirmed_regressions ON changelog.changes USING btree (project_id) WHERE is_regression;


--
-- Name: changes_of_project; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX changes_of_project ON changelog.changes USING btree (project_id);


--
-- Name: dependency_changes_module_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX dependency_changes_module_idx ON changelog.dependency_changes USING btree (module);


--
-- Name: entries_bumping_modules; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entries_bumping_modules ON changelog.entries USING btree (project_id) WHERE (bumped_modules <> '{}'::text[]);


--
-- Name: entries_change_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entries_change_id_idx ON changelog.entries USING btree (change_id);


--
-- Name: entries_naming_cves; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entries_naming_cves ON changelog.entries USING btree (project_id) WHERE (text ~~* '%cve-%'::text);


--
-- Name: entries_naming_go; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entries_naming_go ON changelog.entries USING btree (project_id) WHERE (go_version IS NOT NULL);


--
-- Name: entries_of_project; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entries_of_project ON changelog.entries USING btree (project_id);


--
-- Name: entry_authors_author_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entry_authors_author_id_idx ON changelog.entry_authors USING btree (author_id);


--
-- Name: entry_prs_number_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entry_prs_number_idx ON changelog.entry_prs USING btree (number);


--
-- Name: loads_in_trouble; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX loads_in_trouble ON changelog.loads USING btree (project) WHERE (status <> 'ok'::text);


--
-- Name: loads_of_a_project; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX loads_of_a_project ON changelog.loads USING btree (project, id);


--
-- Name: mentions_entry_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX mentions_entry_id_idx ON changelog.mentions USING btree (entry_id);


--
-- Name: name_events_by_name; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX name_events_by_name ON changelog.name_events USING btree (project_id, lower(name));


--
-- Name: name_events_entry_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX name_events_entry_id_idx ON changelog.name_events USING btree (entry_id);


--
-- Name: source_labels_number_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX source_labels_number_idx ON changelog.source_labels USING btree (number);


--
-- Name: stored_cve_fixes_of_project; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX stored_cve_fixes_of_project ON changelog.stored_cve_fixes USING btree (project_id);


--
-- Name: advisories advisories_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.advisories
    ADD CONSTRAINT advisories_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id);


--
-- Name: advisory_blocks advisory_blocks_version_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.advisory_blocks
    ADD CONSTRAINT advisory_blocks_version_id_fkey FOREIGN KEY (version_id) REFERENCES changelog.versions(id) ON DELETE CASCADE;


--
-- Name: advisory_ranges advisory_ranges_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.advisory_ranges
    ADD CONSTRAINT advisory_ranges_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id) ON DELETE CASCADE;


--
-- Name: changes changes_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.changes
    ADD CONSTRAINT changes_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id);


--
-- Name: dependency_changes dependency_changes_version_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.dependency_changes
    ADD CONSTRAINT dependency_changes_version_id_fkey FOREIGN KEY (version_id) REFERENCES changelog.versions(id) ON DELETE CASCADE;


--
-- Name: entries entries_change_id_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entries
    ADD CONSTRAINT entries_change_id_project_id_fkey FOREIGN KEY (change_id, project_id) REFERENCES changelog.changes(id, project_id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: entries entries_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entries
    ADD CONSTRAINT entries_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: entries entries_version_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entries
    ADD CONSTRAINT entries_version_id_fkey FOREIGN KEY (version_id) REFERENCES changelog.versions(id);


--
-- Name: entry_authors entry_authors_author_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_authors
    ADD CONSTRAINT entry_authors_author_id_fkey FOREIGN KEY (author_id) REFERENCES changelog.authors(id);


--
-- Name: entry_authors entry_authors_entry_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_authors
    ADD CONSTRAINT entry_authors_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES changelog.entries(id) ON DELETE CASCADE;


--
-- Name: entry_events entry_events_entry_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_events
    ADD CONSTRAINT entry_events_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES changelog.entries(id) ON DELETE CASCADE;


--
-- Name: entry_prs entry_prs_entry_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_prs
    ADD CONSTRAINT entry_prs_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES changelog.entries(id) ON DELETE CASCADE;


--
-- Name: entry_prs entry_prs_number_repository_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_prs
    ADD CONSTRAINT entry_prs_number_repository_fkey FOREIGN KEY (number, repository) REFERENCES changelog.pull_requests(number, repository);


--
-- Name: entry_rereadings entry_rereadings_load_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_rereadings
    ADD CONSTRAINT entry_rereadings_load_id_fkey FOREIGN KEY (load_id) REFERENCES changelog.loads(id);


--
-- Name: entry_revisions entry_revisions_load_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_revisions
    ADD CONSTRAINT entry_revisions_load_id_fkey FOREIGN KEY (load_id) REFERENCES changelog.loads(id);


--
-- Name: entry_sigs entry_sigs_entry_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_sigs
    ADD CONSTRAINT entry_sigs_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES changelog.entries(id) ON DELETE CASCADE;


--
-- Name: entry_sigs entry_sigs_sig_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_sigs
    ADD CONSTRAINT entry_sigs_sig_fkey FOREIGN KEY (sig) REFERENCES changelog.sigs(slug);


--
-- Name: load_failures load_failures_load_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.load_failures
    ADD CONSTRAINT load_failures_load_id_fkey FOREIGN KEY (load_id) REFERENCES changelog.loads(id) ON DELETE CASCADE;


--
-- Name: load_warnings load_warnings_load_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.load_warnings
    ADD CONSTRAINT load_warnings_load_id_fkey FOREIGN KEY (load_id) REFERENCES changelog.loads(id) ON DELETE CASCADE;


--
-- Name: mentions mentions_entry_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.mentions
    ADD CONSTRAINT mentions_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES changelog.entries(id) ON DELETE CASCADE;


--
-- Name: name_events name_events_entry_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.name_events
    ADD CONSTRAINT name_events_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES changelog.entries(id) ON DELETE CASCADE;


--
-- Name: name_events name_events_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.name_events
    ADD CONSTRAINT name_events_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id);


--
-- Name: pr_labels pr_labels_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.pr_labels
    ADD CONSTRAINT pr_labels_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: release_dates release_dates_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.release_dates
    ADD CONSTRAINT release_dates_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id);


--
-- Name: release_dates release_dates_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.release_dates
    ADD CONSTRAINT release_dates_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_advisories source_advisories_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_advisories
    ADD CONSTRAINT source_advisories_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_apis source_apis_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_apis
    ADD CONSTRAINT source_apis_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_dates source_dates_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_dates
    ADD CONSTRAINT source_dates_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_gates source_gates_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_gates
    ADD CONSTRAINT source_gates_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_labels source_labels_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_labels
    ADD CONSTRAINT source_labels_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_support source_support_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_support
    ADD CONSTRAINT source_support_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: sources sources_kind_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.sources
    ADD CONSTRAINT sources_kind_fkey FOREIGN KEY (kind) REFERENCES changelog.source_kinds(name);


--
-- Name: sources sources_load_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.sources
    ADD CONSTRAINT sources_load_id_fkey FOREIGN KEY (load_id) REFERENCES changelog.loads(id);


--
-- Name: sources sources_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.sources
    ADD CONSTRAINT sources_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id);


--
-- Name: stored_cve_fixes stored_cve_fixes_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.stored_cve_fixes
    ADD CONSTRAINT stored_cve_fixes_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id) ON DELETE CASCADE;


--
-- Name: versions versions_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.versions
    ADD CONSTRAINT versions_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id);


--
-- Name: versions versions_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.versions
    ADD CONSTRAINT versions_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- PostgreSQL database dump complete
--


