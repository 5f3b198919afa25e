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
-- Name: kind; Type: DOMAIN; Schema: changelog; Owner: -
--

CREATE DOMAIN changelog.kind AS text COLLATE pg_catalog."C"
	CONSTRAINT kind_is_known CHECK ((VALUE = ANY (ARRAY['api-change'::text, 'feature'::text, 'deprecation'::text, 'bug'::text, 'cleanup'::text, 'documentation'::text, 'design'::text, 'failing-test'::text, 'dependency'::text, 'known-issue'::text, 'theme'::text, 'other'::text])));


--
-- Name: DOMAIN kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON DOMAIN changelog.kind IS 'What sort of change a note describes.';


--
-- Name: contains(bigint, bigint); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.contains(release_order bigint, listed_order bigint) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((listed_order <= release_order) AND ((((listed_order / 10000) % (10000)::bigint) = 0) OR ((listed_order / 100000000) = (release_order / 100000000))));


--
-- Name: FUNCTION contains(release_order bigint, listed_order bigint); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.contains(release_order bigint, listed_order bigint) IS 'Whether a release has what another release lists, both given by version_order. It has every .0 and pre-release up to it, and its own minor''s patches up to it.';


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
    CONSTRAINT belongs_to_a_release_or_a_source CHECK (((version_id IS NULL) <> (source_id IS NULL)))
);
ALTER TABLE ONLY changelog.entries ALTER COLUMN identity SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN wording SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN fingerprint SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN text SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN search SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN section SET STATISTICS 0;
ALTER TABLE ONLY changelog.entries ALTER COLUMN markdown SET STATISTICS 0;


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

COMMENT ON COLUMN changelog.entries.deprecates IS 'Its kind or its text says that something is deprecated, removed, no longer served or now off by default.';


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

COMMENT ON COLUMN changelog.entries.fingerprint IS 'A hash of all that was read from it, but its line.';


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
-- Name: projects; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.projects (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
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
-- Name: versions; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.versions (
    id integer NOT NULL,
    project_id integer NOT NULL,
    version text NOT NULL COLLATE pg_catalog."C",
    minor text GENERATED ALWAYS AS (changelog.minor(version)) STORED NOT NULL COLLATE pg_catalog."C",
    version_order bigint GENERATED ALWAYS AS (changelog.version_order(version)) STORED NOT NULL,
    minor_order bigint GENERATED ALWAYS AS (changelog.version_order(changelog.minor(version))) STORED NOT NULL,
    is_patch boolean GENERATED ALWAYS AS ((split_part(split_part(version, '-'::text, 1), '.'::text, 3) <> '0'::text)) STORED NOT NULL,
    is_prerelease boolean GENERATED ALWAYS AS ((strpos(version, '-'::text) > 0)) STORED NOT NULL,
    released_on date,
    heading_date date,
    base_version text COLLATE pg_catalog."C",
    source_id integer NOT NULL,
    line integer NOT NULL,
    digest bytea NOT NULL,
    CONSTRAINT version_is_canonical CHECK ((version ~ '^v[0-9]+\.[0-9]+\.[0-9]+(-(alpha|beta|rc)\.[0-9]+)?$'::text))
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
-- Name: changes_between(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_between(project text, from_release text, to_release text) RETURNS TABLE(change_id bigint, version text, version_order bigint, prerelease_only boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT DISTINCT ON (e.change_id) e.change_id,
     v.version,
     v.version_order,
     v.is_prerelease
    FROM (changelog.versions v
      JOIN changelog.entries e ON ((e.version_id = v.id)))
   WHERE ((v.project_id = ( SELECT p.id
            FROM changelog.projects p
           WHERE (p.name = changes_between.project))) AND changelog.contains(changelog.version_order(changes_between.to_release), v.version_order) AND (NOT changelog.contains(changelog.version_order(changes_between.from_release), v.version_order)) AND (NOT (EXISTS ( SELECT
            FROM (changelog.entries had
              JOIN changelog.versions had_in ON ((had_in.id = had.version_id)))
           WHERE ((had.change_id = e.change_id) AND changelog.contains(changelog.version_order(changes_between.from_release), had_in.version_order))))))
   ORDER BY e.change_id, v.is_prerelease, v.version_order;
END;


--
-- Name: FUNCTION changes_between(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_between(project text, from_release text, to_release text) IS 'The changes that to_release contains and from_release does not, each with the first final release on the way that lists it, or else the first pre-release.';


--
-- Name: changes_in(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE(change_id bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT DISTINCT e.change_id
    FROM ((changelog.projects p
      JOIN changelog.versions v ON ((v.project_id = p.id)))
      JOIN changelog.entries e ON ((e.version_id = v.id)))
   WHERE ((p.name = changes_in.project) AND changelog.contains(changelog.version_order(changes_in.release), v.version_order));
END;


--
-- Name: FUNCTION changes_in(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_in(project text, release text) IS 'The changes that a release contains.';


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
    BEGIN ATOMIC
 SELECT l.change_id,
     l.project,
     l.version,
     l.minor,
     l.version_order,
     l.minor_order,
     l.is_patch,
     l.is_prerelease,
     l.released_on
    FROM changelog.listings l
   WHERE ((l.project = listed_between.project) AND ((listed_between.from_release IS NULL) OR (l.version_order >= changelog.version_order(listed_between.from_release))) AND ((listed_between.to_release IS NULL) OR (l.version_order <= changelog.version_order(listed_between.to_release))));
END;


--
-- Name: FUNCTION listed_between(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.listed_between(project text, from_release text, to_release text) IS 'The listings from one release to another, both included, and all patch releases that sort between them. NULL leaves an end open.';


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
    description text NOT NULL
);


--
-- Name: TABLE advisories; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.advisories IS 'One row for each CVE that has a block, in the words of the highest release that carries it. cve_fixes also has those that only a note names.';


--
-- Name: COLUMN advisories.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.project_id IS 'The project.';


--
-- Name: COLUMN advisories.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.id IS 'CVE-2024-5321.';


--
-- Name: COLUMN advisories.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.title IS 'From its heading.';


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

COMMENT ON COLUMN changelog.advisories.fixed_in IS 'The releases that carry a block for it or that a Fixed Versions list names, in order.';


--
-- Name: COLUMN advisories.affected; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.affected IS 'The Affected Versions list, as written.';


--
-- Name: COLUMN advisories.fixed; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.fixed IS 'The Fixed Versions list, as written.';


--
-- Name: COLUMN advisories.description; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisories.description IS 'Its prose, as plain text.';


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
-- Name: entry_prs; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.entry_prs (
    entry_id bigint NOT NULL,
    "position" integer NOT NULL,
    number integer NOT NULL,
    repository text NOT NULL COLLATE pg_catalog."C"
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
-- Name: bi_changes; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_changes AS
 SELECT c.id AS change_id,
    p.name AS project,
    (c.kind)::text AS kind,
    COALESCE((c.regression_evidence = ANY (ARRAY['label'::text, 'text'::text])), false) AS is_regression,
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
    ((('https://github.com/'::text || pr.repository) || '/pull/'::text) || pr.number) AS pr_url,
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

COMMENT ON COLUMN changelog.bi_changes.kind IS 'api-change, feature, deprecation, bug, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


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

COMMENT ON COLUMN changelog.bi_change_releases.kind IS 'api-change, feature, deprecation, bug, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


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

COMMENT ON COLUMN changelog.bi_change_release_sigs.kind IS 'api-change, feature, deprecation, bug, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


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

COMMENT ON COLUMN changelog.bi_change_sigs.kind IS 'api-change, feature, deprecation, bug, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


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
-- Name: mentions; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.mentions (
    entry_id bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT type_is_known CHECK ((type = ANY (ARRAY['component'::text, 'flag'::text, 'feature-gate'::text, 'metric'::text, 'cve'::text, 'kep'::text])))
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

COMMENT ON COLUMN changelog.mentions.type IS 'component, flag, feature-gate, metric, cve or kep.';


--
-- Name: COLUMN mentions.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.mentions.name IS 'kubelet, --node-ip, SidecarContainers, CVE-2024-5321, KEP-753.';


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
   FROM (( SELECT v.project_id,
            b.cve,
            v.version,
            v.version_order,
            'block'::text AS evidence,
            NULL::bigint AS change_id
           FROM (changelog.advisory_blocks b
             JOIN changelog.versions v ON ((v.id = b.version_id)))
        UNION ALL
         SELECT a.project_id,
            a.id,
            listed.listed,
            changelog.version_order(listed.listed) AS version_order,
            'fixed-list'::text,
            NULL::bigint
           FROM changelog.advisories a,
            LATERAL unnest(a.fixed_in) listed(listed)
          WHERE (NOT (EXISTS ( SELECT
                   FROM (changelog.advisory_blocks b
                     JOIN changelog.versions v ON ((v.id = b.version_id)))
                  WHERE ((v.project_id = a.project_id) AND (b.cve = a.id) AND (v.version = listed.listed)))))
        UNION ALL
         SELECT DISTINCT e.project_id,
            m.name,
            v.version,
            v.version_order,
            'note'::text,
            e.change_id
           FROM ((changelog.mentions m
             JOIN changelog.entries e ON ((e.id = m.entry_id)))
             LEFT JOIN changelog.versions v ON ((v.id = e.version_id)))
          WHERE ((m.type = 'cve'::text) AND ((e.kind)::text <> 'known-issue'::text))) fix
     JOIN changelog.projects p ON ((p.id = fix.project_id)));


--
-- Name: VIEW cve_fixes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.cve_fixes IS 'One row for each sign that a release fixes a CVE. A Fixed Versions list may name a release that is not loaded.';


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

COMMENT ON COLUMN changelog.cve_fixes.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. note: a note names the CVE.';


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
    COALESCE(a.title, c.text) AS title
   FROM ((((changelog.cve_fixes f
     JOIN changelog.projects p ON ((p.name = f.project)))
     LEFT JOIN changelog.versions v ON (((v.project_id = p.id) AND (v.version_order = f.version_order))))
     LEFT JOIN changelog.advisories a ON (((a.project_id = p.id) AND (a.id = f.cve))))
     LEFT JOIN changelog.changes c ON ((c.id = f.change_id)))
  ORDER BY f.project, f.cve, f.version_order, (f.evidence COLLATE "C"), (c.text COLLATE "C");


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

COMMENT ON COLUMN changelog.bi_cve_releases.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. note: a note names the CVE.';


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

COMMENT ON COLUMN changelog.bi_cve_releases.title IS 'The title of its block, or else the text of the note.';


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
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['ok'::text, 'refused'::text, 'failed'::text])))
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

COMMENT ON COLUMN changelog.loads.status IS 'ok; refused, for bad input; or failed, for the database or the network.';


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

COMMENT ON COLUMN changelog.bi_loads.status IS 'ok, refused or failed.';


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
          WHERE (dependency_changes.version_id = v.id)) AS dependency_changes
   FROM ((changelog.versions v
     JOIN changelog.projects p ON ((p.id = v.project_id)))
     CROSS JOIN LATERAL ( SELECT count(*) AS changes,
            count(*) FILTER (WHERE (c.regression_evidence = ANY (ARRAY['label'::text, 'text'::text]))) AS regressions,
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

COMMENT ON COLUMN changelog.bi_releases.cves IS 'The CVEs that it fixes or names.';


--
-- Name: COLUMN bi_releases.dependency_changes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_releases.dependency_changes IS 'The Go modules that it adds, changes or removes.';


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

COMMENT ON COLUMN changelog.pr_labels.source_id IS 'The source that gave it last.';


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
    CONSTRAINT etag_goes_with_url CHECK (((etag IS NULL) = (url IS NULL))),
    CONSTRAINT kind_is_known CHECK ((kind = ANY (ARRAY['changelog'::text, 'labels'::text, 'dates'::text, 'index'::text])))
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

COMMENT ON COLUMN changelog.sources.kind IS 'changelog, labels, dates, or index: upstream''s list of changelogs.';


--
-- Name: COLUMN sources.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.name IS 'Its base name; for standard input, stdin- and the start of its hash.';


--
-- Name: COLUMN sources.release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.release IS 'The --release that it was loaded with.';


--
-- Name: COLUMN sources.held; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.held IS 'The releases of a changelog, of which a later copy must lack none; the files of an index.';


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
    ((('https://github.com/'::text || first_pr.repository) || '/pull/'::text) || first_pr.number) AS pr_url,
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
    COALESCE((c.regression_evidence = ANY (ARRAY['label'::text, 'text'::text])), false) AS is_regression,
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
          ORDER BY (unnest(l.kep_urls))) AS kep_urls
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

COMMENT ON COLUMN changelog.entry_details.kind IS 'api-change, feature, deprecation, bug, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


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
    COALESCE((c.regression_evidence = ANY (ARRAY['label'::text, 'text'::text])), false) AS is_regression,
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
          ORDER BY (unnest(entry_details.kep_urls))) AS kep_urls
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

COMMENT ON COLUMN changelog.change_details.kind IS 'api-change, feature, deprecation, bug, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';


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

COMMENT ON TABLE changelog.entry_revisions IS 'What an entry said before a run updated or removed it.';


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

COMMENT ON COLUMN changelog.release_dates.source_id IS 'The source that gave it last.';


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
	(1, 'CVE-2099-1111', 'Teapots can read each other', 'High', 7.5, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', '{v1.70.3,v1.71.2}', '{"kubelet <= v1.70.2","kubelet <= v1.71.1"}', '{"kubelet v1.70.3","kubelet v1.71.2"}', 'A teapot on a node can read the leaves of any other teapot there.');


--
-- Data for Name: advisory_blocks; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.advisory_blocks VALUES
	(5, 'CVE-2099-1111', 'Teapots can read each other', 'A teapot on a node can read the leaves of any other teapot there.', 'High', 7.5, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', '{"kubelet <= v1.70.2","kubelet <= v1.71.1"}', '{"kubelet v1.70.3","kubelet v1.71.2"}', '{v1.70.3,v1.71.2}');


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
	(11, 1, 'deprecation', NULL, NULL, false, true, 107100009000, 107100009000, '{v1.71.0}', '{900110}', '{node}', '{sample-al}', 11, 'Deprecated the kubelet''s --steep-time flag.'),
	(17, 1, 'bug', 'text', '1.70.0', false, false, 107200009000, 107200009000, '{v1.72.0}', '{900600}', '{cli}', '{sample-cy}', 20, 'Fixed a regression introduced in 1.70.0 that prints moons upside down.'),
	(10, 1, 'feature', NULL, NULL, false, false, 107100009000, 107100009000, '{v1.71.0}', '{900140}', '{release}', '{sample-cy}', 14, 'Kubernetes is now built with Go 1.41.0'),
	(18, 1, 'bug', 'heading', NULL, false, false, 107200009000, 107200009000, '{v1.72.0}', '{900630}', '{cli}', '{sample-cy}', 21, 'Escaped comets in events for CVE-2099-3333.'),
	(15, 1, 'cleanup', NULL, NULL, false, true, 107200009000, 107200009000, '{v1.72.0}', '{900620}', '{network}', '{sample-al}', 23, 'Removed the BlueRoutes feature gate.'),
	(13, 1, 'api-change', NULL, NULL, true, false, 107100009000, 107100009000, '{v1.71.0}', '{900100}', '{cluster-lifecycle}', '{sample-al}', 10, 'Kubeadm: every node now needs a kettle field.'),
	(5, 1, 'bug', 'text', '1.70', false, false, 107000029000, 107200009000, '{v1.70.2,v1.71.2,v1.72.0-alpha.1,v1.72.0}', '{900410,900412,900413}', '{network}', '{sample-al}', 18, 'Fixed a v1.70 regression where kube-proxy forgets blue routes.'),
	(8, 1, 'feature', NULL, NULL, false, false, 107100001001, 107100009000, '{v1.71.0-alpha.1,v1.71.0}', '{900120}', '{instrumentation,node}', '{sample-al}', 13, 'Added the metric kubelet_teapots_brewed_total.'),
	(6, 1, 'bug', 'text', '1.70.1', false, false, 107000039000, 107100029000, '{v1.70.3,v1.71.2}', '{900502,900503}', '{node}', '{sample-bo}', 7, 'Fixed a 1.71.0 regression where the kubelet counts teapots twice.'),
	(16, 1, 'cleanup', NULL, NULL, true, false, 107200009000, 107200009000, '{v1.72.0}', '{900610}', '{apps}', '{sample-al}', 22, 'Lanterns need a wick now.'),
	(4, 1, 'feature', NULL, NULL, false, false, 107000029000, 107000029000, '{v1.70.2}', '{900360}', '{release}', '{sample-cy}', 2, 'Kubernetes is now built with Go 1.40.10'),
	(1, 1, 'feature', NULL, NULL, false, false, 107000009000, 107000009000, '{v1.70.0}', '{900010}', '{release}', '{sample-cy}', 6, 'Kubernetes is now built with Go 1.40.9'),
	(14, 1, 'bug', 'label', NULL, false, false, 107100019000, 107200009000, '{v1.71.1,v1.72.0-alpha.1,v1.72.0}', '{900300,900301}', '{apps,network}', '{sample-al}', 19, 'Fixed a race that left lanterns unlit.'),
	(9, 1, 'api-change', NULL, NULL, false, false, 107100009000, 107100009000, '{v1.71.0}', '{900150}', '{network}', '{sample-al}', 12, 'Services gained a color field.'),
	(7, 1, 'feature', NULL, NULL, false, false, 107100001001, 107100001001, '{v1.71.0-alpha.1}', '{900130}', '{node}', '{sample-al}', 17, 'Pods can whistle when ready'),
	(2, 1, 'bug', 'heading', NULL, false, false, 107000019000, 107100009000, '{v1.70.1,v1.71.0}', '{900190,900200}', '{network}', '{sample-al}', 15, 'Stopped EndpointSlices from humming at night.'),
	(19, 1, 'bug', 'heading', NULL, false, false, 107000029000, 107000029000, '{v1.70.2}', '{900350}', '{security}', '{sample-cy}', 26, 'Bump example.org/net to address CVE-2099-2222');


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
	(6, 1, 1, 4, NULL, 16, false, false, false, 'feature', NULL, '1.40.9', '\x12d95f3c2bc43ebd2ae5861336cb6b58', '\x744c35be9ffc48364cc08beb3858f3b8', '\x927782ccf91d8d44877abd33e83cf893', 'Kubernetes is now built with Go 1.40.9', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.40.9 ([#900010](https://github.com/kubernetes/kubernetes/pull/900010), [@sample-cy](https://github.com/sample-cy)) [SIG Release]'),
	(2, 4, 1, 2, NULL, 8, false, false, false, 'feature', NULL, '1.40.10', '\x0bfdce38a7c6454cef2b0b0e65ce1498', '\x341a1a2ebb357089259bf5ea22e3ea20', '\x5bf15b8bd8dca629821aea6ffd174dca', 'Kubernetes is now built with Go 1.40.10', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.40.10 ([#900360](https://github.com/kubernetes/kubernetes/pull/900360), [@sample-cy](https://github.com/sample-cy)) [SIG Release]'),
	(3, 5, 1, 2, NULL, 12, false, false, true, 'bug', '1.70', NULL, '\x8d576b462a29452d058e24f2fa01da88', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\x52b1bc41d8eee77d9eabb4e6678d5ceb', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900413](https://github.com/kubernetes/kubernetes/pull/900413), [@sample-bo](https://github.com/sample-bo)) [SIG Network]'),
	(8, 5, 1, 5, NULL, 27, false, false, true, 'bug', '1.70', NULL, '\xa5e7215a5560827a36ed81c272bff05d', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\x3f3787f8354a8c44826e914a0c2ba69b', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900412](https://github.com/kubernetes/kubernetes/pull/900412), [@sample-bo](https://github.com/sample-bo)) [SIG Network]'),
	(24, 5, 1, 10, NULL, 8, false, false, true, 'bug', '1.70', NULL, '\x767d1b6908b505c53bd8a389206e8e0d', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\xec1d6eb39c9210d3696a21e73bd10cbb', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900410](https://github.com/kubernetes/kubernetes/pull/900410), [@sample-al](https://github.com/sample-al)) [SIG Network]'),
	(18, 5, 1, 9, NULL, 8, false, false, true, 'bug', '1.70', NULL, '\x41410b9ba16183dcf45bf450204c3c68', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\xc1fc444b82973b028a0f4372af2a3829', 'Fixed a v1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a `v1.70` regression where `kube-proxy` forgets blue routes. ([#900410](https://github.com/kubernetes/kubernetes/pull/900410), [@sample-al](https://github.com/sample-al))'),
	(1, 6, 1, 1, NULL, 8, false, false, true, 'bug', '1.70.1', NULL, '\xe788d8a89d148581bbb2d657a954bf84', '\x6baa27e0b913dbd6ef9751cd4c04de72', '\xe7c07b3d53a56134a5295a7058a169ff', 'Fixed a 1.70.1 regression where the kubelet counts teapots twice.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a 1.70.1 regression where the kubelet counts teapots twice. ([#900503](https://github.com/kubernetes/kubernetes/pull/900503), [@sample-bo](https://github.com/sample-bo)) [SIG Node]'),
	(7, 6, 1, 5, NULL, 26, false, false, true, 'bug', '1.71.0', NULL, '\xd6c14df44ff8d7ecf3455cf30e5d94ca', '\x6baa27e0b913dbd6ef9751cd4c04de72', '\x330eb29b0bb883284d9a9e7cde88dd98', 'Fixed a 1.71.0 regression where the kubelet counts teapots twice.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a 1.71.0 regression where the kubelet counts teapots twice. ([#900502](https://github.com/kubernetes/kubernetes/pull/900502), [@sample-bo](https://github.com/sample-bo)) [SIG Node]'),
	(17, 7, 1, 8, NULL, 9, false, false, false, 'feature', NULL, NULL, '\x3179863368a88d65225fc74eaf6194eb', '\x2f5a9f122b37b5d8de71e9c1698d3479', '\xf3295e0171544065e7b02422607a1cfd', 'Pods can whistle when ready', DEFAULT, 'Changes by Kind / Feature', 'Pods can whistle when ready ([#900130](https://github.com/kubernetes/kubernetes/pull/900130), [@sample-al](https://github.com/sample-al)) [SIG Node]'),
	(16, 8, 1, 8, NULL, 8, false, false, false, 'feature', NULL, NULL, '\xd7ba36c95ca6dcf12cc0076335ee78b0', '\xba669c0ea3c5699d816aeb7fb22a92dc', '\x0b59374cb49a749d40a6cf601a6d451a', 'Add the metric kubelet_teapots_brewed_total', DEFAULT, 'Changes by Kind / Feature', 'Add the metric kubelet_teapots_brewed_total ([#900120](https://github.com/kubernetes/kubernetes/pull/900120), [@sample-al](https://github.com/sample-al)) [SIG Instrumentation and Node]'),
	(13, 8, 1, 7, NULL, 23, false, false, false, 'feature', NULL, NULL, '\xab5658dab6a3eb4623cc584a55ee1dea', '\xba669c0ea3c5699d816aeb7fb22a92dc', '\x1259eff8685da4c5520bb0b1eda478fb', 'Added the metric kubelet_teapots_brewed_total.', DEFAULT, 'Changes by Kind / Feature', 'Added the metric `kubelet_teapots_brewed_total`. ([#900120](https://github.com/kubernetes/kubernetes/pull/900120), [@sample-al](https://github.com/sample-al))'),
	(12, 9, 1, 7, NULL, 19, false, false, false, 'api-change', NULL, NULL, '\x344b0dc9947a5d834d9bbf6d7981eec3', '\x432a92a00abf0a72672559bc0367ba7e', '\x2f5c3b9c1bf55c340fce8f561b848cd3', 'Services gained a color field.', DEFAULT, 'Changes by Kind / API Change', 'Services gained a `color` field. ([#900150](https://github.com/kubernetes/kubernetes/pull/900150), [@sample-al](https://github.com/sample-al)) [SIG Network]'),
	(14, 10, 1, 7, NULL, 24, false, false, false, 'feature', NULL, '1.41.0', '\x37f2adc7790d7e791fedb0ce55ea37b0', '\x0a4b5b6012fa9af95dfe2e46bceb00d9', '\x9014fa9fbb78e18c91e4d880517c3675', 'Kubernetes is now built with Go 1.41.0', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.41.0 ([#900140](https://github.com/kubernetes/kubernetes/pull/900140), [@sample-cy](https://github.com/sample-cy)) [SIG Release]'),
	(11, 11, 1, 7, NULL, 14, false, true, false, 'deprecation', NULL, NULL, '\x56768f04c06de6664350c114658dd289', '\x7e833b91a6850e2f77d3e5bee7e224f6', '\x2c1718231a2824ee71816a8d585d33e4', 'Deprecated the kubelet''s --steep-time flag.', DEFAULT, 'Changes by Kind / Deprecation', 'Deprecated the kubelet''s `--steep-time` flag. ([#900110](https://github.com/kubernetes/kubernetes/pull/900110), [@sample-al](https://github.com/sample-al)) [SIG Node]'),
	(10, 13, 1, 7, NULL, 8, true, false, false, 'api-change', NULL, NULL, '\xf7f3977bd46c2e481f5aee44fad86065', '\x91094e3fd8eb5e0316a890d4a17ba647', '\xbb3ced7afadcecd710da3ff80934a3ec', 'Kubeadm: every node now needs a kettle field.', DEFAULT, 'Urgent Upgrade Notes / (No, really, you MUST read this before you upgrade); Changes by Kind / API Change', 'Kubeadm: every node now needs a `kettle` field. ([#900100](https://github.com/kubernetes/kubernetes/pull/900100), [@sample-al](https://github.com/sample-al)) [SIG Cluster Lifecycle]'),
	(9, 14, 1, 6, NULL, 8, false, false, false, 'bug', NULL, NULL, '\x6f64c54cf90dcc18a6f57277058b3ff7', '\x95615d5ace7819280e74c603b00e3baf', '\xb8ed4e5b080e8e4cb2776c16a244b985', 'Fix a race that left lanterns unlit', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fix a race that left lanterns unlit ([#900301](https://github.com/kubernetes/kubernetes/pull/900301), [@sample-bo](https://github.com/sample-bo)) [SIG Apps and Network]'),
	(25, 14, 1, 10, NULL, 9, false, false, false, 'bug', NULL, NULL, '\xb4aa8b150edf3fb2b98371b39238de05', '\x95615d5ace7819280e74c603b00e3baf', '\x1e7364e9d89527747b8c9baf82f8d89a', 'Fix a race that left lanterns unlit', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fix a race that left lanterns unlit ([#900300](https://github.com/kubernetes/kubernetes/pull/900300), [@Sample-AL](https://github.com/Sample-AL)) [SIG Apps and Network]'),
	(19, 14, 1, 9, NULL, 9, false, false, false, 'bug', NULL, NULL, '\x54fbf54b93a29f533557b4ecf7d9618f', '\x95615d5ace7819280e74c603b00e3baf', '\x2ffe5c1c59aeb0dbb13a642b190a1963', 'Fixed a race that left lanterns unlit.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a race that left lanterns unlit. ([#900300](https://github.com/kubernetes/kubernetes/pull/900300), [@sample-al](https://github.com/sample-al))'),
	(23, 15, 1, 9, NULL, 16, false, true, false, 'cleanup', NULL, NULL, '\x5867fbdfecdec85c726f507c094b45c7', '\x1f2a4c75fd3ffd66842d3bb5397cac64', '\xffed4dec570786ebbdc02926fac00314', 'Removed the BlueRoutes feature gate.', DEFAULT, 'Changes by Kind / Other (Cleanup or Flake)', 'Removed the `BlueRoutes` feature gate. ([#900620](https://github.com/kubernetes/kubernetes/pull/900620), [@sample-al](https://github.com/sample-al)) [SIG Network]'),
	(22, 16, 1, 9, NULL, 15, false, false, false, 'cleanup', NULL, NULL, '\x6d69e2ae8e911ab015f7ceb1e83c9999', '\xb0b32716ce7eac7cf5dd745e4795451e', '\x02f045b5444f17777b88e903532da9eb', 'Lanterns need a wick now.', DEFAULT, 'Changes by Kind / Other (Cleanup or Flake)', 'Lanterns need a wick now. ([#900610](https://github.com/kubernetes/kubernetes/pull/900610), [@sample-al](https://github.com/sample-al))'),
	(20, 17, 1, 9, NULL, 10, false, false, true, 'bug', '1.70.0', NULL, '\xd5ab8137bea3b6bceb3d1c0c305ede49', '\xd63b5b9ceca72f00a6efb48c5e3c78e9', '\x7ac489961b34750570cf8bca7a02d3c6', 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a regression introduced in 1.70.0 that prints moons upside down. ([#900600](https://github.com/kubernetes/kubernetes/pull/900600), [@sample-cy](https://github.com/sample-cy)) [SIG CLI]'),
	(21, 18, 1, 9, NULL, 11, false, false, false, 'bug', NULL, NULL, '\xf773636b82fe022f456fe1fe38b7362a', '\x7fd5b260953ace30708b92c44378f73c', '\xbada95a153c24806453be9da6b0c4472', 'Escaped comets in events for CVE-2099-3333.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Escaped comets in events for CVE-2099-3333. ([#900630](https://github.com/kubernetes/kubernetes/pull/900630), [@sample-cy](https://github.com/sample-cy)) [SIG CLI]'),
	(5, 2, 1, 3, NULL, 8, false, false, false, 'bug', NULL, NULL, '\x72424a7e6bebf02dfde93b35bffb2d53', '\x1050ba828816ec3f4aac5762354f874a', '\xd76ee8a69060e5a7c639b10744b11702', 'Stop EndpointSlices from humming at night', DEFAULT, 'Changes by Kind / Bug or Regression', 'Stop EndpointSlices from humming at night ([#900200](https://github.com/kubernetes/kubernetes/pull/900200), [@sample-bo](https://github.com/sample-bo)) [SIG Network]'),
	(15, 2, 1, 7, NULL, 28, false, false, false, 'bug', NULL, NULL, '\x7ae6e5d8c9cd8421bc5fe630f42f4ba0', '\x1050ba828816ec3f4aac5762354f874a', '\xa337206d5a8a9a96b57ef9887e32ee7e', 'Stopped EndpointSlices from humming at night.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Stopped EndpointSlices from humming at night. ([#900190](https://github.com/kubernetes/kubernetes/pull/900190), [@sample-al](https://github.com/sample-al))'),
	(26, 19, 1, 2, NULL, 13, false, false, false, 'bug', NULL, NULL, '\x862d079e23d10af6d9a7d07d39240be8', '\xa4fd5262dcddf5a4761502df071e9036', '\xc4df1ad31431f29d087b91f657bca096', 'Bump example.org/net to address CVE-2099-2222', DEFAULT, 'Changes by Kind / Bug or Regression', 'Bump example.org/net to address CVE-2099-2222 ([#900350](https://github.com/kubernetes/kubernetes/pull/900350), [@sample-cy](https://github.com/sample-cy)) [SIG Security]');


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
-- Data for Name: entry_prs; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.entry_prs VALUES
	(1, 1, 900503, 'kubernetes/kubernetes'),
	(2, 1, 900360, 'kubernetes/kubernetes'),
	(3, 1, 900413, 'kubernetes/kubernetes'),
	(6, 1, 900010, 'kubernetes/kubernetes'),
	(7, 1, 900502, 'kubernetes/kubernetes'),
	(8, 1, 900412, 'kubernetes/kubernetes'),
	(9, 1, 900301, 'kubernetes/kubernetes'),
	(10, 1, 900100, 'kubernetes/kubernetes'),
	(11, 1, 900110, 'kubernetes/kubernetes'),
	(12, 1, 900150, 'kubernetes/kubernetes'),
	(13, 1, 900120, 'kubernetes/kubernetes'),
	(14, 1, 900140, 'kubernetes/kubernetes'),
	(15, 1, 900190, 'kubernetes/kubernetes'),
	(16, 1, 900120, 'kubernetes/kubernetes'),
	(17, 1, 900130, 'kubernetes/kubernetes'),
	(18, 1, 900410, 'kubernetes/kubernetes'),
	(19, 1, 900300, 'kubernetes/kubernetes'),
	(20, 1, 900600, 'kubernetes/kubernetes'),
	(21, 1, 900630, 'kubernetes/kubernetes'),
	(22, 1, 900610, 'kubernetes/kubernetes'),
	(23, 1, 900620, 'kubernetes/kubernetes'),
	(24, 1, 900410, 'kubernetes/kubernetes'),
	(25, 1, 900300, 'kubernetes/kubernetes'),
	(26, 1, 900350, 'kubernetes/kubernetes'),
	(5, 1, 900200, 'kubernetes/kubernetes');


--
-- Data for Name: entry_revisions; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.entry_revisions VALUES
	(2, 4, 'removed', 'kubernetes/kubernetes', 'v1.70.1', 900201, 'bug', 'Changes by Kind / Bug or Regression', 'A note that upstream deletes', 'A note that upstream deletes (#900201, @sample-bo)', NULL),
	(2, 5, 'updated', 'kubernetes/kubernetes', 'v1.70.1', 900200, 'bug', 'Changes by Kind / Bug or Regression', 'Stop EndpointSlices from singing', 'Stop EndpointSlices from singing ([#900200](https://github.com/kubernetes/kubernetes/pull/900200), [@sample-bo](https://github.com/sample-bo)) [SIG Network]', 'Stop EndpointSlices from humming at night');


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
-- Data for Name: load_warnings; Type: TABLE DATA; Schema: changelog; Owner: -
--



--
-- Data for Name: loads; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.loads VALUES
	(1, 'load', 'kubernetes/kubernetes', 'ok', '2026-12-25 15:46:22.438801+00', '2026-12-25 15:46:22.693707+00', 25, 0, 0, NULL, '{1,2,3,4,5}', '[1,26)'),
	(2, 'load', 'kubernetes/kubernetes', 'ok', '2026-12-25 15:46:22.721437+00', '2026-12-25 15:46:22.829967+00', 1, 1, 1, NULL, '{1,2,3,4,5}', '[26,27)');


--
-- Data for Name: mentions; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.mentions VALUES
	(1, 'component', 'kubelet'),
	(3, 'component', 'kube-proxy'),
	(7, 'component', 'kubelet'),
	(8, 'component', 'kube-proxy'),
	(10, 'component', 'kubeadm'),
	(11, 'component', 'kubelet'),
	(11, 'flag', '--steep-time'),
	(13, 'metric', 'kubelet_teapots_brewed_total'),
	(16, 'metric', 'kubelet_teapots_brewed_total'),
	(18, 'component', 'kube-proxy'),
	(21, 'cve', 'CVE-2099-3333'),
	(23, 'feature-gate', 'BlueRoutes'),
	(24, 'component', 'kube-proxy'),
	(26, 'cve', 'CVE-2099-2222');


--
-- Data for Name: pr_labels; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.pr_labels VALUES
	(900300, 'kubernetes/kubernetes', '{bug,regression}', '{lanterns}', '{apps,network}', '{}', false, 5),
	(900610, 'kubernetes/kubernetes', '{cleanup}', '{}', '{apps}', '{https://github.com/kubernetes/enhancements/issues/9001}', true, 5),
	(900999, 'kubernetes/kubernetes', '{cleanup}', '{}', '{testing}', '{}', false, 5);


--
-- Data for Name: projects; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.projects OVERRIDING SYSTEM VALUE VALUES
	(1, 'kubernetes/kubernetes');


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
	(1, 'v1.70.0', '2099-01-01', 4),
	(1, 'v1.70.1', '2099-02-01', 4),
	(1, 'v1.70.2', '2099-06-01', 4),
	(1, 'v1.70.3', '2099-07-01', 4),
	(1, 'v1.71.0', '2099-04-01', 4),
	(1, 'v1.71.1', '2099-05-01', 4),
	(1, 'v1.71.2', '2099-07-01', 4),
	(1, 'v1.72.0', '2099-08-01', 4),
	(1, 'v1.73.0', '2099-12-01', 4);


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.schema_migrations VALUES
	(2, false);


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
-- Data for Name: sources; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.sources OVERRIDING SYSTEM VALUE VALUES
	(2, 1, 'changelog', 'CHANGELOG-1.71.md', NULL, '{v1.71.2,v1.71.1,v1.71.0,v1.71.0-alpha.1}', 0, '\x6e38258584be20d613c3cd8cf8e3e6ee5ecaf4b16f362ca5a973ffe0d44bf63e', 1, NULL, NULL, 1),
	(3, 1, 'changelog', 'CHANGELOG-1.72.md', NULL, '{v1.72.0,v1.72.0-alpha.1}', 0, '\x35162e9202683b2056be97204a9fa5101332e705b0c643fa670c5ae28acd77d3', 1, NULL, NULL, 1),
	(4, 1, 'dates', 'kubernetes.json', NULL, '{}', 0, '\x6be3986f8ec4fcf2a3257f6c4680cae9ba2df816ee889a8fd735f0d747957219', 1, NULL, NULL, 1),
	(5, 1, 'labels', 'release-notes-1.72.0.json', NULL, '{}', 0, '\xbf110b353bcef84d6a53dd23d7d2e3c64206c24b7e9af17b3e0c7274d7a8682f', 1, NULL, NULL, 1),
	(1, 1, 'changelog', 'CHANGELOG-1.70.md', NULL, '{v1.70.3,v1.70.2,v1.70.1,v1.70.0}', 0, '\x3660177bdbe2d3bef3b4f5b88af2d3355bd8c06d5ec9120bc9e93842b9fe2dcd', 1, NULL, NULL, 2);


--
-- Data for Name: versions; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.versions OVERRIDING SYSTEM VALUE VALUES
	(8, 1, 'v1.71.0-alpha.1', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, 'v1.70.0', 2, 91, '\x73a1285d38364f42b75707c8626fa6af'),
	(10, 1, 'v1.72.0-alpha.1', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, NULL, NULL, 'v1.71.0', 3, 28, '\xfb0271a6f77354eeaf411db1f51be3fd'),
	(4, 1, 'v1.70.0', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, '2099-01-01', NULL, 'v1.69.0', 1, 58, '\x28e4ef3fe494788a4ce156459b02c4b9'),
	(1, 1, 'v1.70.3', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, '2099-07-01', NULL, 'v1.70.2', 1, 12, '\x66ec8f2c34551ba35f843047140ab693'),
	(7, 1, 'v1.71.0', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, '2099-04-01', NULL, 'v1.70.0', 2, 56, '\xc25b90887244f10f5ba4c59a59977e07'),
	(6, 1, 'v1.71.1', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, '2099-05-01', NULL, 'v1.71.0', 2, 46, '\xc08acf91cd20f2796e9ee57fbe16da8e'),
	(5, 1, 'v1.71.2', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, '2099-07-01', NULL, 'v1.71.1', 2, 12, '\x362b83e88bf4b646c5ad88f9e574bf7f'),
	(9, 1, 'v1.72.0', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, '2099-08-01', NULL, 'v1.71.0', 3, 10, '\x49b434863efe81b0dc9cb9710f4b3651'),
	(3, 1, 'v1.70.1', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, '2099-02-01', NULL, 'v1.70.0', 1, 48, '\xa3dc6c23c52b90e0450153ed41d5e04c'),
	(2, 1, 'v1.70.2', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT, '2099-06-01', NULL, 'v1.70.1', 1, 22, '\x2ea5d612f666149cf35398ee0833c248');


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
-- Name: projects_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.projects_id_seq', 1, true);


--
-- Name: sources_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.sources_id_seq', 6, true);


--
-- Name: versions_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.versions_id_seq', 10, true);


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
-- Name: entry_prs entry_prs_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.entry_prs
    ADD CONSTRAINT entry_prs_pkey PRIMARY KEY (entry_id, "position");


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
-- Name: sources sources_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (id);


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

CREATE INDEX changes_confirmed_regressions ON changelog.changes USING btree (project_id) WHERE (regression_evidence = ANY (ARRAY['label'::text, 'text'::text]));


--
-- Name: dependency_changes_module_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX dependency_changes_module_idx ON changelog.dependency_changes USING btree (module);


--
-- Name: entries_change_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entries_change_id_idx ON changelog.entries USING btree (change_id);


--
-- Name: entries_naming_go; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entries_naming_go ON changelog.entries USING btree (project_id) WHERE (go_version IS NOT NULL);


--
-- Name: entry_authors_author_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entry_authors_author_id_idx ON changelog.entry_authors USING btree (author_id);


--
-- Name: entry_prs_number_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entry_prs_number_idx ON changelog.entry_prs USING btree (number);


--
-- Name: mentions_entry_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX mentions_entry_id_idx ON changelog.mentions USING btree (entry_id);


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


