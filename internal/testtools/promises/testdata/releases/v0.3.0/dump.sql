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
	CONSTRAINT event_is_known CHECK ((VALUE = ANY (ARRAY['added'::text, 'alpha'::text, 'beta'::text, 'stable'::text, 'default-on'::text, 'default-off'::text, 'locked'::text, 'deprecated'::text, 'renamed'::text, 'removed'::text])));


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

CREATE DOMAIN changelog.name_type AS text COLLATE pg_catalog."C";


--
-- Name: DOMAIN name_type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON DOMAIN changelog.name_type IS 'What a name is the name of. A field or a value is one of a component''s configuration.';


--
-- Name: end_of_life_text(text, text, date); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.end_of_life_text(minor text, vendor text, day date) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN concat((upper(vendor) || ' '::text), minor, ' is past its end of life', (', which was on '::text || to_char((day)::timestamp with time zone, 'YYYY-MM-DD'::text)), '.');


--
-- Name: FUNCTION end_of_life_text(minor text, vendor text, day date); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.end_of_life_text(minor text, vendor text, day date) IS 'Internal: The words of an end of life among findings.';


--
-- Name: fleet_on(date, text[], text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.fleet_on(day date, clusters text[], only_project text) RETURNS TABLE(cluster text, project text, version text, release text, vendor text, minor text, support text, end_of_standard_support date, end_of_life date, support_url text, go_to text, next_release text, breaks text[], found_in text)
    LANGUAGE plpgsql STABLE ROWS 2000 PARALLEL SAFE
    SET jit TO 'off'
    SET enable_nestloop TO 'on'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH running AS MATERIALIZED (
        -- A minor has support dates even if the patch is not loaded.
        SELECT v.*, changelog.minor(coalesce(v.release, v.version)) AS minor, coalesce(v.vendor, '') AS supporter
        FROM changelog.cluster_versions v
        WHERE (clusters IS NULL OR v.cluster = ANY (clusters)) AND (only_project IS NULL OR v.project = only_project)
    ), minors AS MATERIALIZED (
        SELECT r.project, r.supporter, s.*
        FROM (
            SELECT DISTINCT project, vendor, supporter FROM running
            WHERE project IN (SELECT d.project FROM changelog.vendor_support_dates d)
        ) AS r, changelog.vendor_support_on(r.project, r.vendor, day) AS s
    ), with_ways_out AS MATERIALIZED (
        -- No patch mends an end of life, so the place to go is the nearest minor that gets fixes.
        SELECT m.*, CASE WHEN m.status = 'end-of-life' THEN (
            SELECT landing
            FROM changelog.judged_projects p, unnest(p.landings) AS landing, minors later
            WHERE p.project = m.project AND (later.project, later.supporter, later.minor) = (m.project, m.supporter, changelog.minor(landing))
                AND later.minor_order > m.minor_order AND later.status IN ('supported', 'maintenance', 'extended-support')
            ORDER BY later.minor_order
            LIMIT 1
        ) END AS way_out
        FROM minors m
        WHERE (m.project, m.supporter, m.minor) IN (SELECT project, supporter, minor FROM running)
    )
    SELECT
        r.cluster, r.project, r.version, r.release, r.vendor, r.minor, coalesce(m.status, 'unknown'), m.end_of_standard_support,
        m.end_of_life, m.url, coalesce(m.way_out, j.go_to), j.next_release, r.breaks, r.found_in
    FROM running r
    LEFT JOIN with_ways_out m USING (project, supporter, minor)
    LEFT JOIN changelog.judged_releases j USING (project, release);
END
$$;


--
-- Name: FUNCTION fleet_on(day date, clusters text[], only_project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.fleet_on(day date, clusters text[], only_project text) IS 'Internal: What some clusters run, or with NULL all, each with its support on a day and the release to go to.';


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: cluster_versions; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.cluster_versions (
    cluster text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL COLLATE pg_catalog."C",
    vendor text COLLATE pg_catalog."C",
    found_in text NOT NULL,
    release text COLLATE pg_catalog."C",
    breaks text[] COLLATE pg_catalog."C"
);


--
-- Name: TABLE cluster_versions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.cluster_versions IS 'Internal: One row for each version of each project that a cluster runs now.';


--
-- Name: COLUMN cluster_versions.cluster; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_versions.cluster IS 'Its name.';


--
-- Name: COLUMN cluster_versions.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_versions.project IS 'Its full name; or as the fleet file has it, if no such project is loaded.';


--
-- Name: COLUMN cluster_versions.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_versions.version IS 'As it was written.';


--
-- Name: COLUMN cluster_versions.vendor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_versions.vendor IS 'Whose support dates count; NULL for the project''s own.';


--
-- Name: COLUMN cluster_versions.found_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_versions.found_in IS 'The file and line that give it.';


--
-- Name: COLUMN cluster_versions.release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_versions.release IS 'The loaded release that it stands for, or NULL.';


--
-- Name: COLUMN cluster_versions.breaks; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_versions.breaks IS 'The names in the cluster''s files that the next minor breaks; NULL without files, or without such a minor.';


--
-- Name: judged_findings; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.judged_findings (
    project text NOT NULL COLLATE pg_catalog."C",
    release text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    ids text[] NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    status text NOT NULL,
    fixed_in text COLLATE pg_catalog."C",
    rating text,
    score numeric,
    text text,
    evidence text,
    url text
);


--
-- Name: TABLE judged_findings; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.judged_findings IS 'Internal: What release_findings gives for each of judged_releases, so that it is asked once however many clusters run it.';


--
-- Name: COLUMN judged_findings.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.project IS 'Its project.';


--
-- Name: COLUMN judged_findings.release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.release IS 'The release that has it.';


--
-- Name: COLUMN judged_findings.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.id IS 'The CVE; or the first PR of a regression''s fix, or else a hash of its note.';


--
-- Name: COLUMN judged_findings.ids; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.ids IS 'All that it is known by, in upper case.';


--
-- Name: COLUMN judged_findings.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.type IS 'As in exposure.';


--
-- Name: COLUMN judged_findings.status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.status IS 'As in exposure.';


--
-- Name: COLUMN judged_findings.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.fixed_in IS 'As in exposure.';


--
-- Name: COLUMN judged_findings.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.rating IS 'As in exposure.';


--
-- Name: COLUMN judged_findings.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.score IS 'As in exposure.';


--
-- Name: COLUMN judged_findings.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.text IS 'As in exposure.';


--
-- Name: COLUMN judged_findings.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.evidence IS 'As in exposure.';


--
-- Name: COLUMN judged_findings.url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_findings.url IS 'As in exposure.';


--
-- Name: fleet_findings(date, text[], text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.fleet_findings(day date, clusters text[], only_project text) RETURNS TABLE(cluster text, project text, version text, type text, id text, ids text[], status text, fixed_in text, rating text, score numeric, text text, evidence text, url text)
    LANGUAGE sql STABLE ROWS 2000 PARALLEL SAFE
    SET jit TO 'off'
    BEGIN ATOMIC
 SELECT v.cluster,
     v.project,
     v.version,
     f.type,
     f.id,
     f.ids,
     f.status,
     f.fixed_in,
     f.rating,
     f.score,
     f.text,
     f.evidence,
     f.url
    FROM (changelog.cluster_versions v
      JOIN changelog.judged_findings f USING (project, release))
   WHERE (((fleet_findings.clusters IS NULL) OR (v.cluster = ANY (fleet_findings.clusters))) AND ((fleet_findings.only_project IS NULL) OR (v.project = fleet_findings.only_project)))
 UNION ALL
  SELECT r.cluster,
     r.project,
     r.version,
     'end-of-life'::text,
     r.minor,
     ARRAY[r.minor, 'END-OF-LIFE'::text] AS "array",
     'no more fixes'::text,
     NULL::text,
     NULL::text,
     NULL::numeric,
     changelog.end_of_life_text(r.minor, r.vendor, r.end_of_life) AS end_of_life_text,
     'support dates'::text,
     r.support_url
    FROM changelog.fleet_on(fleet_findings.day, fleet_findings.clusters, fleet_findings.only_project) r(cluster, project, version, release, vendor, minor, support, end_of_standard_support, end_of_life, support_url, go_to, next_release, breaks, found_in)
   WHERE (r.support = 'end-of-life'::text);
END;


--
-- Name: FUNCTION fleet_findings(day date, clusters text[], only_project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.fleet_findings(day date, clusters text[], only_project text) IS 'Internal: What exposure gives on a day for each version that some clusters run, or with NULL all.';


--
-- Name: is_called(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.is_called(project text, name text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((name IS NULL) OR (name = ANY (ARRAY[project, split_part(project, '/'::text, 2)])));


--
-- Name: FUNCTION is_called(project text, name text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.is_called(project text, name text) IS 'Internal: Whether a project has this full or short name. NULL stands for any project.';


--
-- Name: cluster_acceptances; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.cluster_acceptances (
    cluster text NOT NULL COLLATE pg_catalog."C",
    id text COLLATE pg_catalog."C",
    gap text COLLATE pg_catalog."C",
    project text COLLATE pg_catalog."C",
    reason text NOT NULL,
    until date,
    CONSTRAINT is_of_a_finding_or_a_gap CHECK (((id IS NULL) <> (gap IS NULL)))
);


--
-- Name: TABLE cluster_acceptances; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.cluster_acceptances IS 'Internal: One row for each finding or gap that a fleet file accepts for a cluster.';


--
-- Name: COLUMN cluster_acceptances.cluster; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_acceptances.cluster IS 'Its name.';


--
-- Name: COLUMN cluster_acceptances.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_acceptances.id IS 'Any id of a finding, in upper case.';


--
-- Name: COLUMN cluster_acceptances.gap; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_acceptances.gap IS 'The name of a gap.';


--
-- Name: COLUMN cluster_acceptances.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_acceptances.project IS 'The full or short name of the project that it is for; NULL for any.';


--
-- Name: COLUMN cluster_acceptances.reason; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_acceptances.reason IS 'Why it is accepted.';


--
-- Name: COLUMN cluster_acceptances.until; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_acceptances.until IS 'The last day on which it is; NULL for good.';


--
-- Name: accepted_findings(date, text[]); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.accepted_findings(day date, clusters text[]) RETURNS TABLE(cluster text, project text, version text, type text, id text, reason text, until date, status text)
    LANGUAGE sql STABLE ROWS 2000 PARALLEL SAFE
    SET jit TO 'off'
    BEGIN ATOMIC
 SELECT DISTINCT ON (f.cluster, f.project, f.version, f.type, f.id) f.cluster,
     f.project,
     f.version,
     f.type,
     f.id,
         CASE
             WHEN ((a.until IS NULL) OR (accepted_findings.day <= a.until)) THEN a.reason
             ELSE NULL::text
         END AS "case",
     a.until,
     f.status
    FROM (changelog.cluster_acceptances a
      JOIN changelog.fleet_findings(accepted_findings.day, ARRAY( SELECT DISTINCT cluster_acceptances.cluster
            FROM changelog.cluster_acceptances
           WHERE ((cluster_acceptances.id IS NOT NULL) AND ((accepted_findings.clusters IS NULL) OR (cluster_acceptances.cluster = ANY (accepted_findings.clusters))))), NULL::text) f(cluster, project, version, type, id, ids, status, fixed_in, rating, score, text, evidence, url) ON (((f.cluster = a.cluster) AND (a.id = ANY (f.ids)))))
   WHERE ((EXISTS ( SELECT
            FROM changelog.cluster_acceptances)) AND changelog.is_called(f.project, a.project))
   ORDER BY f.cluster, f.project, f.version, f.type, f.id, a.until DESC, (a.reason COLLATE "C");
END;


--
-- Name: FUNCTION accepted_findings(day date, clusters text[]); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.accepted_findings(day date, clusters text[]) IS 'Internal: The findings that a fleet file accepts. The reason is NULL once the acceptance has run out.';


--
-- Name: blamed_release(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.blamed_release(introduced_in text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (('v'::text || introduced_in) || CASE WHEN (split_part(introduced_in, '.'::text, 3) = ''::text) THEN '.0'::text ELSE ''::text END);


--
-- Name: FUNCTION blamed_release(introduced_in text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.blamed_release(introduced_in text) IS 'Internal: The release that a blamed version means: v1.28.0 for 1.28, and v1.26.7 for 1.26.7.';


--
-- Name: changes_among(text, text, text, bigint[]); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_among(project text, from_release text, to_release text, change_ids bigint[]) RETURNS TABLE(change_id bigint, version text, version_order bigint, prerelease_only boolean)
    LANGUAGE plpgsql STABLE ROWS 100 PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
DECLARE
    start record := changelog.loaded_release(project, from_release);
    target record := changelog.loaded_release(project, changelog.resolve_release(project, to_release, 'to'));
BEGIN
    RETURN QUERY
    WITH releases AS MATERIALIZED (
        SELECT
            v.id AS version_id, v.version, v.version_order, v.is_prerelease, v.minor = start.minor AS in_its_minor, is_contained,
            changelog.is_older_minors_patch(start.version_order, v.version_order) AS is_older_patch,
            CASE WHEN NOT is_contained AND changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date)
                -- A linear release also contains the late patches of a minor that the upgrade has left behind. Those come last.
                THEN row_number() OVER (ORDER BY v.version_order < start.version_order, v.is_prerelease, v.version_order)
            END AS place_on_the_way
        FROM changelog.versions v,
            LATERAL (SELECT changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date)) AS seen (is_contained)
        WHERE v.project_id = start.project_id
    ), changes AS (
        SELECT
            change_id, min(place_on_the_way) AS place_on_the_way,
            bool_or(is_contained) AS is_had, bool_or(is_contained AND NOT is_older_patch) AS is_surely_had
        FROM changelog.entries JOIN releases USING (version_id)
        WHERE change_id = ANY (coalesce(change_ids, ARRAY(
            SELECT change_id FROM changelog.entries WHERE version_id = ANY (ARRAY(SELECT version_id FROM releases WHERE place_on_the_way IS NOT NULL))
        )))
        GROUP BY change_id
    )
    SELECT change_id, version, version_order, is_prerelease AND (SELECT changelog.repeats_prereleases(project))
    FROM changes JOIN releases USING (place_on_the_way)
    WHERE NOT CASE WHEN in_its_minor THEN is_surely_had ELSE is_had END;
END
$$;


--
-- Name: FUNCTION changes_among(project text, from_release text, to_release text, change_ids bigint[]); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_among(project text, from_release text, to_release text, change_ids bigint[]) IS 'Internal: The rows of changes_between for some changes, or with NULL for all.';


--
-- Name: changes_between(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_between(project text, from_release text, to_release text) RETURNS TABLE(change_id bigint, version text, version_order bigint, prerelease_only boolean)
    LANGUAGE sql STABLE ROWS 100 PARALLEL SAFE
    SET jit TO 'off'
    BEGIN ATOMIC
 SELECT changes_among.change_id,
     changes_among.version,
     changes_among.version_order,
     changes_among.prerelease_only
    FROM changelog.changes_among(changes_between.project, changes_between.from_release, changes_between.to_release, NULL::bigint[]) changes_among(change_id, version, version_order, prerelease_only);
END;


--
-- Name: FUNCTION changes_between(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_between(project text, from_release text, to_release text) IS 'The changes that to_release contains and from_release does not, each with the first final release on the way that lists it, or else the first pre-release. A bare minor is read as by resolve_release.';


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
    developed_in text COLLATE pg_catalog."C",
    shipped_in text COLLATE pg_catalog."C",
    shipped_on date,
    keps integer[] DEFAULT '{}'::integer[] NOT NULL,
    owning_sig text COLLATE pg_catalog."C",
    label_kinds text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    areas text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    kep_urls text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    is_security boolean DEFAULT false NOT NULL,
    CONSTRAINT action_evidence_is_known CHECK ((action_evidence = ANY (ARRAY['heading'::text, 'breaking'::text, 'warning-sign'::text, 'major-release'::text, 'guide'::text, 'text'::text, 'before-upgrade'::text, 'label'::text]))),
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

COMMENT ON COLUMN changelog.changes.action_evidence IS 'The surest rule by which one of its notes requires action, or NULL. See entry_details.';


--
-- Name: COLUMN changes.developed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.developed_in IS 'As in change_details.';


--
-- Name: COLUMN changes.shipped_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.shipped_in IS 'As in change_details.';


--
-- Name: COLUMN changes.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.shipped_on IS 'As in change_details.';


--
-- Name: COLUMN changes.keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.keps IS 'As in change_details.';


--
-- Name: COLUMN changes.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.owning_sig IS 'As in change_details.';


--
-- Name: COLUMN changes.label_kinds; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.label_kinds IS 'As in change_details.';


--
-- Name: COLUMN changes.areas; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.areas IS 'As in change_details.';


--
-- Name: COLUMN changes.kep_urls; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.kep_urls IS 'As in change_details.';


--
-- Name: COLUMN changes.is_security; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.changes.is_security IS 'As in change_details.';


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
    traits text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT action_evidence_is_known CHECK ((action_evidence = ANY (ARRAY['heading'::text, 'breaking'::text, 'warning-sign'::text, 'major-release'::text, 'guide'::text, 'text'::text, 'before-upgrade'::text]))),
    CONSTRAINT belongs_to_a_release_or_a_source CHECK (((version_id IS NOT NULL) OR (source_id IS NOT NULL))),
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

COMMENT ON COLUMN changelog.entries.source_id IS 'The source, for a note with no release and for one of an upgrade guide. A release knows its own.';


--
-- Name: COLUMN entries.line_offset; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.line_offset IS 'Lines below its release''s heading, so that a new release above it changes nothing here. With a source_id, its line.';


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

COMMENT ON COLUMN changelog.entries.action_evidence IS 'The rule by which it requires action, or NULL. See entry_details.';


--
-- Name: COLUMN entries.traits; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entries.traits IS 'What its wording shows it to be, beyond its kind, such as changes-default.';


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
-- Name: projects; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.projects (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    rules_version integer DEFAULT 0 NOT NULL,
    modules text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    history text DEFAULT 'linear'::text NOT NULL,
    history_is_chosen boolean DEFAULT false NOT NULL,
    published_sources text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    programs text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    programs_with_commands text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    carrier_flags text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    reference_files jsonb DEFAULT '[]'::jsonb NOT NULL,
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
-- Name: COLUMN projects.published_sources; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.published_sources IS 'The kinds of source that are known to be published for it, loaded or not.';


--
-- Name: COLUMN projects.programs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.programs IS 'Its programs, if it is known to make several.';


--
-- Name: COLUMN projects.programs_with_commands; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.programs_with_commands IS 'Those whose flags belong to their commands.';


--
-- Name: COLUMN projects.carrier_flags; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.carrier_flags IS 'Its flags that take other names as values, such as --feature-gates.';


--
-- Name: COLUMN projects.reference_files; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.projects.reference_files IS 'The files that are published for each of its minors, and the names that each speaks of.';


--
-- Name: changes_called(text, bigint, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_called(project text, pr bigint, words text) RETURNS TABLE(change_id bigint, change bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT c.id,
     row_number() OVER (ORDER BY c.last_order DESC NULLS LAST, c.prs, (c.text COLLATE "C"), c.id) AS row_number
    FROM changelog.changes c
   WHERE ((c.project_id = ( SELECT projects.id
            FROM changelog.projects
           WHERE (projects.name = changes_called.project))) AND (c.id IN ( SELECT e.change_id
            FROM (changelog.entry_prs
              JOIN changelog.entries e ON ((e.id = entry_prs.entry_id)))
           WHERE (entry_prs.number = changes_called.pr)
         UNION
          SELECT e.change_id
            FROM changelog.entries e
           WHERE ((changes_called.pr IS NULL) AND (e.project_id = ( SELECT projects.id
                    FROM changelog.projects
                   WHERE (projects.name = changes_called.project))) AND ((e.text = changes_called.words) OR ((length(changes_called.words) >= 100) AND starts_with(e.text, changes_called.words)))))));
END;


--
-- Name: FUNCTION changes_called(project text, pr bigint, words text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_called(project text, pr bigint, words text) IS 'Internal: The changes that credit a PR, or with NULL for that, those with a note of these words. change numbers them.';


--
-- Name: releases_seen_from(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.releases_seen_from(project text, release text) RETURNS TABLE(version_id integer, version text, version_order bigint, is_prerelease boolean, is_later boolean, in_its_minor boolean, is_contained boolean, is_older_patch boolean)
    LANGUAGE plpgsql STABLE ROWS 500 PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    mine record := changelog.loaded_release(project, release);
BEGIN
    RETURN QUERY
    SELECT
        v.id, v.version, v.version_order, v.is_prerelease, v.version_order > mine.version_order, v.minor = mine.minor,
        changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date),
        changelog.is_older_minors_patch(mine.version_order, v.version_order)
    FROM changelog.versions v
    WHERE v.project_id = mine.project_id;
END
$$;


--
-- Name: FUNCTION releases_seen_from(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.releases_seen_from(project text, release text) IS 'Internal: Each loaded release of a project, and how it stands to one of them. is_older_patch is as by is_older_minors_patch.';


--
-- Name: changes_in(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE(change_id bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    SET jit TO 'off'
    BEGIN ATOMIC
 SELECT e.change_id
    FROM (changelog.releases_seen_from(changes_in.project, changes_in.release) releases_seen_from(version_id, version, version_order, is_prerelease, is_later, in_its_minor, is_contained, is_older_patch)
      JOIN changelog.entries e USING (version_id))
   GROUP BY e.change_id
  HAVING (bool_or((releases_seen_from.is_contained AND (NOT releases_seen_from.is_older_patch))) OR (bool_or(releases_seen_from.is_contained) AND (NOT bool_or(releases_seen_from.in_its_minor))));
END;


--
-- Name: FUNCTION changes_in(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.changes_in(project text, release text) IS 'The changes that a release contains.';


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
            FROM "substring"(lower((changes_saying.words COLLATE "C")), '^kep[- #]*0*([0-9]{1,9})$'::text) number(number)
           WHERE (number.number IS NOT NULL)
         ), about_kep AS (
          SELECT c.entry_id
            FROM (kep
              JOIN changelog.changes c ON (((c.keps <> '{}'::integer[]) AND ((kep.number)::integer = ANY (c.keps)))))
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

COMMENT ON FUNCTION changelog.changes_saying(project text, words text) IS 'Internal: The changes that a search finds, each with its wording that matched best. match is exact for the string in any letter case, kep for a link or label to the KEP that was asked for, or words for all the words in some form.';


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
-- Name: loaded_release(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.loaded_release(project text, release text) RETURNS TABLE(project_id integer, history text, version text, minor text, version_order bigint, latest_date date)
    LANGUAGE plpgsql STABLE ROWS 1 PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN QUERY
    SELECT p.id, p.history, v.version, v.minor, v.version_order, v.latest_date
    FROM changelog.projects p JOIN changelog.versions v ON v.project_id = p.id
    WHERE p.name = project AND v.version = release;
    IF NOT FOUND THEN
        RETURN QUERY SELECT * FROM changelog.loaded_release(project, changelog.resolve_release(project, release, 'from'));
    END IF;
END
$$;


--
-- Name: FUNCTION loaded_release(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.loaded_release(project text, release text) IS 'Internal: One row with what contains needs to know of the release that a name stands for, as resolve_release reads it. One that is not loaded is an error.';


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
-- Name: open_cves(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.open_cves(project text, release text) RETURNS TABLE(cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
    LANGUAGE plpgsql STABLE ROWS 20 PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
DECLARE
    mine record := changelog.loaded_release(project, release);
    my_major text := split_part(mine.version, '.', 1);
    my_key bytea := changelog.semver_key(mine.version);
BEGIN
    RETURN QUERY
    WITH suspects AS MATERIALIZED (
        -- Most CVEs are long fixed, and need no judging.
        SELECT cve FROM changelog.stored_cve_fixes WHERE project_id = mine.project_id AND version_order > mine.version_order
        UNION
        SELECT cve FROM changelog.advisory_ranges WHERE project_id = mine.project_id AND evidence = 'record' AND my_key < until_key
    ), fixes AS MATERIALIZED (
        -- Every fix of each, and whether my release has it.
        SELECT
            f.*,
            f.minor = mine.minor AS in_my_minor,
            f.version_order > mine.version_order AS is_later,
            changelog.is_older_minors_patch(mine.version_order, f.version_order) AS in_older_patch,
            changelog.contains(mine.history, mine.version_order, mine.latest_date, f.version_order, f.earliest_date) AS have
        FROM changelog.stored_cve_fixes f
        WHERE f.project_id = mine.project_id AND f.cve IN (TABLE suspects)
    ), ranges AS MATERIALIZED (
        SELECT
            r.*,
            r.from_key <= my_key AND my_key < r.until_key AS covers,
            r.from_key > my_key AS starts_later,
            changelog.minor(r.introduced) = mine.minor AS starts_in_my_minor,
            -- A project past 1.0 may keep its module at v0, and such a record says nothing of its later releases.
            my_major IN (split_part(r.introduced, '.', 1), split_part(coalesce(r.fixed, r.last_affected), '.', 1)) AS names_my_major
        FROM changelog.advisory_ranges r
        WHERE r.project_id = mine.project_id AND r.cve IN (TABLE suspects)
    ), recorded AS MATERIALIZED (
        -- The CVEs whose records speak of my major, and so can rule my release out.
        SELECT r.cve, bool_and(r.starts_later) AS came_later, max(r.fixed_order) AS last_fix
        FROM ranges r
        WHERE r.evidence = 'record'
        GROUP BY r.cve
        HAVING bool_or(r.names_my_major)
    ), fully_listed AS (
        -- A block may list only the supported minors. One that goes back to a minor which got no fix lists them all.
        SELECT r.cve
        FROM ranges r
        WHERE r.evidence = 'block'
        GROUP BY r.cve
        HAVING (r.cve, changelog.minor((array_agg(r.introduced ORDER BY r.from_key))[1])) NOT IN (SELECT f.cve, f.minor FROM fixes f WHERE f.minor IS NOT NULL)
    ), in_range AS MATERIALIZED (
        SELECT r.*
        FROM ranges r
        WHERE r.covers AND (r.evidence = 'record' OR (
            -- "<= v1.28.0" is not meant to take in the patch of 1.27 that fixes it, nor ">= v1.8.0" the minors after the last fix.
            NOT EXISTS (SELECT FROM fixes f WHERE f.cve = r.cve AND f.evidence IN ('block', 'fixed-list') AND f.have)
            AND EXISTS (SELECT FROM fixes f WHERE f.cve = r.cve AND f.is_later)
        ))
    ), lacked AS (
        -- The fixes in later releases' changelogs that mine does not have.
        SELECT f.*
        FROM fixes f
        WHERE f.is_later AND f.evidence <> 'record' AND NOT EXISTS (
            SELECT FROM fixes had
            WHERE had.have AND had.cve = f.cve AND had.evidence <> 'record' AND (
                had.change_id = f.change_id AND NOT (had.in_older_patch AND f.in_my_minor)
                OR had.evidence <> 'note' AND (had.in_my_minor OR NOT f.in_my_minor)
                -- A note may be about a partial fix, so it does not hide a different change that
                -- names the CVE. But what a patch release has, a later minor's note only rewords.
                OR NOT f.in_my_minor AND had.version !~ '^v[0-9]+[.][0-9]+[.]0'
            )
        )
    ), needed AS MATERIALIZED (
        -- Those of them that no range rules out.
        SELECT f.*
        FROM lacked f
        LEFT JOIN recorded USING (cve)
        WHERE CASE
            WHEN f.in_my_minor THEN NOT EXISTS (SELECT FROM ranges r WHERE r.cve = f.cve AND r.starts_in_my_minor AND r.starts_later)
            WHEN recorded.cve IS NULL THEN f.cve NOT IN (TABLE fully_listed)
            -- A record has the last word, but for a further fix after a whole minor has shipped with the record's.
            ELSE NOT recorded.came_later AND EXISTS (
                SELECT FROM changelog.changes c
                JOIN changelog.versions v USING (project_id)
                WHERE c.id = f.change_id AND NOT v.is_patch AND NOT v.is_prerelease
                    AND v.version_order >= recorded.last_fix AND v.version_order < c.first_order AND v.minor <> f.minor
            )
        END
    ), needed_bumps AS MATERIALIZED (
        SELECT e.change_id, split_part(bump, '@', 1) AS module, split_part(bump, '@', 2) AS version
        FROM changelog.entries e, unnest(e.bumped_modules) AS bump
        WHERE e.change_id = ANY (ARRAY(SELECT change_id FROM needed WHERE NOT in_my_minor))
    ), my_bumps AS MATERIALIZED (
        -- The highest version of each of those modules: of equal keys, an object keeps the last.
        SELECT jsonb_object_agg(split_part(bump, '@', 1), split_part(bump, '@', 2) ORDER BY changelog.semver_key(split_part(bump, '@', 2)) NULLS FIRST)
        FROM changelog.entries e, unnest(e.bumped_modules) AS bump
        WHERE e.project_id = mine.project_id AND e.bumped_modules <> '{}' AND split_part(bump, '@', 1) IN (SELECT module FROM needed_bumps) AND (
            SELECT changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date)
            FROM changelog.versions v WHERE v.id = e.version_id
        )
    ), already_bumped AS (
        -- The needed changes that bump modules, all of which my release has at that version or a higher one.
        SELECT change_id
        FROM needed_bumps
        GROUP BY change_id
        HAVING bool_and((changelog.semver_key((TABLE my_bumps) ->> module) >= changelog.semver_key(version)) IS TRUE)
    ), probably_fixed AS (
        -- Each minor bumps a module in its own words, and mine may have cited another id. But a
        -- note may do more than its bump, so these stay on the list.
        SELECT cve FROM needed GROUP BY cve HAVING bool_and(evidence = 'note' AND change_id IN (TABLE already_bumped))
    ), candidates AS (
        -- The later releases that some source calls a fix.
        SELECT cve, version, minor, version_order, version_key, change_id FROM needed
        UNION
        SELECT cve, version, minor, version_order, version_key, change_id FROM fixes WHERE is_later AND cve IN (SELECT cve FROM in_range)
        UNION
        -- A range that ends at a commit, a pre-release or its last affected version names no release to go to: take the next.
        SELECT r.cve, next.version, next.minor, next.version_order, changelog.semver_key(next.version), NULL
        FROM in_range r, LATERAL (
            SELECT * FROM changelog.versions v
            WHERE v.project_id = mine.project_id AND v.version_order > mine.version_order AND NOT v.is_prerelease
                AND changelog.semver_key(v.version) >= r.until_key
                -- A list of affected versions is a range for each.
                AND NOT EXISTS (
                    SELECT FROM ranges other
                    WHERE other.cve = r.cve AND other.evidence = 'record' AND other.starts_later
                        AND other.from_key <= changelog.semver_key(v.version) AND changelog.semver_key(v.version) < other.until_key
                )
            ORDER BY v.version_order
            LIMIT 1
        ) AS next
        WHERE r.evidence = 'record' AND (r.fixed_order IS NULL OR r.fixed LIKE '%-%') AND coalesce(r.fixed, r.last_affected) IS NOT NULL
    ), next_fixes AS (
        -- The nearest of them: in my minor if there is one, and a final release before a pre-release.
        SELECT DISTINCT ON (c.cve) c.cve, c.version, c.minor = mine.minor AS in_my_minor, c.change_id
        FROM candidates c
        -- Where sources differ, go to the release that all of them call fixed.
        WHERE NOT EXISTS (SELECT FROM ranges r WHERE r.cve = c.cve AND r.evidence = 'record' AND r.from_key <= c.version_key AND c.version_key < r.until_key)
        ORDER BY c.cve, c.minor <> mine.minor, c.version LIKE '%-%', c.version_order, c.change_id IS NULL,
            -- A note with a PR says more of its CVE than the release's introduction does.
            (SELECT nullif(prs, '{}') FROM changelog.changes WHERE id = c.change_id), (SELECT text FROM changelog.changes WHERE id = c.change_id) COLLATE "C"
    ), open AS (
        SELECT
            cve, string_agg(DISTINCT evidence, ', ' ORDER BY evidence) AS evidence,
            string_agg(DISTINCT affected, '; ' ORDER BY affected) AS affected,
            bool_and(evidence = 'note') AS only_notes
        FROM (
            -- Of "<= v1.28.11" and "<= v1.29.6", the first says it all.
            (SELECT DISTINCT ON (cve, evidence) cve, evidence, affected FROM in_range ORDER BY cve, evidence, until_key, position)
            UNION ALL
            SELECT cve, CASE evidence WHEN 'note' THEN 'note' ELSE 'block' END, NULL FROM needed
        ) AS signs
        GROUP BY cve
    )
    SELECT
        o.cve,
        CASE
            -- No range covers my release, which already has some fix for it.
            WHEN o.only_notes AND o.cve IN (SELECT cve FROM fixes WHERE NOT is_later) AND EXISTS (
                SELECT FROM fixes f
                WHERE f.cve = o.cve AND NOT f.is_later
                    AND CASE WHEN f.evidence = 'record' THEN f.cve IN (SELECT cve FROM recorded) ELSE f.have AND NOT n.in_my_minor END
            ) THEN 'named again later'
            WHEN n.in_my_minor THEN 'fixed in a later patch'
            WHEN n.version IS NULL THEN 'no fix yet'
            WHEN o.only_notes AND o.cve IN (TABLE probably_fixed) THEN 'probably fixed'
            ELSE 'no fix in this minor'
        END,
        n.version, o.evidence, coalesce(o.affected, nullif(array_to_string(a.affected, '; '), '')), a.rating, a.score,
        -- A backport may bundle two fixes, so the words are those of the release to go to.
        coalesce(a.title, (
            SELECT e.text FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id
            WHERE e.change_id = n.change_id AND v.version = n.version
            ORDER BY e.line_offset
            LIMIT 1
        )),
        coalesce(a.url, CASE
            WHEN o.cve LIKE 'CVE-%' THEN 'https://www.cve.org/CVERecord?id=' || o.cve
            WHEN o.cve LIKE 'GHSA-%' THEN 'https://github.com/advisories/' || o.cve
        END),
        n.change_id
    FROM open o
    LEFT JOIN next_fixes n USING (cve)
    LEFT JOIN changelog.advisories a ON a.project_id = mine.project_id AND a.id = o.cve;
END
$$;


--
-- Name: FUNCTION open_cves(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.open_cves(project text, release text) IS 'The CVEs that any source says a release has, each with the next release that fixes it. The status is "fixed in a later patch", "no fix in this minor", "no fix yet", "named again later" for one that it has a fix for and a later note takes up again, or "probably fixed" for one that a later minor fixes by bumping a module which it has bumped as far.';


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
-- Name: advisory_doubts; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.advisory_doubts (
    project_id integer NOT NULL,
    cve text NOT NULL COLLATE pg_catalog."C",
    ids text[] NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL COLLATE pg_catalog."C",
    fixed_by date
);


--
-- Name: TABLE advisory_doubts; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.advisory_doubts IS 'Internal: the advisories whose records do not say which releases of the project they affect.';


--
-- Name: COLUMN advisory_doubts.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_doubts.project_id IS 'The project.';


--
-- Name: COLUMN advisory_doubts.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_doubts.cve IS 'CVE-2024-5321, or the id of a record that has none.';


--
-- Name: COLUMN advisory_doubts.ids; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_doubts.ids IS 'That, and its other ids.';


--
-- Name: COLUMN advisory_doubts.reason; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_doubts.reason IS 'What the record gives in place of releases.';


--
-- Name: COLUMN advisory_doubts.fixed_by; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.advisory_doubts.fixed_by IS 'A minor that started after this day has the fix. NULL if there is no fix, or no telling when it came.';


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

COMMENT ON TABLE changelog.stored_cve_fixes IS 'Internal: The rows of the view cve_fixes, which each load stores so that open_cves need not work them out.';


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
    source_id integer,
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

COMMENT ON COLUMN changelog.versions.source_id IS 'The source that gave it last. NULL if only upgrade guides name it.';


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
-- Name: unjudged_advisories(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.unjudged_advisories(project text, release text) RETURNS TABLE(cve text, ids text[], score numeric, reason text)
    LANGUAGE sql STABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 WITH mine AS MATERIALIZED (
          SELECT r.project_id,
             r.history,
             r.version,
             r.minor,
             r.version_order,
             r.latest_date,
             split_part(r.version, '.'::text, 1) AS major,
             ( SELECT COALESCE(min(v.released_on) FILTER (WHERE (NOT v.is_patch)), (min(v.released_on) - 365)) AS "coalesce"
                    FROM changelog.versions v
                   WHERE ((v.project_id = r.project_id) AND (v.minor = r.minor))) AS minor_started_on
            FROM changelog.loaded_release(unjudged_advisories.project, unjudged_advisories.release) r(project_id, history, version, minor, version_order, latest_date)
         )
  SELECT d.cve,
     COALESCE((a.id || a.aliases), d.ids) AS "coalesce",
     a.score,
     d.reason
    FROM ((mine
      JOIN changelog.advisory_doubts d USING (project_id))
      LEFT JOIN changelog.advisories a ON (((a.project_id = d.project_id) AND (a.id = d.cve))))
   WHERE (((mine.minor_started_on > d.fixed_by) IS NOT TRUE) AND (NOT (EXISTS ( SELECT
            FROM changelog.advisory_ranges r
           WHERE (((r.project_id = d.project_id) AND (r.cve = d.cve)) AND (r.evidence = 'record'::text) AND (mine.major = split_part(COALESCE(r.fixed, r.last_affected, r.introduced), '.'::text, 1)))))) AND (NOT (EXISTS ( SELECT
            FROM changelog.stored_cve_fixes f
           WHERE (((f.project_id = d.project_id) AND (f.cve = d.cve)) AND (f.evidence <> 'record'::text) AND (f.minor = mine.minor))))));
END;


--
-- Name: FUNCTION unjudged_advisories(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.unjudged_advisories(project text, release text) IS 'Internal: The advisories that a release may have, whose ranges cannot be judged for it.';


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


--
-- Name: release_dates; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.release_dates (
    project_id integer NOT NULL,
    version text NOT NULL COLLATE pg_catalog."C",
    released_on date NOT NULL,
    source_id integer NOT NULL,
    is_fallback boolean DEFAULT false NOT NULL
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
-- Name: COLUMN release_dates.is_fallback; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.release_dates.is_fallback IS 'It is the day on which GitHub published the release, which counts only if its heading has no date.';


--
-- Name: bi_cve_releases; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_cve_releases AS
 SELECT DISTINCT ON (p.name, f.cve, f.version_order) p.name AS project,
    f.cve,
    f.version,
    f.minor,
    f.version_order,
    changelog.version_order(f.minor) AS minor_order,
    v.released_on,
    f.evidence,
    a.rating,
    a.score,
    COALESCE(a.title, e.text) AS title,
    first_value(shipped.day) OVER (PARTITION BY p.name, f.cve ORDER BY (shipped.day IS NULL), (f.evidence = 'note'::text), shipped.day) AS shipped_on
   FROM (((((((changelog.stored_cve_fixes f
     JOIN changelog.projects p ON ((p.id = f.project_id)))
     LEFT JOIN changelog.versions v ON (((v.project_id = p.id) AND (v.version_order = f.version_order))))
     LEFT JOIN changelog.versions final ON (((final.project_id = p.id) AND (final.version = split_part(f.version, '-'::text, 1)))))
     LEFT JOIN changelog.release_dates d ON (((d.project_id = p.id) AND (d.version = split_part(f.version, '-'::text, 1)))))
     CROSS JOIN LATERAL ( SELECT COALESCE(final.released_on, d.released_on) AS day) shipped)
     LEFT JOIN changelog.advisories a ON (((a.project_id = p.id) AND (a.id = f.cve))))
     LEFT JOIN changelog.entries e ON (((e.change_id = f.change_id) AND (NOT (e.version_id IS DISTINCT FROM v.id)))))
  ORDER BY p.name, f.cve, f.version_order, (f.evidence = 'note'::text), (f.evidence COLLATE "C"), ( SELECT (count(*) = 0)
           FROM changelog.entry_prs
          WHERE (entry_prs.entry_id = e.id)), (e.text COLLATE "C");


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

COMMENT ON COLUMN changelog.bi_cve_releases.cve IS 'CVE-2024-5321; or another id, such as a GHSA, if it has no CVE.';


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

COMMENT ON COLUMN changelog.bi_cve_releases.released_on IS 'The date of this release; NULL if it is not loaded, and for most pre-releases. To date a CVE, use shipped_on.';


--
-- Name: COLUMN bi_cve_releases.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';


--
-- Name: COLUMN bi_cve_releases.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.rating IS 'Low, Medium, High or Critical. NULL for most CVEs, which no source rates, so a filter on it drops them.';


--
-- Name: COLUMN bi_cve_releases.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.score IS 'The CVSS score; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_releases.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.title IS 'The title of its block or record, or else the text of the note.';


--
-- Name: COLUMN bi_cve_releases.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_releases.shipped_on IS 'The day of the first final release of any minor to fix the CVE, loaded or not; the same on all its rows. NULL if none has a date.';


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
    bi_cve_releases.title,
    bi_cve_releases.shipped_on
   FROM changelog.bi_cve_releases
  ORDER BY bi_cve_releases.project, bi_cve_releases.cve, bi_cve_releases.minor, (bi_cve_releases.evidence = 'note'::text), (bi_cve_releases.version ~~ '%-%'::text), bi_cve_releases.version_order;


--
-- Name: VIEW bi_cve_first_fixes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_cve_first_fixes IS 'One row for each CVE and minor that fixes it, as the question cves lists them. Across minors, count distinct cve. Without the project''s advisories, it has only the CVEs and GHSAs that notes name.';


--
-- Name: COLUMN bi_cve_first_fixes.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_cve_first_fixes.cve; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.cve IS 'CVE-2024-5321; or another id, such as a GHSA, if it has no CVE.';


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

COMMENT ON COLUMN changelog.bi_cve_first_fixes.fixed_in IS 'The first release of this minor that fixes it. An advisory counts before a note, and a final release before a pre-release. It is a pre-release where the .0 omits the note; for patches only, join bi_releases and keep is_patch.';


--
-- Name: COLUMN bi_cve_first_fixes.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_cve_first_fixes.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.released_on IS 'The date of this release; NULL if it is not loaded, and for most pre-releases. To date a CVE, use shipped_on.';


--
-- Name: COLUMN bi_cve_first_fixes.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.evidence IS 'What says that this release fixes it: block, fixed-list, record or note.';


--
-- Name: COLUMN bi_cve_first_fixes.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.rating IS 'Low, Medium, High or Critical. NULL for most CVEs, which no source rates, so a filter on it drops them.';


--
-- Name: COLUMN bi_cve_first_fixes.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.score IS 'The CVSS score; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_first_fixes.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.title IS 'The title of its block or record, or else the text of the note.';


--
-- Name: COLUMN bi_cve_first_fixes.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_first_fixes.shipped_on IS 'The day of the first final release of any minor to fix the CVE, loaded or not; the same on all its rows. NULL if none has a date.';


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
          SELECT f.cve,
             f.minor,
             f.fixed_in,
             f.version_order,
             f.rating,
             f.score,
             f.title
            FROM changelog.bi_cve_first_fixes f
           WHERE (f.project = cves_by_minor.project)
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
         ), unjudged AS MATERIALIZED (
          SELECT m.minor,
             u.cve
            FROM minors m,
             LATERAL changelog.unjudged_advisories(cves_by_minor.project, m.newest) u(cve, ids, score, reason)
           WHERE (EXISTS ( SELECT
                    FROM (changelog.advisory_doubts d
                      JOIN changelog.projects p ON ((p.id = d.project_id)))
                   WHERE (p.name = cves_by_minor.project)))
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
             f.fixed_in AS version,
                 CASE
                     WHEN (unfixed.cve IS NOT NULL) THEN 'no fix'::text
                     WHEN (f.fixed_in IS NOT NULL) THEN 'fixed'::text
                     WHEN (c.first_fix < m.minor_order) THEN 'inherited'::text
                     WHEN (unjudged.cve IS NOT NULL) THEN 'unknown'::text
                     ELSE 'not affected'::text
                 END AS status
            FROM ((((cves c
              CROSS JOIN minors m)
              LEFT JOIN fixes f USING (cve, minor))
              LEFT JOIN unfixed USING (cve, minor))
              LEFT JOIN unjudged USING (cve, minor))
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

COMMENT ON FUNCTION changelog.cves_by_minor(project text, only_minor text) IS 'Internal: The rows of bi_cve_minors for one project, or for one minor of it.';


--
-- Name: mentions; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.mentions (
    entry_id bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    is_inferred boolean DEFAULT false NOT NULL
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

COMMENT ON COLUMN changelog.mentions.type IS 'component, cve, kep, or a row of name_types.';


--
-- Name: COLUMN mentions.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.mentions.name IS 'kubelet, --node-ip, SidecarContainers, CVE-2024-5321, KEP-753.';


--
-- Name: COLUMN mentions.is_inferred; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.mentions.is_inferred IS 'The note has the name, and only another note or a list shows its type.';


--
-- Name: usual_id(integer, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.usual_id(of_project integer, ghsa text) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN COALESCE((SELECT min(a.id) AS min FROM changelog.advisories a WHERE ((a.project_id = usual_id.of_project) AND (usual_id.ghsa = ANY ((a.records || a.aliases))))), (SELECT min(pairs.cve) AS min FROM (SELECT min(m.name) AS cve FROM ((changelog.mentions named JOIN changelog.entries e ON ((e.id = named.entry_id))) JOIN changelog.mentions m ON (((m.entry_id = e.id) AND (m.type = 'cve'::text)))) WHERE ((named.type = 'cve'::text) AND (named.name = (usual_id.ghsa COLLATE "C")) AND (e.project_id = usual_id.of_project) AND (e.cited_cves = '{}'::text[])) GROUP BY e.id HAVING ((count(*) = 2) AND (min(m.name) ~~ 'CVE-%'::text))) pairs), ghsa);


--
-- Name: FUNCTION usual_id(of_project integer, ghsa text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.usual_id(of_project integer, ghsa text) IS 'Internal: The id that a GHSA goes by: that of the advisory which has it, else the CVE of a note that names just those two, else its own.';


--
-- Name: cves_called(text, text[]); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.cves_called(project text, ids text[]) RETURNS TABLE(id text, cve text, is_known boolean)
    LANGUAGE sql STABLE STRICT ROWS 2 PARALLEL SAFE
    BEGIN ATOMIC
 WITH spelled AS (
          SELECT p.id AS project_id,
             typed.typed,
                 CASE
                     WHEN (typed.typed ~ '^[0-9]'::text) THEN ('CVE-'::text || typed.typed)
                     WHEN (typed.typed ~~* 'ghsa-%'::text) THEN changelog.usual_id(p.id, ('GHSA'::text || lower(substr(typed.typed, 5))))
                     ELSE upper((typed.typed COLLATE "C"))
                 END AS cve
            FROM changelog.projects p,
             unnest(cves_called.ids) typed(typed)
           WHERE (p.name = cves_called.project)
         )
  SELECT DISTINCT s.typed,
     COALESCE(known.cve, s.cve) AS "coalesce",
     (known.cve IS NOT NULL)
    FROM (spelled s
      LEFT JOIN LATERAL ( SELECT a.id AS cve,
             unnest((a.id || a.aliases)) AS name
            FROM changelog.advisories a
           WHERE (a.project_id = s.project_id)
         UNION ALL
          SELECT f.cve,
             f.cve
            FROM changelog.stored_cve_fixes f
           WHERE (f.project_id = s.project_id)) known ON (((upper(known.name) = upper((s.typed COLLATE "C"))) OR (upper(known.name) = upper(s.cve)))));
END;


--
-- Name: FUNCTION cves_called(project text, ids text[]); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.cves_called(project text, ids text[]) IS 'Internal: The CVEs that each of some ids stands for. An id that no advisory or fix has is given in its usual spelling.';


--
-- Name: cves_closed(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.cves_closed(project text, from_release text, to_release text) RETURNS TABLE(cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
    LANGUAGE sql STABLE ROWS 20 PARALLEL SAFE
    SET jit TO 'off'
    BEGIN ATOMIC
 WITH start AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date
            FROM changelog.loaded_release(cves_closed.project, cves_closed.from_release) loaded_release(project_id, history, version, minor, version_order, latest_date)
         ), way AS MATERIALIZED (
          SELECT releases_seen_from.version_id,
             releases_seen_from.version,
             releases_seen_from.version_order,
             releases_seen_from.is_prerelease,
             releases_seen_from.is_later,
             releases_seen_from.in_its_minor,
             releases_seen_from.is_contained,
             releases_seen_from.is_older_patch
            FROM changelog.releases_seen_from(cves_closed.project, cves_closed.to_release) releases_seen_from(version_id, version, version_order, is_prerelease, is_later, in_its_minor, is_contained, is_older_patch)
           WHERE (releases_seen_from.is_contained AND (releases_seen_from.version_order > ( SELECT start.version_order
                    FROM start)))
         ), still_open AS MATERIALIZED (
          SELECT ARRAY( SELECT open_cves.cve
                    FROM changelog.open_cves(cves_closed.project, cves_closed.to_release) open_cves(cve, status, fixed_in, evidence, affected, rating, score, title, url, change_id)) AS cves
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
           ORDER BY way.is_prerelease, way.version_order
          LIMIT 1), o.fixed_in) AS "coalesce",
     o.evidence,
     o.affected,
     o.rating,
     o.score,
     o.title,
     o.url,
     o.change_id
    FROM (changelog.open_cves(cves_closed.project, cves_closed.from_release) o(cve, status, fixed_in, evidence, affected, rating, score, title, url, change_id)
      LEFT JOIN arrivals USING (cve))
   WHERE ((EXISTS ( SELECT still_open.cves
            FROM still_open)) AND (o.status <> 'probably fixed'::text) AND (NOT (o.cve IN ( SELECT unnest(still_open.cves) AS unnest
            FROM still_open))));
END;


--
-- Name: FUNCTION cves_closed(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.cves_closed(project text, from_release text, to_release text) IS 'The open_cves of from_release that to_release does not have, but for those that are probably fixed already. fixed_in is the first release on the way with the fix. A bare minor is its .0 at both ends; for its newest release, give resolve_release(project, minor, ''to'').';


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

COMMENT ON FUNCTION changelog.default_history(project text) IS 'Internal: The history of a project that was given none: branches for Kubernetes and where a .0 says that it lists all since the .0 before, and otherwise linear.';


--
-- Name: event_order(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.event_order(event text) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN array_position('{added,alpha,beta,stable,default-on,default-off,locked,deprecated,renamed,removed}'::text[], event);


--
-- Name: FUNCTION event_order(event text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.event_order(event text) IS 'Internal: Sorts events as they come in a name''s life, which also puts the gravest last.';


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
    SELECT * INTO release_found FROM changelog.find_release(project, release, side);
    IF release_found.found_by IS NOT NULL THEN
        RETURN release_found.version;
    END IF;
    IF NOT EXISTS (SELECT FROM changelog.projects p WHERE p.name = project) THEN
        RAISE no_data_found USING MESSAGE = format('project %L is not loaded', project), HINT = 'Give its full name, as in changelog.projects.';
    END IF;
    RAISE no_data_found USING MESSAGE = format('release %L of %s is not loaded', release, project), HINT = 'changelog.bi_releases lists those that are.';
END
$$;


--
-- Name: FUNCTION resolve_release(project text, release text, side text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.resolve_release(project text, release text, side text) IS 'The loaded release that a name stands for, as on the command line, or else an error. A bare minor is its .0 where side is ''from'', and its newest release where side is ''to''.';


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
    detail text,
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

COMMENT ON COLUMN changelog.name_events.type IS 'A row of name_types.';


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

COMMENT ON COLUMN changelog.name_events.evidence IS 'note; pre-release note, if no final release says so and it may have been reverted; or the name of a list.';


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
-- Name: COLUMN name_events.detail; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_events.detail IS 'For a fact of the built-in list, what confirms it.';


--
-- Name: events_until(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.events_until(project text, from_release text, to_release text) RETURNS TABLE(event_id bigint, is_new boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH start AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date
            FROM changelog.loaded_release(events_until.project, events_until.from_release) loaded_release(project_id, history, version, minor, version_order, latest_date)
         ), finish AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date
            FROM changelog.loaded_release(events_until.project, changelog.resolve_release(events_until.project, events_until.to_release, 'to'::text)) loaded_release(project_id, history, version, minor, version_order, latest_date)
         )
  SELECT n.id,
         CASE
             WHEN changelog.contains(start.history, start.version_order, start.latest_date, n.version_order, v.earliest_date) THEN false
             ELSE (NOT (EXISTS ( SELECT
                FROM changelog.entries twin
               WHERE ((twin.change_id = ( SELECT entries.change_id
                        FROM changelog.entries
                       WHERE (entries.id = n.entry_id))) AND (twin.version_id = ANY (ARRAY( SELECT releases_seen_from.version_id
                        FROM changelog.releases_seen_from(events_until.project, events_until.from_release) releases_seen_from(version_id, version, version_order, is_prerelease, is_later, in_its_minor, is_contained, is_older_patch)
                       WHERE releases_seen_from.is_contained)))))))
         END AS "case"
    FROM start,
     finish,
     (changelog.name_events n
      LEFT JOIN changelog.versions v ON (((v.project_id = ( SELECT start_1.project_id
            FROM start start_1)) AND (v.version_order = n.version_order))))
   WHERE ((n.project_id = ( SELECT start_1.project_id
            FROM start start_1)) AND changelog.contains(finish.history, finish.version_order, finish.latest_date, n.first_order, v.earliest_date));
END;


--
-- Name: FUNCTION events_until(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.events_until(project text, from_release text, to_release text) IS 'Internal: The events that to_release contains. One is new if from_release contains neither it nor the change that it comes from.';


--
-- Name: exposure_gaps(text, text[], text, text[], boolean, numeric, date); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.exposure_gaps(project text, releases text[], vendor text, types text[], patchable boolean, min_score numeric, day date) RETURNS TABLE(release text, gap text, message text, ids text[])
    LANGUAGE plpgsql STABLE ROWS 3 PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    ours int := (SELECT id FROM changelog.projects WHERE name = project);
    for_cves boolean := types IS NULL OR 'cve' = ANY (types);
    for_regressions boolean := types IS NULL OR 'regression' = ANY (types);
    for_fixes boolean := for_cves OR for_regressions;
    -- A minor that gets no more patches has nothing to patch, and must not pass for that.
    for_support boolean := types IS NULL OR 'end-of-life' = ANY (types) OR patchable;
BEGIN
    RETURN QUERY
    SELECT version, g.gap, g.message, NULL::text[]
    FROM changelog.source_gaps(project, ARRAY[
        CASE WHEN for_fixes THEN 'changelog' END, CASE WHEN for_cves THEN 'advisories' END,
        CASE WHEN for_regressions THEN 'labels' END, CASE WHEN for_support THEN 'support' END
    ]) AS g, unnest(releases) AS version;

    IF for_regressions THEN
        RETURN QUERY
        SELECT version, 'labels', lacking, NULL::text[]
        FROM unnest(releases) AS version, changelog.label_gap(project, version, NULL) AS lacking
        WHERE lacking IS NOT NULL;
    END IF;

    IF for_support THEN
        RETURN QUERY
        SELECT version, 'support', format(
            'No support dates%s are loaded for %s, so it may get no more fixes. Load them with --support; if none are published, write your own, or accept this gap.',
            ' of ' || upper(vendor), s.minor
        ), NULL::text[]
        FROM unnest(releases) AS version JOIN changelog.vendor_support_on(project, vendor, day) AS s ON s.minor = changelog.minor(version)
        -- Upstream supports its newest minor, whatever the dates. One with only pre-releases has not yet taken over.
        WHERE s.status = 'unknown' AND (vendor IS NOT NULL OR s.minor_order < (
            SELECT max(minor_order) FROM changelog.stored_minors WHERE project_id = ours AND newest_release NOT LIKE '%-%'
        ));
    END IF;

    IF for_fixes THEN
        RETURN QUERY SELECT version, p.*, NULL::text[] FROM unnest(releases) AS version, changelog.patch_gaps(project, version) AS p;
    END IF;

    IF for_fixes AND NOT patchable THEN
        RETURN QUERY
        SELECT version, 'newer-release', newest_release || ' is out, but its minor is not loaded, so what only newer minors fix is missing. Load its notes.', NULL::text[]
        FROM (SELECT * FROM changelog.stored_minors WHERE project_id = ours AND newest_loaded IS NULL ORDER BY minor_order DESC NULLS LAST LIMIT 1) AS unloaded
        JOIN unnest(releases) AS version ON changelog.version_order(changelog.minor(version)) < unloaded.minor_order;
    END IF;

    IF for_cves AND EXISTS (SELECT FROM changelog.advisory_doubts WHERE project_id = ours) THEN
        RETURN QUERY
        SELECT version, 'ranges', a.cve || ': ' || a.reason, a.ids
        FROM unnest(releases) AS version, changelog.unjudged_advisories(project, version) AS a
        WHERE (a.score < min_score) IS NOT TRUE
        ORDER BY (a.cve || ': ') COLLATE "C";
    END IF;
END
$$;


--
-- Name: FUNCTION exposure_gaps(project text, releases text[], vendor text, types text[], patchable boolean, min_score numeric, day date); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.exposure_gaps(project text, releases text[], vendor text, types text[], patchable boolean, min_score numeric, day date) IS 'Internal: The gaps of the question exposure for some releases. The gap ranges has a row for each advisory, with its ids.';


--
-- Name: find_release(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.find_release(project text, release text, side text) RETURNS TABLE(version text, found_by text)
    LANGUAGE plpgsql STABLE ROWS 1 PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $_$
#variable_conflict use_column
DECLARE
    ours int := (SELECT id FROM changelog.projects WHERE name = project);
    spelled text;
BEGIN
    RETURN QUERY SELECT version, 'name' FROM changelog.versions WHERE project_id = ours AND version = release;
    IF FOUND THEN
        RETURN;
    END IF;

    -- "1.28.X" is v1.28.
    spelled := 'v' || regexp_replace(ltrim(lower(btrim(release) COLLATE "C"), 'v'), '[.]x$', '');
    IF spelled ~ '^v[0-9]+[.][0-9]+$' THEN
        RETURN QUERY
        SELECT version, CASE WHEN starts_with(version, spelled || '.') THEN 'minor' ELSE 'alias' END AS found_by
        FROM changelog.versions
        WHERE project_id = ours AND CASE side
            WHEN 'to' THEN starts_with(version, spelled || '.') OR starts_with(alias, spelled || '.')
            ELSE spelled || '.0' IN (version, alias)
        END
        ORDER BY starts_with(version, spelled || '.') DESC, version_order DESC
        LIMIT 1;
        IF NOT FOUND THEN
            RETURN QUERY SELECT spelled || CASE side WHEN 'to' THEN '' ELSE '.0' END, NULL;
        END IF;
        RETURN;
    END IF;

    -- "v1.29.0-rc1" is v1.29.0-rc.1.
    spelled := regexp_replace(spelled, '^(v[0-9.]+-(?:alpha|beta|rc))([0-9]+)(?=$|[-+])', E'\\1.\\2');
    RETURN QUERY
    WITH prerelease_tags AS (
        SELECT unnest('{alpha,beta,rc,pre,preview,next,dev,canary,nightly,snapshot}'::text[]) AS tag
        UNION
        SELECT substring(version FROM '^[^-+]*-([a-z]+)') FROM changelog.versions WHERE project_id = ours
    ), readings AS (
        -- v1.30.4-gke.7+fips is itself, v1.30.4-gke.7 with a suffix, or v1.30.4 with a longer one.
        SELECT left(spelled, n) AS name, suffix
        FROM generate_series(1, least(length(spelled), 200)) AS n, substr(spelled, n + 1) AS suffix
        WHERE left(suffix, 1) IN ('', '-', '+')
            -- A pre-release that is not loaded must not pass for its final release.
            AND NOT EXISTS (SELECT FROM prerelease_tags WHERE tag = substring(suffix FROM '^-([a-z]+)'))
    )
    SELECT
        coalesce(v.version, (SELECT name FROM readings ORDER BY length(suffix) DESC LIMIT 1), spelled),
        CASE WHEN v.version IS NULL THEN NULL WHEN r.suffix <> '' THEN 'upstream' WHEN v.version = r.name THEN 'name' ELSE 'alias' END
    FROM (SELECT) AS one_row
    LEFT JOIN (readings r JOIN changelog.versions v ON v.project_id = ours AND r.name IN (v.version, v.alias)) ON true
    ORDER BY length(r.suffix), v.version <> r.name, v.version_order DESC
    LIMIT 1;
END
$_$;


--
-- Name: FUNCTION find_release(project text, release text, side text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.find_release(project text, release text, side text) IS 'Internal: One row with the release that a typed name stands for; side is as in resolve_release. found_by is name, minor, alias, or upstream where a vendor''s suffix was left off. It is NULL for a release that is not loaded.';


--
-- Name: fleet_files; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.fleet_files (
    id integer NOT NULL,
    location text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: TABLE fleet_files; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.fleet_files IS 'Internal: One row for each fleet file. The source_ids of a run of the command fleet refer to it.';


--
-- Name: COLUMN fleet_files.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_files.id IS 'Its id.';


--
-- Name: COLUMN fleet_files.location; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_files.location IS 'Where it was last read.';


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
    is_superseded boolean DEFAULT false NOT NULL,
    changes_updated integer DEFAULT 0 NOT NULL,
    CONSTRAINT command_is_known CHECK ((command = ANY (ARRAY['load'::text, 'forget'::text, 'fleet'::text]))),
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

COMMENT ON COLUMN changelog.loads.command IS 'load, forget, or fleet for the load of a fleet file, whose project is fleet too.';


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
-- Name: COLUMN loads.is_superseded; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.is_superseded IS 'A later load checked all the sources that this one did.';


--
-- Name: COLUMN loads.changes_updated; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.loads.changes_updated IS 'Changes that were there before, and whose row in change_details the run altered, as a new label or rule may.';


--
-- Name: fleet_file_checks(); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.fleet_file_checks() RETURNS TABLE(file_id integer, location text, last_good_check_at timestamp with time zone, trouble text)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT f.id,
     f.location,
     checked.finished_at,
     ( SELECT loads.message
            FROM changelog.loads
           WHERE ((loads.project = 'fleet'::text) AND (loads.command = 'fleet'::text) AND (loads.status <> 'ok'::text) AND (loads.id >= checked.id))
           ORDER BY loads.id DESC
          LIMIT 1) AS message
    FROM (changelog.fleet_files f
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
             loads.added_entry_ids,
             loads.is_superseded,
             loads.changes_updated
            FROM changelog.loads
           WHERE ((loads.project = 'fleet'::text) AND (f.id = ANY (loads.source_ids)))
           ORDER BY loads.id DESC
          LIMIT 1) checked);
END;


--
-- Name: FUNCTION fleet_file_checks(); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.fleet_file_checks() IS 'Internal: As source_checks, for the files of the fleet.';


--
-- Name: fleet_gaps(date, text[], text, text[], boolean, numeric, boolean); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.fleet_gaps(day date, clusters text[], only_project text, types text[], patchable boolean, min_score numeric, with_breaks boolean) RETURNS TABLE(cluster text, project text, version text, gap text, message text, is_accepted boolean)
    LANGUAGE plpgsql STABLE ROWS 2000 PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH running AS MATERIALIZED (
        SELECT v.*, coalesce(v.vendor, '') AS supporter
        FROM changelog.cluster_versions v
        WHERE (clusters IS NULL OR v.cluster = ANY (clusters)) AND (only_project IS NULL OR v.project = only_project)
    ), of_releases AS MATERIALIZED (
        SELECT r.project, r.supporter, g.*
        FROM (SELECT project, vendor, supporter, array_agg(DISTINCT release) AS releases FROM running WHERE release IS NOT NULL GROUP BY 1, 2, 3) AS r,
            changelog.exposure_gaps(r.project, r.releases, r.vendor, types, patchable, min_score, day) AS g
    ), of_names AS MATERIALIZED (
        SELECT p.name AS project, g.*
        FROM changelog.projects p, changelog.source_gaps(p.name, '{apis,feature-gates,reference}') AS g
        WHERE with_breaks AND p.published_sources <> '{}' AND p.name IN (SELECT project FROM running WHERE breaks IS NOT NULL)
    ), of_files AS MATERIALIZED (
        SELECT file_id, CASE
            WHEN trouble IS NOT NULL
            THEN format('A load of the fleet failed, so %s may be out of date. Mend it, and load that file again: %s', location, trouble)
            WHEN last_good_check_at < now() - interval '7 days'
            THEN format('%s was last loaded on %s, so it may be out of date. Load it again.', location, to_char(last_good_check_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
        END AS message
        FROM changelog.fleet_file_checks()
    ), of_clusters AS MATERIALIZED (
        -- These could hide a project, so they are not those of the projects that were found.
        SELECT c.name AS cluster, g.*
        FROM changelog.clusters c JOIN of_files f USING (file_id), LATERAL (VALUES
            ('stale', f.message),
            ('stale', (
                SELECT string_agg(p.name, ', ' ORDER BY p.name) || ' came after the fleet, whose files were not searched for it. Load the fleet again.'
                FROM changelog.projects p
                WHERE c.searched_projects IS NOT NULL AND p.name <> ALL (c.searched_projects)
            )),
            ('unread-files', 'Not read in full, so versions and names may be missing: ' || c.unread_files[1]
                || CASE WHEN cardinality(c.unread_files) > 1 THEN format(', and %s more', cardinality(c.unread_files) - 1) ELSE '' END || '. Mend or render them.')
        ) AS g (gap, message)
        WHERE g.message IS NOT NULL AND (clusters IS NULL OR c.name = ANY (clusters))
    ), found AS (
        SELECT r.cluster, r.project, r.version, g.gap, g.message, g.ids FROM running r JOIN of_releases g USING (project, supporter, release)
        UNION ALL
        SELECT r.cluster, r.project, r.version, g.gap, g.message, NULL FROM running r JOIN of_names g USING (project) WHERE r.breaks IS NOT NULL
        UNION ALL
        SELECT r.cluster, r.project, r.version, 'not-loaded', CASE
            WHEN r.version !~ '^[vV]?[0-9]' THEN 'Its version is not known. Give it under runs.'
            WHEN r.project IN (SELECT p.name FROM changelog.projects p)
            THEN format('%s is no loaded release, so nothing is known of it. Load its notes.', r.version)
            ELSE 'It is not loaded, so nothing is known of it. Load it; or if two projects have that name, write OWNER/NAME.'
        END, NULL
        FROM running r
        WHERE r.release IS NULL
        UNION ALL
        SELECT g.cluster, NULL, NULL, g.gap, g.message, NULL FROM of_clusters g
        UNION ALL
        SELECT NULL, NULL, NULL, 'not-loaded', 'No fleet is loaded. Load one with --fleet.', NULL WHERE NOT EXISTS (SELECT FROM changelog.clusters)
    )
    -- Most clusters accept nothing, and are spared the look-up.
    SELECT f.cluster, f.project, f.version, f.gap, f.message, (f.cluster IN (SELECT cluster FROM changelog.cluster_acceptances)) IS TRUE AND EXISTS (
        SELECT FROM changelog.cluster_acceptances a
        WHERE a.cluster = f.cluster AND changelog.is_called(f.project, a.project) AND (a.until IS NULL OR day <= a.until)
            AND (a.gap = f.gap OR a.id IN (SELECT upper(id) FROM unnest(f.ids) AS id))
    )
    FROM found f;
END
$$;


--
-- Name: FUNCTION fleet_gaps(day date, clusters text[], only_project text, types text[], patchable boolean, min_score numeric, with_breaks boolean); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.fleet_gaps(day date, clusters text[], only_project text, types text[], patchable boolean, min_score numeric, with_breaks boolean) IS 'Internal: The gaps of exposure for each version that some clusters run, and with a NULL project those of a cluster as a whole.';


--
-- Name: fleet_gap_summary(date, text[], text, text[], boolean, numeric, boolean); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.fleet_gap_summary(day date, clusters text[], only_project text, types text[], patchable boolean, min_score numeric, with_breaks boolean) RETURNS TABLE(message text, gap text, is_accepted boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT concat((shared.project || ' in '::text), array_to_string(shared.names[:3], ', '::text), ((' and '::text || NULLIF(GREATEST((cardinality(shared.names) - 3), 0), 0)) || ' more'::text),
         CASE
             WHEN (shared.names IS NOT NULL) THEN ': '::text
             ELSE NULL::text
         END, shared.message) AS concat,
     shared.gap,
     shared.is_accepted
    FROM ( SELECT g.project,
             g.gap,
             g.message,
             g.is_accepted,
             array_agg(DISTINCT (g.cluster COLLATE "C")) FILTER (WHERE (g.cluster IS NOT NULL)) AS names
            FROM changelog.fleet_gaps(fleet_gap_summary.day, fleet_gap_summary.clusters, fleet_gap_summary.only_project, fleet_gap_summary.types, fleet_gap_summary.patchable, fleet_gap_summary.min_score, fleet_gap_summary.with_breaks) g(cluster, project, version, gap, message, is_accepted)
           GROUP BY g.project, g.gap, g.message, g.is_accepted) shared
   ORDER BY shared.is_accepted, (shared.project COLLATE "C") NULLS FIRST, (shared.gap COLLATE "C"), (shared.message COLLATE "C");
END;


--
-- Name: FUNCTION fleet_gap_summary(day date, clusters text[], only_project text, types text[], patchable boolean, min_score numeric, with_breaks boolean); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.fleet_gap_summary(day date, clusters text[], only_project text, types text[], patchable boolean, min_score numeric, with_breaks boolean) IS 'Internal: The rows of fleet_gaps, each said once with the clusters that it is true of.';


--
-- Name: vendor_notice(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.vendor_notice(vendor text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (upper(vendor) || ' may have patched a CVE in its own build. See its security bulletins.'::text);


--
-- Name: FUNCTION vendor_notice(vendor text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.vendor_notice(vendor text) IS 'Internal: The notice that goes with the CVEs of a vendor''s release, or NULL without a vendor.';


--
-- Name: clusters; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.clusters (
    name text NOT NULL COLLATE pg_catalog."C",
    file_id integer NOT NULL,
    digest text NOT NULL,
    searched_projects text[] COLLATE pg_catalog."C",
    unread_files text[] NOT NULL,
    lookalikes text[]
);


--
-- Name: TABLE clusters; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.clusters IS 'Internal: One row for each cluster of the fleet.';


--
-- Name: COLUMN clusters.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.clusters.name IS 'As the fleet file has it.';


--
-- Name: COLUMN clusters.file_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.clusters.file_id IS 'The file that lists it.';


--
-- Name: COLUMN clusters.digest; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.clusters.digest IS 'A hash of all that is stored of it.';


--
-- Name: COLUMN clusters.searched_projects; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.clusters.searched_projects IS 'The projects whose images its files were searched for; NULL if it has no files.';


--
-- Name: COLUMN clusters.unread_files; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.clusters.unread_files IS 'Each of its files that was not read in full, with the reason.';


--
-- Name: COLUMN clusters.lookalikes; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.clusters.lookalikes IS 'Each place where an image was passed over that resembles a loaded project, which the cluster is not known to run.';


--
-- Name: fleet_notices(date, text[], text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.fleet_notices(day date, clusters text[], only_project text) RETURNS SETOF text
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH asked AS (
          SELECT c.name,
             c.file_id,
             c.digest,
             c.searched_projects,
             c.unread_files,
             c.lookalikes
            FROM changelog.clusters c
           WHERE ((fleet_notices.clusters IS NULL) OR (c.name = ANY (fleet_notices.clusters)))
         ), matched AS MATERIALIZED (
          SELECT DISTINCT f.cluster,
             f.project,
             unnest(f.ids) AS id
            FROM changelog.fleet_findings(fleet_notices.day, ARRAY( SELECT DISTINCT a.cluster
                    FROM changelog.cluster_acceptances a
                   WHERE (a.id IS NOT NULL)), NULL::text) f(cluster, project, version, type, id, ids, status, fixed_in, rating, score, text, evidence, url)
         )
  SELECT notices.sentence
    FROM ( SELECT changelog.vendor_notice(v.vendor) AS vendor_notice
            FROM (changelog.cluster_versions v
              JOIN asked c ON ((c.name = v.cluster)))
           WHERE ((v.vendor IS NOT NULL) AND changelog.is_called(v.project, fleet_notices.only_project))
         UNION
          SELECT format('An image at %s. If %s runs that project, give its version under runs.'::text, lookalike.lookalike, c.name) AS format
            FROM asked c,
             LATERAL unnest(c.lookalikes) lookalike(lookalike)
         UNION
          SELECT format('%s is accepted for %s, and matches no finding there: it is cleared, mistyped, or of what cannot be judged.'::text, a.id, (min(a.cluster) ||
                 CASE
                     WHEN (count(*) > 1) THEN ' and others'::text
                     ELSE ''::text
                 END)) AS format
            FROM (changelog.cluster_acceptances a
              JOIN asked c ON ((c.name = a.cluster)))
           WHERE ((a.id IS NOT NULL) AND (NOT (EXISTS ( SELECT
                    FROM matched m
                   WHERE (((m.cluster = a.cluster) AND (m.id = a.id)) AND changelog.is_called(m.project, a.project))))))
           GROUP BY a.id) notices(sentence)
   ORDER BY (notices.sentence COLLATE "C");
END;


--
-- Name: FUNCTION fleet_notices(day date, clusters text[], only_project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.fleet_notices(day date, clusters text[], only_project text) IS 'Internal: The notices of fleet and findings: vendors, images that were passed over, and acceptances that match nothing.';


--
-- Name: has_old_checks(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.has_old_checks(project text) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (EXISTS (SELECT FROM changelog.loads l WHERE ((l.project = has_old_checks.project) AND (l.source_ids <> '{}'::integer[]) AND (NOT l.is_superseded) AND (l.finished_at < (now() - '7 days'::interval)))));


--
-- Name: FUNCTION has_old_checks(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.has_old_checks(project text) IS 'Internal: A quick test before source_checks. If it is false, no source of the project had its last good check over a week ago.';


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
    others integer DEFAULT 0 NOT NULL,
    left_out jsonb DEFAULT '{}'::jsonb NOT NULL,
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
-- Name: COLUMN sources.others; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.others IS 'How many of its records are about other projects.';


--
-- Name: COLUMN sources.left_out; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.sources.left_out IS 'The tag of each newer release that its tag prefix leaves out, by version.';


--
-- Name: has_open_failures(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.has_open_failures(project text) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (EXISTS (SELECT FROM (changelog.load_failures f JOIN changelog.loads failed ON ((failed.id = f.load_id))) WHERE ((failed.project = has_open_failures.project) AND (NOT (EXISTS (SELECT FROM (changelog.loads later JOIN changelog.sources s ON ((s.id = ANY (later.source_ids)))) WHERE ((later.project = failed.project) AND (later.id > failed.id) AND (later.source_ids <> '{}'::integer[]) AND (NOT later.is_superseded) AND ((s.kind = f.kind) AND (s.name = f.source)))))))));


--
-- Name: FUNCTION has_open_failures(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.has_open_failures(project text) IS 'Internal: A quick test before source_checks. If it is false, no source of the project is in trouble.';


--
-- Name: kind_listed_by(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.kind_listed_by(kind text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE kind WHEN 'index'::text THEN 'changelog'::text WHEN 'labels-index'::text THEN 'labels'::text WHEN 'reference-index'::text THEN 'reference'::text ELSE kind END;


--
-- Name: FUNCTION kind_listed_by(kind text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.kind_listed_by(kind text) IS 'Internal: The kind of source whose files an index of upstream lists. Any other kind stands for itself.';


--
-- Name: holds_records(text, integer, integer); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.holds_records(kind text, records integer, others integer) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (changelog.kind_listed_by(kind) <> kind) THEN false WHEN (kind = 'changelog'::text) THEN true WHEN (kind = 'advisories'::text) THEN ((records + others) > 0) ELSE (records > 0) END;


--
-- Name: FUNCTION holds_records(kind text, records integer, others integer); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.holds_records(kind text, records integer, others integer) IS 'Internal: Whether a source with these counts has anything to answer from.';


--
-- Name: is_backport(text, boolean, text, text[]); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.is_backport(history text, is_patch boolean, minor text, versions text[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (is_patch AND ((history = 'branches'::text) OR (minor <> changelog.minor((versions)[cardinality(versions)]))));


--
-- Name: FUNCTION is_backport(history text, is_patch boolean, minor text, versions text[]); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.is_backport(history text, is_patch boolean, minor text, versions text[]) IS 'Internal: Whether a release of this minor has a change by backport, given all the releases that list the change, in order.';


--
-- Name: is_older_minors_patch(bigint, bigint); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.is_older_minors_patch(release_order bigint, listed_order bigint) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((listed_order < release_order) AND (NOT changelog.contains(release_order, listed_order)));


--
-- Name: FUNCTION is_older_minors_patch(release_order bigint, listed_order bigint); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.is_older_minors_patch(release_order bigint, listed_order bigint) IS 'Internal: Whether a listing is in a patch of a minor before the release''s. That is no proof that the release has a change which a later patch of its own minor lists.';


--
-- Name: is_wanted(text, text, numeric, boolean, text[], numeric); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.is_wanted(type text, status text, score numeric, patchable boolean, types text[], min_score numeric) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((NOT patchable) OR (status = 'fixed in a later patch'::text) OR (type = 'end-of-life'::text)) AND ((types IS NULL) OR (type = ANY (types))) AND ((score < min_score) IS NOT TRUE));


--
-- Name: FUNCTION is_wanted(type text, status text, score numeric, patchable boolean, types text[], min_score numeric); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.is_wanted(type text, status text, score numeric, patchable boolean, types text[], min_score numeric) IS 'Internal: Whether a finding passes --patchable, --type and --min-score.';


--
-- Name: judged_releases; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.judged_releases (
    project text NOT NULL COLLATE pg_catalog."C",
    release text NOT NULL COLLATE pg_catalog."C",
    go_to text COLLATE pg_catalog."C",
    next_release text COLLATE pg_catalog."C"
);


--
-- Name: TABLE judged_releases; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.judged_releases IS 'Internal: One row for each release that some cluster runs.';


--
-- Name: COLUMN judged_releases.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_releases.project IS 'Its project.';


--
-- Name: COLUMN judged_releases.release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_releases.release IS 'Its name.';


--
-- Name: COLUMN judged_releases.go_to; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_releases.go_to IS 'The release to go to, whatever its support; NULL if none is known to close a CVE.';


--
-- Name: COLUMN judged_releases.next_release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_releases.next_release IS 'The newest release of the next minor.';


--
-- Name: judged_counts(); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.judged_counts() RETURNS TABLE(project text, release text, cves bigint, patchable_cves bigint, max_score numeric, regressions bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT judged_releases.project,
     judged_releases.release,
     count(*) FILTER (WHERE (f.type = 'cve'::text)) AS count,
     count(*) FILTER (WHERE ((f.type = 'cve'::text) AND (f.status = 'fixed in a later patch'::text))) AS count,
     max(f.score) AS max,
     count(*) FILTER (WHERE (f.type = 'regression'::text)) AS count
    FROM (changelog.judged_releases
      LEFT JOIN changelog.judged_findings f USING (project, release))
   GROUP BY judged_releases.project, judged_releases.release;
END;


--
-- Name: FUNCTION judged_counts(); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.judged_counts() IS 'Internal: How many findings each release of the fleet has.';


--
-- Name: kep_number(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.kep_number(url text) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (COALESCE("substring"((url COLLATE "C"), '(?:/enhancements/issues?/|(?:kep|features)\.k8s\.io/)([1-9][0-9]{0,4})(?![0-9])'::text), "substring"((url COLLATE "C"), '/keps/(?:[a-z][a-z-]*/)*([1-9][0-9]{0,4})-'::text)))::integer;


--
-- Name: FUNCTION kep_number(url text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.kep_number(url text) IS 'Internal: The number of the proposal that an address leads to, or NULL.';


--
-- Name: label_gap(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.label_gap(project text, since text, until text) RETURNS text
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    ours int := (SELECT id FROM changelog.projects WHERE name = project AND 'labels' = ANY (published_sources));
    low bigint := (SELECT version_order FROM changelog.versions WHERE project_id = ours AND version = since);
    -- A patch gets its labels from the later minors that it was backported from.
    high bigint := (SELECT version_order FROM changelog.versions WHERE project_id = ours AND version = until AND NOT is_patch);
    -- The generator that writes a release's notes writes their labels too, and a few of its notes tell whether those are loaded.
    few constant int := 20;
BEGIN
    RETURN (
        SELECT format('No labels are loaded for %s, so regressions and required actions are missing. Load them with --labels.',
            string_agg(v.version, ', ' ORDER BY v.version_order))
        FROM changelog.versions v
        WHERE v.project_id = ours AND NOT v.is_patch AND NOT v.is_prerelease AND v.version_order > low AND (high IS NULL OR v.version_order <= high)
            AND EXISTS (SELECT FROM changelog.sources WHERE project_id = ours AND kind = 'labels' AND records > 0) -- else source_gaps says so
            AND (
                SELECT count(*) = few AND count(*) FILTER (WHERE is_labelled) < few / 2
                FROM (
                    SELECT EXISTS (SELECT FROM changelog.entry_prs JOIN changelog.pr_labels USING (number, repository) WHERE entry_id = e.id)
                    FROM changelog.entries e
                    WHERE e.version_id = v.id AND e.source_id IS NULL AND e.section LIKE 'Changes by Kind%'
                    ORDER BY e.source_id, e.identity
                    LIMIT few
                ) AS notes (is_labelled)
            )
        HAVING count(*) > 0
    );
END
$$;


--
-- Name: FUNCTION label_gap(project text, since text, until text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.label_gap(project text, since text, until text) IS 'Internal: The gap of an answer that needs labels from one release on, up to another or NULL, if only some minors have them.';


--
-- Name: late_patch_notice(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.late_patch_notice(project text, from_release text, to_release text) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT format('%s came out before %s, and may lack its newest fixes. Changes that only %2$s contains: %3$s.'::text, late_patch_notice.to_release, late_patch_notice.from_release, count(*)) AS format
    FROM changelog.changes_between(late_patch_notice.project, late_patch_notice.to_release, late_patch_notice.from_release) changes_between(change_id, version, version_order, prerelease_only)
   WHERE (( SELECT p.history
            FROM changelog.projects p
           WHERE (p.name = late_patch_notice.project)) = 'linear'::text)
  HAVING (count(*) > 0);
END;


--
-- Name: FUNCTION late_patch_notice(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.late_patch_notice(project text, from_release text, to_release text) IS 'Internal: The notice for an upgrade to a release that is older by date, or NULL.';


--
-- Name: left_out_releases(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.left_out_releases(project text) RETURNS TABLE(version text, minor text, tag text, source text)
    LANGUAGE sql STABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT release.key,
     changelog.minor(release.key) AS minor,
     release.value,
     s.name
    FROM ((changelog.projects p
      JOIN changelog.sources s ON ((s.project_id = p.id)))
      CROSS JOIN LATERAL jsonb_each_text(s.left_out) release(key, value))
   WHERE ((p.name = left_out_releases.project) AND (s.left_out <> '{}'::jsonb) AND (NOT (EXISTS ( SELECT
            FROM changelog.versions v
           WHERE ((v.project_id = p.id) AND (v.version = release.key))))));
END;


--
-- Name: FUNCTION left_out_releases(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.left_out_releases(project text) IS 'Internal: The releases on GitHub that go on from the loaded ones, but under another tag prefix, and so are not loaded.';


--
-- Name: source_names; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_names (
    source_id integer NOT NULL,
    type changelog.name_type NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    component text COLLATE pg_catalog."C",
    command text COLLATE pg_catalog."C",
    minor text NOT NULL COLLATE pg_catalog."C",
    says text NOT NULL COLLATE pg_catalog."C",
    replacement text COLLATE pg_catalog."C",
    locked_to boolean,
    evidence text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: TABLE source_names; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_names IS 'What each source other than a changelog says of each name. name_events weighs it against the notes.';


--
-- Name: COLUMN source_names.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.source_id IS 'The source.';


--
-- Name: COLUMN source_names.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.type IS 'A row of name_types.';


--
-- Name: COLUMN source_names.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.name IS 'SidecarContainers, batch/v1beta1.';


--
-- Name: COLUMN source_names.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.kind IS 'For an API, the kind, or NULL for the whole version.';


--
-- Name: COLUMN source_names.component; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.component IS 'The program that has the name, where the source says.';


--
-- Name: COLUMN source_names.command; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.command IS 'For a flag, the command that has it, where the source says.';


--
-- Name: COLUMN source_names.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.minor IS 'The minor that it is said of.';


--
-- Name: COLUMN source_names.says; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.says IS 'An event, or listed: the list of that minor has the name.';


--
-- Name: COLUMN source_names.replacement; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.replacement IS 'The name to use instead, or NULL.';


--
-- Name: COLUMN source_names.locked_to; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.locked_to IS 'For a gate that is locked, its only value.';


--
-- Name: COLUMN source_names.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_names.evidence IS 'What answers call this source, such as api list.';


--
-- Name: list_reach(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.list_reach(project text, kind text) RETURNS bigint
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (SELECT max(changelog.version_order(minors.minor)) AS max FROM (SELECT DISTINCT said.minor FROM ((changelog.projects p JOIN changelog.sources s ON ((s.project_id = p.id))) JOIN changelog.source_names said ON ((said.source_id = s.id))) WHERE ((p.name = list_reach.project) AND (s.kind = list_reach.kind))) minors);


--
-- Name: FUNCTION list_reach(project text, kind text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.list_reach(project text, kind text) IS 'Internal: The minor_order of the last minor that a project''s sources of one kind speak of, or NULL.';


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
    LANGUAGE sql STABLE ROWS 100 PARALLEL SAFE
    SET jit TO 'off'
    AS $$
    WITH ends AS MATERIALIZED (
        SELECT
            (SELECT version_order FROM changelog.loaded_release(project, from_release) WHERE from_release IS NOT NULL) AS low,
            (SELECT version_order FROM changelog.loaded_release(project, changelog.resolve_release(project, to_release, 'to')) WHERE to_release IS NOT NULL) AS high
    )
    SELECT e.change_id, project, v.version, v.minor, v.version_order, v.minor_order, v.is_patch, v.is_prerelease, v.released_on
    FROM changelog.versions v
    CROSS JOIN LATERAL (SELECT change_id FROM changelog.entries WHERE version_id = v.id OFFSET 0) AS e -- by the index, not by a scan
    WHERE EXISTS (TABLE ends) -- a wrong name is an error, even where there is no listing to compare it with
        AND v.project_id = (SELECT id FROM changelog.projects WHERE name = project)
        AND (v.version_order < (SELECT low FROM ends) OR v.version_order > (SELECT high FROM ends)) IS NOT TRUE
$$;


--
-- Name: FUNCTION listed_between(project text, from_release text, to_release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.listed_between(project text, from_release text, to_release text) IS 'The listings from one release to another, both included, and all patch releases that sort between them. NULL leaves an end open. A bare minor is read as by resolve_release.';


--
-- Name: lost_fixes(text, text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.lost_fixes(project text, from_release text, to_release text) RETURNS TABLE(back_in text, kind text, prs integer[], text text, cve text, rating text, score numeric, change_id bigint)
    LANGUAGE sql STABLE ROWS 20 PARALLEL SAFE
    SET jit TO 'off'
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
          SELECT releases_seen_from.version_id,
             releases_seen_from.version,
             releases_seen_from.version_order,
             releases_seen_from.is_prerelease,
             releases_seen_from.is_later,
             releases_seen_from.in_its_minor,
             releases_seen_from.is_contained,
             releases_seen_from.is_older_patch,
             (releases_seen_from.version_id IN ( SELECT releases_seen_from_1.version_id
                    FROM changelog.releases_seen_from(lost_fixes.project, lost_fixes.from_release) releases_seen_from_1(version_id, version, version_order, is_prerelease, is_later, in_its_minor, is_contained, is_older_patch)
                   WHERE releases_seen_from_1.is_contained)) AS in_start
            FROM changelog.releases_seen_from(lost_fixes.project, lost_fixes.to_release) releases_seen_from(version_id, version, version_order, is_prerelease, is_later, in_its_minor, is_contained, is_older_patch)
         ), suspects AS (
          SELECT e.change_id
            FROM changelog.entries e
           WHERE (e.version_id = ANY (ARRAY( SELECT releases.version_id
                    FROM releases
                   WHERE ((NOT releases.is_contained) AND (releases.in_start OR releases.in_its_minor)))))
         ), left_behind AS (
          SELECT e.change_id,
             (array_agg(r_1.version ORDER BY r_1.is_prerelease, r_1.version_order) FILTER (WHERE (r_1.is_later AND (r_1.in_its_minor OR (( SELECT target.history
                    FROM target) = 'linear'::text)))))[1] AS back_in,
             (array_agg(e.text ORDER BY r_1.version_order DESC, e.line_offset) FILTER (WHERE r_1.in_start))[1] AS text
            FROM (changelog.entries e
              JOIN releases r_1 USING (version_id))
           WHERE (e.change_id = ANY (ARRAY( SELECT suspects.change_id
                    FROM suspects)))
           GROUP BY e.change_id
          HAVING (bool_or(r_1.in_start) AND (NOT bool_or((r_1.is_contained AND (NOT r_1.is_older_patch)))) AND (bool_or(r_1.in_its_minor) OR (NOT bool_or(r_1.is_contained))))
         ), changes AS (
          SELECT l.change_id,
             l.back_in,
             l.text,
             (c_1.kind)::text AS kind,
             c_1.prs
            FROM left_behind l,
             LATERAL ( SELECT changes.kind,
                     changes.prs
                    FROM changelog.changes
                   WHERE (changes.id = l.change_id)
                  OFFSET 0) c_1
           WHERE (l.back_in IS NOT NULL)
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
         ), reopened AS (
          SELECT open_cves.cve,
             open_cves.status,
             open_cves.fixed_in,
             open_cves.evidence,
             open_cves.affected,
             open_cves.rating,
             open_cves.score,
             open_cves.title,
             open_cves.url,
             open_cves.change_id
            FROM changelog.open_cves(lost_fixes.project, lost_fixes.to_release) open_cves(cve, status, fixed_in, evidence, affected, rating, score, title, url, change_id)
           WHERE ((EXISTS ( SELECT may_reopen.cve
                    FROM may_reopen)) AND (open_cves.cve IN ( SELECT may_reopen.cve
                    FROM may_reopen)) AND (open_cves.status <> 'named again later'::text) AND (NOT (open_cves.cve IN ( SELECT open_cves_1.cve
                    FROM changelog.open_cves(lost_fixes.project, lost_fixes.from_release) open_cves_1(cve, status, fixed_in, evidence, affected, rating, score, title, url, change_id)
                   WHERE (open_cves_1.status <> 'named again later'::text)))))
         )
  SELECT COALESCE(r.fixed_in, c.back_in) AS "coalesce",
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

COMMENT ON FUNCTION changelog.lost_fixes(project text, from_release text, to_release text) IS 'What from_release has and to_release lacks: changes that a later patch of its minor brings back (in a linear history, any higher release), and CVEs that are open again. A CVE with no note of its own has the kind cve. A bare minor is its .0 at both ends.';


--
-- Name: lowest_clear_release(text, text, text[]); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.lowest_clear_release(project text, start text, cves text[]) RETURNS text
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    offered text[]; -- lowest first
    candidate text;
    fixes text[] := '{}'; -- of the CVEs that barred the last candidate; a NULL for one that has no fix
BEGIN
    SELECT array_agg(v.version ORDER BY v.version_order) INTO offered
    FROM changelog.loaded_release(project, start) AS s
    JOIN changelog.versions v ON (v.project_id, v.minor) = (s.project_id, s.minor) AND v.version_order >= s.version_order
    WHERE NOT v.is_prerelease AND NOT v.is_yanked;

    FOREACH candidate IN ARRAY coalesce(offered, '{}') LOOP
        CONTINUE WHEN EXISTS (SELECT FROM unnest(fixes) AS fix WHERE fix IS NULL OR changelog.semver_key(fix) > changelog.semver_key(candidate));
        IF cves IS NULL AND candidate = offered[cardinality(offered)] THEN
            RETURN candidate;
        END IF;
        SELECT array_agg(o.fixed_in) INTO fixes
        FROM changelog.open_cves(project, candidate) AS o
        WHERE CASE
            WHEN cves IS NOT NULL THEN o.cve = ANY (cves)
            ELSE o.status = 'fixed in a later patch' AND changelog.semver_key(o.fixed_in) <= changelog.semver_key(offered[cardinality(offered)])
        END;
        IF fixes IS NULL THEN
            RETURN candidate;
        END IF;
    END LOOP;
    RETURN NULL;
END
$$;


--
-- Name: FUNCTION lowest_clear_release(project text, start text, cves text[]); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.lowest_clear_release(project text, start text, cves text[]) IS 'Internal: The lowest release of a minor, from start on, that has none of these CVEs; or with NULL for them, none that a later loaded patch fixes. It is final, and not yanked.';


--
-- Name: missing_references(text, text, jsonb); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.missing_references(project text, minor text, names jsonb) RETURNS TABLE(file text, is_published boolean)
    LANGUAGE plpgsql STABLE ROWS 5 PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    SELECT
        ref.file,
        changelog.version_order(missing_references.minor) >= changelog.version_order(ref.since)
            -- Upstream publishes a minor's reference with its first final release.
            AND EXISTS (SELECT FROM changelog.versions v WHERE v.project_id = p.id AND v.minor = missing_references.minor AND NOT v.is_prerelease)
    FROM changelog.projects p
    CROSS JOIN jsonb_to_recordset(p.reference_files) AS ref (file text, since text, types text[], component text, pattern text)
    WHERE p.name = project
        AND NOT EXISTS (
            SELECT FROM changelog.sources s WHERE (s.project_id, s.kind, s.name) = (p.id, 'reference', missing_references.minor || '/' || ref.file)
        )
        AND (names IS NULL OR EXISTS (
            SELECT FROM jsonb_to_recordset(names) AS given (type text, name text, component text)
            WHERE given.type = ANY (ref.types) AND (given.component = ref.component) IS NOT FALSE AND given.name ~ ref.pattern
        ));
END
$$;


--
-- Name: FUNCTION missing_references(project text, minor text, names jsonb); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.missing_references(project text, minor text, names jsonb) IS 'Internal: The files of a minor''s reference that speak of some names, or of any, and are not loaded; and whether a plain load would fetch each.';


--
-- Name: name_spellings(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.name_spellings(type text, name text) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE type WHEN 'flag'::text THEN ARRAY[('--'::text || replace(ltrim(lower((name COLLATE "C")), '-'::text), '_'::text, '-'::text))] WHEN 'metric'::text THEN ARRAY[lower((name COLLATE "C")), regexp_replace(lower((name COLLATE "C")), '_(bucket|sum|count)$'::text, ''::text)] ELSE ARRAY[lower((name COLLATE "C")), ("substring"(lower((name COLLATE "C")), '^[^/]+/'::text) || '*'::text)] END;


--
-- Name: FUNCTION name_spellings(type text, name text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.name_spellings(type text, name text) IS 'Internal: The spellings in known_names that a name may have, as a user writes it.';


--
-- Name: name_uses(jsonb); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.name_uses(names jsonb) RETURNS TABLE(file text, line integer, type text, name text, component text, kind text, value text, owner text, key text, emulates text)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT places.file,
     places.line,
     distinct_uses.type,
     distinct_uses.name,
     distinct_uses.component,
     distinct_uses.kind,
     distinct_uses.value,
     distinct_uses.owner,
     distinct_uses.key,
     distinct_uses.emulates
    FROM (( SELECT given.type,
             given.name,
             given.component,
             given.kind,
             given.value,
             given.emulates,
             array_agg(given.file) AS files,
             array_agg(given.line) AS lines,
             (jsonb_build_array(given.type, given.name, given.component, given.command, given.kind, given.value, given.emulates))::text AS key,
                 CASE
                     WHEN (given.type = 'api'::text) THEN COALESCE(regexp_replace(given.kind, '(?<=.)List$'::text, ''::text), '?'::text)
                     WHEN ((given.type = 'field'::text) AND (given.kind IS NOT NULL)) THEN given.kind
                     ELSE ((COALESCE(given.component, '?'::text) || ' '::text) || COALESCE(given.command, '?'::text))
                 END AS owner
            FROM jsonb_to_recordset(name_uses.names) given(file text, line integer, type text, name text, component text, command text, kind text, value text, emulates text)
           GROUP BY given.type, given.name, given.component, given.command, given.kind, given.value, given.emulates) distinct_uses
      CROSS JOIN LATERAL UNNEST(distinct_uses.files, distinct_uses.lines) places(file, line));
END;


--
-- Name: FUNCTION name_uses(names jsonb); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.name_uses(names jsonb) IS 'Internal: The names that check is given, as rows. owner is written as in known_names, and uses with one key have one verdict.';


--
-- Name: no_advisory_notice(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.no_advisory_notice(project text) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT ('None of the advisories that are loaded is about this project, so CVEs that no note names are missing. '::text || 'If its Go module is not its GitHub address, load them with --module.'::text)
    FROM changelog.projects p
   WHERE ((p.name = no_advisory_notice.project) AND (NOT (EXISTS ( SELECT
            FROM changelog.advisory_ranges r
           WHERE ((r.project_id = p.id) AND (r.evidence = 'record'::text))))) AND (EXISTS ( SELECT
            FROM changelog.sources s
           WHERE ((s.project_id = p.id) AND (s.kind = 'advisories'::text) AND ((s.records + s.others) > 0)))));
END;


--
-- Name: FUNCTION no_advisory_notice(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.no_advisory_notice(project text) IS 'Internal: The notice for a project of which real advisories say nothing, or NULL.';


--
-- Name: name_types; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.name_types (
    name text NOT NULL COLLATE pg_catalog."C",
    description text NOT NULL,
    is_common_word boolean NOT NULL,
    is_key boolean DEFAULT false NOT NULL
);


--
-- Name: TABLE name_types; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.name_types IS 'One row for each type of name that check judges.';


--
-- Name: COLUMN name_types.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_types.name IS 'feature-gate.';


--
-- Name: COLUMN name_types.description; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_types.description IS 'What such a name is the name of.';


--
-- Name: COLUMN name_types.is_common_word; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_types.is_common_word IS 'Other things often have the same name, so only a removal counts.';


--
-- Name: COLUMN name_types.is_key; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_types.is_key IS 'No rule reads it from notes, so a grave note that has it in its text calls for a review.';


--
-- Name: notes_with_keys(text, jsonb, boolean); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.notes_with_keys(project text, names jsonb, only_grave boolean) RETURNS TABLE(key text, spelling text, change_id bigint, calls_for_review boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH ours AS MATERIALIZED (
          SELECT projects.id,
             projects.name,
             projects.rules_version,
             projects.modules,
             projects.history,
             projects.history_is_chosen,
             projects.published_sources,
             projects.programs,
             projects.programs_with_commands,
             projects.carrier_flags,
             projects.reference_files
            FROM changelog.projects
           WHERE (projects.name = notes_with_keys.project)
         ), wanted AS MATERIALIZED (
          SELECT DISTINCT u.key,
             u.type,
             (ways.written COLLATE "C") AS spelling
            FROM ((( SELECT DISTINCT name_uses.key,
                     name_uses.type,
                     name_uses.name,
                     name_uses.component
                    FROM changelog.name_uses(notes_with_keys.names) name_uses(file, line, type, name, component, kind, value, owner, key, emulates)) u
              JOIN changelog.name_types t ON (((t.name = u.type) AND t.is_key)))
              CROSS JOIN LATERAL ( SELECT u.name
                 UNION
                  SELECT split_part(u.name, '/'::text, 2) AS split_part
                   WHERE (u.component IS NOT NULL)
                 UNION
                  SELECT array_to_string(levels.levels[start.start:], '.'::text) AS array_to_string
                    FROM string_to_array(u.name, '.'::text) levels(levels),
                     LATERAL generate_series(2, cardinality(levels.levels)) start(start)
                   WHERE ((u.type = 'setting'::text) AND ((start.start < cardinality(levels.levels)) OR (levels.levels[start.start] ~ '([A-Z_-].*){2}'::text)))) ways(written))
           WHERE ((ways.written ~ '[a-z0-9][./A-Z-]|_'::text) OR (u.type = 'function'::text))
         ), words AS (
          SELECT c.id,
             c.text,
             grave.is_grave,
             (word.word[1] COLLATE "C") AS spelling
            FROM (((ours
              JOIN changelog.changes c ON ((c.project_id = ours.id)))
              CROSS JOIN LATERAL ( SELECT (c.action_required OR (c.deprecates AND (ours.published_sources = '{}'::text[]))) AS is_grave) grave)
              CROSS JOIN LATERAL regexp_matches(c.text, '[A-Za-z][\w./-]*\w'::text, 'g'::text) word(word))
           WHERE ((grave.is_grave OR (NOT notes_with_keys.only_grave)) AND ((( SELECT count(*) AS count
                    FROM wanted) > 100) OR (EXISTS ( SELECT
                    FROM wanted w_1
                   WHERE (strpos((c.text COLLATE "C"), w_1.spelling) > 0)))))
         )
  SELECT DISTINCT w.key,
     w.spelling,
     note.id,
     note.is_grave
    FROM (wanted w
      JOIN words note USING (spelling))
   WHERE ((w.spelling ~ '[a-z0-9][./A-Z-]|_'::text) OR (note.text ~ (((('\m(?:'::text || w.spelling) || '(?:\(|\W{0,2} function)|function \W?'::text) || w.spelling) || '\M)'::text)));
END;


--
-- Name: FUNCTION notes_with_keys(project text, names jsonb, only_grave boolean); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.notes_with_keys(project text, names jsonb, only_grave boolean) IS 'Internal: The changes whose text has the key of a label, an annotation or a setting, or only those that require action or take something away.';


--
-- Name: known_names; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.known_names (
    project_id integer NOT NULL,
    type changelog.name_type NOT NULL,
    spelling text NOT NULL COLLATE pg_catalog."C",
    short_name text COLLATE pg_catalog."C",
    owners text[] NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: TABLE known_names; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.known_names IS 'Internal: One row for each way to write a name that some source has.';


--
-- Name: COLUMN known_names.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.known_names.project_id IS 'The project.';


--
-- Name: COLUMN known_names.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.known_names.type IS 'A row of name_types.';


--
-- Name: COLUMN known_names.spelling; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.known_names.spelling IS 'In lower case. * stands for every other name of the type.';


--
-- Name: COLUMN known_names.short_name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.known_names.short_name IS 'For a metric, the name that notes give it without its prefix.';


--
-- Name: COLUMN known_names.owners; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.known_names.owners IS 'The programs, commands or kinds that have verdicts of their own. ? stands for one that a file does not say.';


--
-- Name: name_spans; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.name_spans (
    project_id integer NOT NULL,
    type changelog.name_type NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    component text COLLATE pg_catalog."C",
    first_minor text NOT NULL COLLATE pg_catalog."C",
    last_minor text NOT NULL COLLATE pg_catalog."C",
    first_minor_order bigint NOT NULL,
    last_minor_order bigint NOT NULL
);


--
-- Name: TABLE name_spans; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.name_spans IS 'Internal: One row for each name and run of minors in which a loaded list has it. A run also ends where the loaded lists do.';


--
-- Name: COLUMN name_spans.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.project_id IS 'The project.';


--
-- Name: COLUMN name_spans.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.type IS 'A row of name_types.';


--
-- Name: COLUMN name_spans.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.name IS '--node-ip, batch/v1, spec.volumes[].name.';


--
-- Name: COLUMN name_spans.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.kind IS 'For an API or a field, the kind of object.';


--
-- Name: COLUMN name_spans.component; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.component IS 'For a flag, its program.';


--
-- Name: COLUMN name_spans.first_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.first_minor IS 'The first minor of the run.';


--
-- Name: COLUMN name_spans.last_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.last_minor IS 'Its last.';


--
-- Name: COLUMN name_spans.first_minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.first_minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN name_spans.last_minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_spans.last_minor_order IS 'Likewise.';


--
-- Name: notes_on(text, text, text, jsonb, boolean); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.notes_on(project text, from_release text, to_release text, names jsonb, only_actions boolean) RETURNS TABLE(key text, spelling text, change_id bigint, version text, version_order bigint, prerelease_only boolean, calls_for_review boolean, gravest_event text)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH ours AS MATERIALIZED (
          SELECT projects.id,
             projects.name,
             projects.rules_version,
             projects.modules,
             projects.history,
             projects.history_is_chosen,
             projects.published_sources,
             projects.programs,
             projects.programs_with_commands,
             projects.carrier_flags,
             projects.reference_files
            FROM changelog.projects
           WHERE (projects.name = notes_on.project)
         ), wanted AS MATERIALIZED (
          SELECT DISTINCT u.key,
             u.type,
             u.name,
             u.component,
             u.kind,
             u.owner,
             t.is_common_word,
             (noted.noted COLLATE "C") AS spelling
            FROM ((((( SELECT DISTINCT name_uses.key,
                     name_uses.type,
                     name_uses.name,
                     name_uses.component,
                     name_uses.kind,
                     name_uses.owner
                    FROM changelog.name_uses(notes_on.names) name_uses(file, line, type, name, component, kind, value, owner, key, emulates)) u
              JOIN changelog.name_types t ON (((t.name = u.type) AND (NOT t.is_key))))
              CROSS JOIN LATERAL unnest(changelog.name_spellings(u.type, u.name)) written(written))
              LEFT JOIN changelog.known_names k ON (((k.project_id = ( SELECT ours.id
                    FROM ours)) AND (k.spelling = (written.written COLLATE "C")) AND ((k.type)::text = u.type))))
              CROSS JOIN LATERAL unnest(ARRAY[(written.written COLLATE "C"), k.short_name]) noted(noted))
         ), candidates AS MATERIALIZED (
          SELECT c.id AS change_id,
             c.action_required,
             c.text,
             e.id AS entry_id,
             lower(word.word) AS spelling
            FROM ((changelog.changes c
              CROSS JOIN LATERAL ( SELECT entries.id,
                     entries.names
                    FROM changelog.entries
                   WHERE (entries.change_id = c.id)
                  OFFSET 0) e)
              CROSS JOIN LATERAL unnest(e.names) word(word))
           WHERE ((c.project_id = ( SELECT ours.id
                    FROM ours)) AND (c.action_required OR (NOT notes_on.only_actions)) AND (lower(word.word) IN ( SELECT wanted.spelling
                    FROM wanted)))
         ), with_keys AS MATERIALIZED (
          SELECT notes_with_keys.key,
             notes_with_keys.spelling,
             notes_with_keys.change_id,
             notes_with_keys.calls_for_review
            FROM changelog.notes_with_keys(notes_on.project, notes_on.names, notes_on.only_actions) notes_with_keys(key, spelling, change_id, calls_for_review)
         ), way AS MATERIALIZED (
          SELECT changes_among.change_id,
             changes_among.version,
             changes_among.version_order,
             changes_among.prerelease_only
            FROM changelog.changes_among(notes_on.project, notes_on.from_release, notes_on.to_release, ARRAY( SELECT candidates.change_id
                    FROM candidates
                 UNION
                  SELECT with_keys.change_id
                    FROM with_keys)) changes_among(change_id, version, version_order, prerelease_only)
         )
 ( SELECT DISTINCT ON (with_keys.key, with_keys.change_id) with_keys.key,
     with_keys.spelling,
     with_keys.change_id,
     way.version,
     way.version_order,
     way.prerelease_only,
     with_keys.calls_for_review,
     NULL::text
    FROM (with_keys
      JOIN way USING (change_id))
   ORDER BY with_keys.key, with_keys.change_id, with_keys.spelling)
 UNION ALL
 ( SELECT DISTINCT ON (w.key, note.change_id) w.key,
     w.spelling,
     note.change_id,
     way.version,
     way.version_order,
     way.prerelease_only,
     (note.action_required AND (NOT w.is_common_word) AND (w.spelling <> ALL (ours.carrier_flags)) AND ((w.type <> 'api'::text) OR ((w.spelling ~ 'alpha|beta'::text) AND (NOT (EXISTS ( SELECT
            FROM changelog.name_spans s
           WHERE (((s.project_id = ours.id) AND ((s.type)::text = 'api'::text) AND (s.name = w.spelling)) AND (s.last_minor_order >= changelog.version_order(changelog.minor(notes_on.to_release)))))))))),
     ( SELECT n.event
            FROM (changelog.name_events n
              JOIN changelog.entries e ON ((e.id = n.entry_id)))
           WHERE (((n.project_id = ours.id) AND (lower(n.name) = w.spelling) AND ((n.type)::text = w.type) AND (e.change_id = note.change_id)) AND (((n.type)::text <> 'flag'::text) OR ((n.component = w.component) IS NOT FALSE)) AND ((n.kind = w.kind) IS NOT FALSE))
           ORDER BY (changelog.event_order((n.event)::text)) DESC
          LIMIT 1) AS event
    FROM (((wanted w
      JOIN candidates note USING (spelling))
      JOIN way USING (change_id))
      CROSS JOIN ours)
   WHERE (((w.type <> 'api'::text) OR (w.kind IS NULL) OR (strpos(note.text, w.owner) > 0)) AND ((w.type <> 'flag'::text) OR (( SELECT bool_or((m.name = w.component)) AS bool_or
            FROM changelog.mentions m
           WHERE ((m.entry_id = note.entry_id) AND (m.type = 'component'::text))) IS NOT FALSE)) AND (NOT (EXISTS ( SELECT
            FROM unnest(ours.programs_with_commands) program(program),
             LATERAL regexp_matches(note.text, (((program.program || '(?: ([a-z][a-z-]*))?(?: [a-z][a-z-]*){0,2} '::text) || w.spelling) || '\M'::text)) next_word(next_word),
             NULLIF(split_part(w.owner, ' '::text, 2), '?'::text) our_command(our_command)
           WHERE ((w.type = 'flag'::text) AND ((program.program <> w.component) OR ((our_command.our_command <> ALL (regexp_split_to_array(note.text, '[^a-z-]+'::text))) AND (next_word.next_word[1] IN ( SELECT split_part(n.command, ' '::text, 1) AS split_part
                    FROM changelog.name_events n
                   WHERE ((n.project_id = ours.id) AND (n.component = program.program)))))))))))
   ORDER BY w.key, note.change_id, w.spelling);
END;


--
-- Name: FUNCTION notes_on(project text, from_release text, to_release text, names jsonb, only_actions boolean); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.notes_on(project text, from_release text, to_release text, names jsonb, only_actions boolean) IS 'Internal: The changes between two releases whose notes have some uses of names, or only those that require action.';


--
-- Name: open_regressions(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.open_regressions(project text, release text) RETURNS TABLE(change_id bigint, entry_id bigint, status text, fixed_in text, introduced_in text, evidence text, prs integer[])
    LANGUAGE plpgsql STABLE ROWS 20 PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
DECLARE
    mine record := changelog.loaded_release(project, release);
    my_patch bigint := mine.version_order / 10000; -- without its last four digits, an order is the same for a release and its pre-releases
BEGIN
    RETURN QUERY
    WITH fixes AS (
        SELECT
            c.id AS change_id, c.first_order, c.introduced_in, c.regression_evidence, c.prs,
            v.version, v.minor, v.version_order, v.is_prerelease, e.id AS entry_id, e.line_offset, e.introduced_in AS blamed,
            changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date) AS is_contained,
            changelog.is_older_minors_patch(mine.version_order, v.version_order) AS in_older_patch,
            bool_or(v.minor = mine.minor) OVER (PARTITION BY c.id) AS my_minor_lists_it
        FROM changelog.changes c
        JOIN changelog.entries e ON e.change_id = c.id
        JOIN changelog.versions v ON v.id = e.version_id
        WHERE c.project_id = mine.project_id AND c.is_regression AND c.last_order > mine.version_order
    ), had AS (
        SELECT change_id FROM fixes WHERE is_contained AND NOT (in_older_patch AND my_minor_lists_it)
    ), next_fixes AS (
        SELECT DISTINCT ON (f.change_id) f.*, f.minor = mine.minor AS in_my_minor
        FROM fixes f
        WHERE f.change_id NOT IN (TABLE had) AND f.version_order > mine.version_order
        ORDER BY f.change_id, f.minor <> mine.minor, f.is_prerelease, f.version_order, f.blamed, f.line_offset
    )
    SELECT
        f.change_id, f.entry_id, CASE WHEN f.in_my_minor THEN 'fixed in a later patch' ELSE 'no fix in this minor' END, f.version,
        CASE WHEN f.in_my_minor THEN coalesce(f.blamed, f.introduced_in) ELSE f.introduced_in END, f.regression_evidence, f.prs
    FROM next_fixes f
    WHERE CASE
        WHEN f.in_my_minor THEN (changelog.minor(f.blamed) = mine.minor AND changelog.version_order(f.blamed) / 10000 > my_patch) IS NOT TRUE
        -- If a lower minor needed the fix, the regression is older than this one.
        ELSE changelog.version_order(f.introduced_in) / 10000 <= my_patch OR f.first_order < mine.version_order
    END;
END
$$;


--
-- Name: FUNCTION open_regressions(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.open_regressions(project text, release text) IS 'The confirmed regressions that a release has, each with the next release that fixes it and the note there. The status is "fixed in a later patch" or "no fix in this minor".';


--
-- Name: patch_gaps(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.patch_gaps(project text, release text) RETURNS TABLE(gap text, message text)
    LANGUAGE plpgsql STABLE ROWS 1 PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    its changelog.stored_minors;
    later text[]; -- the patches that are not loaded, newest first
BEGIN
    SELECT * INTO its FROM changelog.stored_minors
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = project) AND minor = changelog.minor(release);
    later := ARRAY(SELECT patch FROM unnest(its.unloaded) AS patch WHERE changelog.semver_key(patch) > changelog.semver_key(release));

    IF later <> '{}' THEN
        RETURN QUERY
        SELECT 'newer-release', CASE cardinality(later)
            WHEN 1 THEN format('%s is out, but its notes are not loaded, so its fixes are missing.', later[1])
            ELSE format('%s later patches are out, up to %s, but their notes are not loaded, so their fixes are missing.', cardinality(later), later[1])
        END || coalesce(' The tag ' || its.left_out_tag || ' has another prefix: add that to --tag-prefix.', format(' Load the newer notes of %s.', its.minor));
    ELSIF changelog.has_old_checks(project) THEN
        -- source_health sees to the changelog of the newest minor, and of each that has support dates. Any other may go on too.
        RETURN QUERY
        SELECT 'stale', format('%s may have later patches: its changelog %s was last checked on %s. Load it again.',
            its.minor, c.source, to_char(c.last_good_check_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
        FROM changelog.source_checks(project) AS c
        WHERE c.source_id = (SELECT source_id FROM changelog.versions WHERE (project_id, minor) = (its.project_id, its.minor) ORDER BY version_order DESC LIMIT 1)
            AND c.last_good_check_at < now() - interval '7 days'
            AND EXISTS (SELECT FROM changelog.vendor_support_on(project, NULL, current_date) WHERE minor = its.minor AND status = 'unknown')
            AND NOT EXISTS (SELECT FROM changelog.source_gaps(project, '{changelog}'));
    END IF;
END
$$;


--
-- Name: FUNCTION patch_gaps(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.patch_gaps(project text, release text) IS 'Internal: The gaps of an answer that needs all the later patches of a release''s minor.';


--
-- Name: pr_url(text, integer, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.pr_url(repository text, number integer, written_url text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN COALESCE(written_url, ((('https://github.com/'::text || repository) || '/pull/'::text) || (number)::text));


--
-- Name: FUNCTION pr_url(repository text, number integer, written_url text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.pr_url(repository text, number integer, written_url text) IS 'Internal: The address of a row of entry_prs: as its note wrote it, or else its page on GitHub.';


--
-- Name: release_findings(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.release_findings(project text, release text) RETURNS TABLE(type text, status text, fixed_in text, cve text, rating text, score numeric, introduced_in text, prs integer[], text text, evidence text, affected text, url text, ids text[])
    LANGUAGE sql STABLE ROWS 40 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT 'cve'::text,
     o.status,
     o.fixed_in,
     o.cve,
     o.rating,
     o.score,
     NULL::text,
     COALESCE(c.prs, '{}'::integer[]) AS "coalesce",
     o.title,
     o.evidence,
     o.affected,
     o.url,
     (o.cve || COALESCE(a.aliases, '{}'::text[]))
    FROM ((changelog.open_cves(release_findings.project, release_findings.release) o(cve, status, fixed_in, evidence, affected, rating, score, title, url, change_id)
      LEFT JOIN changelog.changes c ON ((c.id = o.change_id)))
      LEFT JOIN changelog.advisories a ON (((a.project_id = ( SELECT projects.id
            FROM changelog.projects
           WHERE (projects.name = release_findings.project))) AND (a.id = o.cve))))
 UNION ALL
  SELECT 'regression'::text,
     r.status,
     r.fixed_in,
     NULL::text,
     NULL::text,
     NULL::numeric,
     r.introduced_in,
     r.prs,
     e.text,
     r.evidence,
     NULL::text,
     changelog.pr_url(pr.repository, pr.number, pr.url) AS pr_url,
     (r.prs)::text[] AS prs
    FROM ((changelog.open_regressions(release_findings.project, release_findings.release) r(change_id, entry_id, status, fixed_in, introduced_in, evidence, prs)
      JOIN changelog.entries e ON ((e.id = r.entry_id)))
      LEFT JOIN changelog.entry_prs pr ON (((pr.entry_id = e.id) AND (pr."position" = 1))));
END;


--
-- Name: FUNCTION release_findings(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.release_findings(project text, release text) IS 'Internal: The open CVEs and regressions of a release, as exposure and findings list them. ids are what each is known by.';


--
-- Name: release_place(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.release_place(project text, release text) RETURNS TABLE(project_id integer, history text, version_order bigint, latest_date date)
    LANGUAGE sql STABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT r.project_id,
     r.history,
     r.version_order,
     r.latest_date
    FROM changelog.loaded_release(release_place.project, release_place.release) r(project_id, history, version, minor, version_order, latest_date);
END;


--
-- Name: FUNCTION release_place(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.release_place(project text, release text) IS 'Internal: The columns of loaded_release that contains takes.';


--
-- Name: releases_in(text, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.releases_in(project text, release text) RETURNS TABLE(version_id integer, version text, version_order bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    SET jit TO 'off'
    BEGIN ATOMIC
 SELECT releases_seen_from.version_id,
     releases_seen_from.version,
     releases_seen_from.version_order
    FROM changelog.releases_seen_from(releases_in.project, releases_in.release) releases_seen_from(version_id, version, version_order, is_prerelease, is_later, in_its_minor, is_contained, is_older_patch)
   WHERE releases_seen_from.is_contained;
END;


--
-- Name: FUNCTION releases_in(project text, release text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.releases_in(project text, release text) IS 'The loaded releases whose notes a release contains, itself too, by the project''s history.';


--
-- Name: repeats_prereleases(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.repeats_prereleases(project text) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT ((p.history = 'branches'::text) OR COALESCE(( SELECT ((2 * count(*) FILTER (WHERE of_prereleases.is_repeated)) > count(*))
            FROM ( SELECT bool_or((NOT v.is_prerelease)) AS is_repeated
                    FROM (changelog.entries e
                      JOIN changelog.versions v ON ((v.id = e.version_id)))
                   WHERE (e.project_id = p.id)
                   GROUP BY e.change_id
                  HAVING bool_or(v.is_prerelease)) of_prereleases), false))
    FROM changelog.projects p
   WHERE (p.name = repeats_prereleases.project);
END;


--
-- Name: FUNCTION repeats_prereleases(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.repeats_prereleases(project text) IS 'Internal: Whether a project''s final releases repeat most notes of its pre-releases. Only then may one that they lack have been reverted.';


--
-- Name: replace_rows(regclass, regclass, text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.replace_rows(target regclass, wanted regclass, condition text, OUT written integer) RETURNS integer
    LANGUAGE plpgsql
    SET enable_nestloop TO 'off'
    AS $_$
DECLARE
    columns text := (SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FROM pg_attribute WHERE attrelid = wanted AND attnum > 0);
    outdated tid[];
    missing tid[];
BEGIN
    EXECUTE format($statement$
        SELECT array_agg(stored.ctid) FILTER (WHERE new.ctid IS NULL), array_agg(new.ctid) FILTER (WHERE stored.ctid IS NULL)
        FROM (SELECT ctid, ROW(%s)::%s AS whole FROM %s WHERE %s) AS stored
        FULL JOIN %2$s AS new ON new = stored.whole
    $statement$, columns, wanted, target, condition) INTO outdated, missing;

    EXECUTE format('DELETE FROM %s WHERE ctid = ANY ($1)', target) USING outdated;
    EXECUTE format('INSERT INTO %s (%s) SELECT * FROM %s WHERE ctid = ANY ($1) ON CONFLICT DO NOTHING', target, columns, wanted) USING missing;
    GET DIAGNOSTICS written = ROW_COUNT;
END
$_$;


--
-- Name: FUNCTION replace_rows(target regclass, wanted regclass, condition text, OUT written integer); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.replace_rows(target regclass, wanted regclass, condition text, OUT written integer) IS 'Internal: Makes the rows of target that meet a condition equal to those of the table wanted, and returns how many it wrote. A row that is right is left alone.';


--
-- Name: security_changes(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.security_changes(project text) RETURNS TABLE(change_id bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT changes.id
    FROM changelog.changes
   WHERE ((changes.project_id = ( SELECT projects.id
            FROM changelog.projects
           WHERE (projects.name = security_changes.project))) AND changes.is_security);
END;


--
-- Name: FUNCTION security_changes(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.security_changes(project text) IS 'The changes with is_security, whatever their kind.';


--
-- Name: source_checks(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.source_checks(project text) RETURNS TABLE(source_id integer, source text, kind text, last_good_check_at timestamp with time zone, trouble text, first_failed_at timestamp with time zone)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH good AS (
          SELECT source_id.source_id,
             max(l.id) AS load_id,
             max(l.finished_at) AS finished_at
            FROM changelog.loads l,
             LATERAL unnest(l.source_ids) source_id(source_id)
           WHERE ((l.project = source_checks.project) AND (l.source_ids <> '{}'::integer[]) AND (NOT l.is_superseded))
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
                  SELECT failures.kind,
                     failures.load_id
                    FROM failures) tried
           GROUP BY tried.kind
         )
  SELECT stored.id,
     name,
     kind,
     stored.finished_at,
     failing.message,
     failing.first_failed_at
    FROM (stored
      FULL JOIN ( SELECT failures.kind,
             failures.name,
             failures.load_id,
             failures.message,
             failures.first_failed_at
            FROM ((failures
              JOIN last_runs USING (kind))
              LEFT JOIN stored stored_1 USING (kind, name))
           WHERE
                 CASE
                     WHEN (stored_1.id IS NULL) THEN (failures.load_id = last_runs.load_id)
                     ELSE (failures.load_id >= COALESCE(stored_1.load_id, (0)::bigint))
                 END) failing USING (kind, name));
END;


--
-- Name: FUNCTION source_checks(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.source_checks(project text) IS 'Internal: Each source of a project: when it was last loaded or found unchanged, and its trouble if the last run that tried it could not load it.';


--
-- Name: source_gaps(text, text[]); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.source_gaps(project text, kinds text[]) RETURNS TABLE(gap text, message text)
    LANGUAGE plpgsql STABLE ROWS 2 PARALLEL SAFE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    -- Any project can have advisories. Whether support dates are lacking depends on the minor, so the question says that.
    lacking text[] := ARRAY(
        SELECT needed
        FROM changelog.projects p, unnest(kinds) AS needed
        WHERE p.name = project AND (needed = 'advisories' OR needed <> 'support' AND needed = ANY (p.published_sources))
            AND (SELECT bool_or(changelog.holds_records(kind, records, others)) FROM changelog.sources WHERE (project_id, kind) = (p.id, needed)) IS NOT TRUE
    );
BEGIN
    -- Every question comes here, and source_health is slow to plan. Only an old check or a failure can make a source stale.
    IF lacking = '{}' AND NOT changelog.has_old_checks(project)
        AND NOT (EXISTS (SELECT FROM changelog.load_failures) AND changelog.has_open_failures(project))
    THEN
        RETURN;
    END IF;

    RETURN QUERY
    WITH needed AS (
        SELECT
            kind, position, kind = ANY (lacking) AS is_lacking, h.is_empty, h.trouble, h.checked_at, h.stalest_source,
            coalesce(words.what, kind) AS what, coalesce(words.harm, 'this answer may lack rows') AS harm
        FROM unnest(kinds) WITH ORDINALITY AS asked (kind, position)
        LEFT JOIN changelog.source_health(project) AS h USING (kind)
        LEFT JOIN (VALUES
            ('changelog', 'changelogs', NULL),
            ('advisories', 'advisories', 'CVEs that no note names are missing'),
            ('labels', 'labels', 'most regressions and many required actions are missing'),
            ('apis', 'lists of APIs', 'most APIs that are removed are missing'),
            ('feature-gates', 'lists of feature gates', 'some gates that are locked or removed are missing'),
            ('reference', 'pages of the reference', 'names that went without a note are missing'),
            ('support', 'support dates', NULL)
        ) AS words (kind, what, harm) USING (kind)
    )
    SELECT CASE WHEN is_lacking THEN kind ELSE 'stale' END, CASE
        WHEN is_lacking AND is_empty AND trouble IS NULL THEN format('The %s that are loaded are empty, so %s. Load whole ones with --%s.', what, harm, kind)
        WHEN is_lacking THEN format('No %s are loaded, so %s. Load them with --%s.', what, harm, kind)
        WHEN trouble IS NOT NULL THEN format('The last load of the %s failed, so they may be out of date. Mend it, and load them again: %s', what, trouble)
        ELSE format('The %s had no good check for over a week, so they may be out of date: %s was last checked on %s. Load them again.',
            what, stalest_source, to_char(checked_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
    END
    FROM needed
    WHERE is_lacking OR trouble IS NOT NULL OR checked_at < now() - interval '7 days'
    ORDER BY NOT is_lacking, position;
END
$$;


--
-- Name: FUNCTION source_gaps(project text, kinds text[]); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.source_gaps(project text, kinds text[]) IS 'Internal: The gaps of an answer that needs these kinds of source: each that is missing, empty or stale.';


--
-- Name: source_kinds; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_kinds (
    name text NOT NULL,
    description text NOT NULL,
    ages_by text DEFAULT 'oldest'::text NOT NULL,
    CONSTRAINT ages_by_is_known CHECK ((ages_by = ANY (ARRAY['oldest'::text, 'newest'::text, 'never'::text])))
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
-- Name: COLUMN source_kinds.ages_by; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_kinds.ages_by IS 'Which good check says how old the kind is. oldest: any file may change. newest: files are added, and then stay as they are. never: nothing changes.';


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
    url text,
    vendor text COLLATE pg_catalog."C",
    end_of_standard_support date
);


--
-- Name: TABLE source_support; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_support IS 'Internal: What each support file says of each release cycle. support_dates has the winner.';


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
-- Name: COLUMN source_support.vendor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.vendor IS 'Whose dates they are, such as eks; NULL for the project''s own.';


--
-- Name: COLUMN source_support.end_of_standard_support; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_support.end_of_standard_support IS 'The day after which only its vendor''s extended support is left, until end_of_life.';


--
-- Name: vendor_support_dates; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.vendor_support_dates AS
 SELECT DISTINCT ON (p.name, d.vendor, d.cycle) p.name AS project,
    d.vendor,
    d.cycle,
    d.released_on,
    d.end_of_active_support,
    d.active_support_ended,
    d.end_of_standard_support,
    d.end_of_life,
    d.life_ended,
    d.newest_release,
    d.url
   FROM ((changelog.source_support d
     JOIN changelog.sources s ON ((s.id = d.source_id)))
     JOIN changelog.projects p ON ((p.id = s.project_id)))
  ORDER BY p.name, d.vendor, d.cycle, s.precedence DESC;


--
-- Name: VIEW vendor_support_dates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.vendor_support_dates IS 'The rows of support_dates, and one for each minor on the page of each vendor.';


--
-- Name: COLUMN vendor_support_dates.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN vendor_support_dates.vendor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.vendor IS 'aks, eks or gke; NULL for the project''s own dates.';


--
-- Name: COLUMN vendor_support_dates.cycle; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.cycle IS 'A minor, 1.28.';


--
-- Name: COLUMN vendor_support_dates.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.released_on IS 'The day from which it was offered.';


--
-- Name: COLUMN vendor_support_dates.end_of_active_support; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.end_of_active_support IS 'The day after which it gets only critical fixes.';


--
-- Name: COLUMN vendor_support_dates.active_support_ended; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.active_support_ended IS 'The file says that this day has passed, and gives no date.';


--
-- Name: COLUMN vendor_support_dates.end_of_standard_support; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.end_of_standard_support IS 'The day after which only extended support is left; NULL if there is none.';


--
-- Name: COLUMN vendor_support_dates.end_of_life; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.end_of_life IS 'The day after which it gets no fixes, even in extended support.';


--
-- Name: COLUMN vendor_support_dates.life_ended; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.life_ended IS 'The file says that this day has passed, and gives no date.';


--
-- Name: COLUMN vendor_support_dates.newest_release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.newest_release IS 'Its newest release that the file knows; NULL for a vendor.';


--
-- Name: COLUMN vendor_support_dates.url; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.vendor_support_dates.url IS 'The page of endoflife.date that the file makes.';


--
-- Name: support_dates; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.support_dates AS
 SELECT vendor_support_dates.project,
    vendor_support_dates.cycle,
    vendor_support_dates.released_on,
    vendor_support_dates.end_of_active_support,
    vendor_support_dates.active_support_ended,
    vendor_support_dates.end_of_life,
    vendor_support_dates.life_ended,
    vendor_support_dates.newest_release,
    vendor_support_dates.url
   FROM changelog.vendor_support_dates
  WHERE (vendor_support_dates.vendor IS NULL);


--
-- Name: VIEW support_dates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.support_dates IS 'One row for each release cycle that the project''s own support file lists. Of several files, the one with the highest sources.precedence wins.';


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
-- Name: source_health(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.source_health(project text) RETURNS TABLE(kind text, is_empty boolean, trouble text, checked_at timestamp with time zone, stalest_source text, empty_source text)
    LANGUAGE sql STABLE ROWS 10 PARALLEL SAFE
    BEGIN ATOMIC
 WITH checks AS MATERIALIZED (
          SELECT c.source_id,
             c.source,
             c.trouble,
             c.last_good_check_at,
             s.records,
             s.others,
             changelog.kind_listed_by(c.kind) AS kind,
             ((c.source_id IS NOT NULL) AND changelog.holds_records(c.kind, s.records, s.others)) AS holds_records
            FROM (changelog.source_checks(source_health.project) c(source_id, source, kind, last_good_check_at, trouble, first_failed_at)
              LEFT JOIN changelog.sources s ON ((s.id = c.source_id)))
           WHERE ((c.source_id IS NOT NULL) OR (c.kind <> 'labels-index'::text))
         ), minors AS MATERIALIZED (
          SELECT DISTINCT ON (v.minor_order) v.minor,
             v.minor_order,
             v.source_id
            FROM (changelog.versions v
              JOIN changelog.sources s ON ((s.id = v.source_id)))
           WHERE ((v.project_id = ( SELECT p.id
                    FROM changelog.projects p
                   WHERE (p.name = source_health.project))) AND (s.release IS NULL))
           ORDER BY v.minor_order, v.version_order DESC
         ), growing AS (
          SELECT m.source_id
            FROM ((minors m
              JOIN checks c USING (source_id))
              LEFT JOIN changelog.support_dates d ON (((d.project = source_health.project) AND (d.cycle = m.minor))))
           WHERE
                 CASE
                     WHEN (d.cycle IS NULL) THEN (m.minor_order = ( SELECT max(minors.minor_order) AS max
                        FROM minors))
                     ELSE ((NOT d.life_ended) AND ((d.end_of_life < c.last_good_check_at) IS NOT TRUE))
                 END
         ), judged AS (
          SELECT c.source_id,
             c.source,
             c.trouble,
             c.last_good_check_at,
             c.records,
             c.others,
             c.kind,
             c.holds_records,
             k.ages_by,
                 CASE
                     WHEN ((c.source_id IS NULL) OR (k.ages_by = 'never'::text)) THEN false
                     WHEN (c.kind <> 'changelog'::text) THEN true
                     ELSE (c.source_id IN ( SELECT growing.source_id
                        FROM growing))
                 END AS can_change,
             ((
                 CASE k.ages_by
                     WHEN 'newest'::text THEN '-1'::integer
                     ELSE 1
                 END)::numeric * COALESCE(EXTRACT(epoch FROM c.last_good_check_at), (0)::numeric)) AS rank
            FROM (checks c
              JOIN changelog.source_kinds k ON ((k.name = c.kind)))
         )
  SELECT j.kind,
     (NOT bool_or(j.holds_records)),
     (array_agg(j.trouble ORDER BY (j.source COLLATE "C")) FILTER (WHERE (j.trouble IS NOT NULL)))[1] AS array_agg,
         CASE
             WHEN bool_or(j.can_change) THEN (array_agg(j.last_good_check_at ORDER BY j.rank) FILTER (WHERE j.can_change))[1]
             WHEN (count(j.source_id) > 0) THEN now()
             ELSE NULL::timestamp with time zone
         END AS "case",
     (array_agg(j.source ORDER BY j.rank, (j.source COLLATE "C")) FILTER (WHERE j.can_change))[1] AS array_agg,
     min((j.source COLLATE "C")) FILTER (WHERE (((j.records + j.others) = 0) AND (j.kind <> 'changelog'::text) AND (j.ages_by <> 'newest'::text))) AS min
    FROM judged j
   GROUP BY j.kind;
END;


--
-- Name: FUNCTION source_health(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.source_health(project text) IS 'Internal: Each kind of source that loads of a project have tried: whether it has no record, why a source of it last failed, when all of it was last known to be current, and any source of it that holds nothing at all.';


--
-- Name: source_troubles(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.source_troubles(project text) RETURNS TABLE(source_id integer, source text, kind text, last_good_check_at timestamp with time zone, trouble text)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT c.source_id,
     c.source,
     c.kind,
     c.last_good_check_at,
     COALESCE(c.trouble, left_out.sentence) AS "coalesce"
    FROM (changelog.source_checks(source_troubles.project) c(source_id, source, kind, last_good_check_at, trouble, first_failed_at)
      LEFT JOIN ( SELECT r.source,
             format('newer releases are left out, up to %s: give --tag-prefix the old prefix and theirs, with a comma between'::text, (array_agg(r.tag ORDER BY (changelog.semver_key(r.version)) DESC))[1]) AS sentence
            FROM changelog.left_out_releases(source_troubles.project) r(version, minor, tag, source)
           GROUP BY r.source) left_out ON (((left_out.source = c.source) AND (c.kind = 'changelog'::text))));
END;


--
-- Name: FUNCTION source_troubles(project text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.source_troubles(project text) IS 'Internal: Each source of a project as status shows it: its trouble is a load that failed, or newer releases that it leaves out.';


--
-- Name: stamp_rows(text, bigint[], bigint); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.stamp_rows(relation text, ids bigint[], load_id bigint, OUT added integer, OUT updated integer, OUT removed integer) RETURNS record
    LANGUAGE plpgsql
    SET enable_nestloop TO 'on'
    SET jit TO 'off'
    AS $_$
DECLARE
    id_column text := replace(relation, '_details', '_id');
    other_columns text := (
        SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum)
        FROM pg_attribute
        WHERE attrelid = format('changelog.%I', relation)::regclass AND attnum > 0 AND attname <> 'updated_load_id'
    );
BEGIN
    EXECUTE format($statement$
        WITH present AS MATERIALIZED ( -- which spares the view its join to row_stamps
            SELECT %1$I AS id, int8send(hash_record_extended(ROW(%2$s), 1)) AS digest
            FROM changelog.%3$I
            WHERE $2 IS NULL OR %1$I = ANY ($2)
        ), stamped AS (
            SELECT id, digest FROM changelog.row_stamps WHERE relation = $1 AND ($2 IS NULL OR id = ANY ($2))
        ), differing AS (
            SELECT id, present.digest, stamped.id IS NULL AS is_new
            FROM present FULL JOIN stamped USING (id)
            WHERE present.digest IS DISTINCT FROM stamped.digest
        ), inserted AS (
            INSERT INTO changelog.row_stamps (id, load_id, relation, digest) SELECT id, $3, $1, digest FROM differing WHERE is_new ORDER BY id
        ), restamped AS (
            INSERT INTO changelog.row_stamps (id, load_id, relation, digest) SELECT id, $3, $1, digest FROM differing WHERE NOT is_new
            ON CONFLICT (id, relation) DO UPDATE SET (load_id, digest) = (excluded.load_id, excluded.digest)
        )
        SELECT count(*) FILTER (WHERE is_new), count(digest) FILTER (WHERE NOT is_new), count(*) - count(digest) FROM differing
    $statement$, id_column, other_columns, relation)
    INTO added, updated, removed
    USING relation, ids, load_id;
END
$_$;


--
-- Name: FUNCTION stamp_rows(relation text, ids bigint[], load_id bigint, OUT added integer, OUT updated integer, OUT removed integer); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.stamp_rows(relation text, ids bigint[], load_id bigint, OUT added integer, OUT updated integer, OUT removed integer) IS 'Internal: Gives load_id to the rows of change_details or entry_details that are new, changed or gone, among those with these ids; with NULL, among all. The caller holds the lock of loads.';


--
-- Name: vendor_support_on(text, text, date); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.vendor_support_on(project text, vendor text, day date) RETURNS TABLE(minor text, status text, end_of_life date, newest_release text, released_on date, end_of_active_support date, newest_loaded text, minor_order bigint, url text, end_of_standard_support date)
    LANGUAGE plpgsql STABLE ROWS 40 PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH listed AS MATERIALIZED (
        SELECT d.*, changelog.version_order(d.cycle || CASE WHEN d.cycle LIKE '%.%' THEN '' ELSE '.0' END) AS minor_order
        FROM changelog.vendor_support_dates d
        WHERE d.project = vendor_support_on.project AND d.vendor IS NOT DISTINCT FROM vendor_support_on.vendor
    ), known AS MATERIALIZED (
        SELECT *, (SELECT max(cycle) FROM listed WHERE cycle IN (m.minor, split_part(m.minor, '.', 1))) AS cycle
        FROM changelog.stored_minors m
        WHERE project_id = (SELECT id FROM changelog.projects WHERE name = project)
    ), minors AS (
        SELECT minor, minor_order, released_on, newest_loaded, newest_release, cycle FROM known WHERE newest_loaded IS NOT NULL
        UNION ALL
        SELECT cycle, minor_order, NULL, NULL, (SELECT newest_release FROM known WHERE minor = listed.cycle), cycle
        FROM listed
        WHERE NOT EXISTS (SELECT FROM known WHERE newest_loaded IS NOT NULL AND listed.cycle IN (minor, split_part(minor, '.', 1)))
    ), oldest AS (
        SELECT * FROM listed ORDER BY minor_order LIMIT 1
    )
    SELECT
        m.minor,
        CASE
            WHEN d.life_ended OR d.end_of_life < day THEN 'end-of-life'
            WHEN d.released_on > day THEN 'unreleased'
            WHEN d.end_of_standard_support < day THEN 'extended-support'
            WHEN d.active_support_ended OR d.end_of_active_support < day THEN 'maintenance'
            WHEN d.cycle IS NOT NULL THEN 'supported'
            -- The oldest minors are not listed, and did not outlive the first that is.
            WHEN m.minor_order < oldest.minor_order AND (oldest.life_ended OR oldest.end_of_life < day) THEN 'end-of-life'
            ELSE 'unknown'
        END,
        d.end_of_life, coalesce(m.newest_release, d.newest_release),
        CASE WHEN d.vendor IS NULL THEN coalesce(m.released_on, d.released_on) ELSE d.released_on END,
        d.end_of_active_support, m.newest_loaded, m.minor_order, coalesce(d.url, oldest.url), d.end_of_standard_support
    FROM minors m
    LEFT JOIN listed d USING (cycle)
    LEFT JOIN oldest ON true;
END
$$;


--
-- Name: FUNCTION vendor_support_on(project text, vendor text, day date); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.vendor_support_on(project text, vendor text, day date) IS 'As support_on, by the dates of a vendor such as eks, or for NULL by the project''s own. After end_of_standard_support the status is extended-support, until end_of_life.';


--
-- Name: support_on(text, date); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.support_on(project text, day date) RETURNS TABLE(minor text, status text, end_of_life date, newest_release text, released_on date, end_of_active_support date, newest_loaded text, minor_order bigint, url text)
    LANGUAGE sql STABLE ROWS 40 PARALLEL SAFE
    SET jit TO 'off'
    BEGIN ATOMIC
 SELECT s.minor,
     s.status,
     s.end_of_life,
     s.newest_release,
     s.released_on,
     s.end_of_active_support,
     s.newest_loaded,
     s.minor_order,
     s.url
    FROM changelog.vendor_support_on(support_on.project, NULL::text, support_on.day) s(minor, status, end_of_life, newest_release, released_on, end_of_active_support, newest_loaded, minor_order, url, end_of_standard_support);
END;


--
-- Name: FUNCTION support_on(project text, day date); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.support_on(project text, day date) IS 'Each minor that is loaded or has support dates, with its status on a day: unreleased, supported, maintenance, end-of-life, or unknown. newest_release is the newest that any source names, whatever the day.';


--
-- Name: symptom_terms(text); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.symptom_terms(symptom text) RETURNS TABLE(word text, place bigint, weight numeric, stem text, said_by tsquery)
    LANGUAGE sql IMMUTABLE ROWS 8 PARALLEL SAFE
    BEGIN ATOMIC
 WITH typed AS (
          SELECT t.typed_word,
             t.nth
            FROM regexp_replace((symptom_terms.symptom COLLATE "C"), '(after|since) (an |the |we )?(upgrad|updat)[a-z]*'::text, ' '::text, 'gi'::text) said(said),
             LATERAL regexp_split_to_table(said.said, '[\x01-\x2F\x3A-\x40\x5B-\x60\x7B-\x7F]+'::text) WITH ORDINALITY t(typed_word, nth)
         ), words AS (
          SELECT lower(typed.typed_word) AS word,
             typed.nth,
             1.0 AS weight
            FROM typed
         UNION ALL
          SELECT lower(part.part) AS lower,
             typed.nth,
             0.4
            FROM typed,
             LATERAL regexp_split_to_table(typed.typed_word, '(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})'::text) part(part)
           WHERE (part.part <> typed.typed_word)
         ), stems AS (
          SELECT DISTINCT ON (stem.stem) words.word,
             words.nth,
             words.weight,
             stem.stem
            FROM words,
             LATERAL unnest(tsvector_to_array(to_tsvector('english'::regconfig, words.word))) stem(stem)
           WHERE (((length(words.word) >= 2) AND (length(words.word) <= 60)) AND (words.word !~ '^v?[0-9]{1,2}$'::text) AND (words.word <> ALL ('{get,gets,got,keep,keeps,stay,stays,still,since,seems,want,wants,cannot,little,much,many,sometimes,randomly,suddenly}'::text[])))
           ORDER BY stem.stem, words.weight DESC, words.nth, words.word
         ), alike(forms) AS (
          VALUES ('{pvc,persistentvolumeclaim}'::text[]), ('{pv,persistentvolume}'::text[]), ('{crd,customresourcedefinition}'::text[]), ('{hpa,horizontalpodautoscaler}'::text[]), ('{pdb,poddisruptionbudget}'::text[]), ('{sts,statefulset}'::text[]), ('{svc,service}'::text[]), ('{lb,loadbalancer}'::text[]), ('{kcm,kube-controller-manager}'::text[]), ('{apiserver,"api server"}'::text[]), ('{dra,"dynamic resource allocation"}'::text[]), ('{ssa,"server-side apply"}'::text[]), ('{cert,certificate}'::text[]), ('{config,configuration,settings}'::text[]), ('{oom,oomkilled,memory}'::text[]), ('{crash,panic,segfault}'::text[]), ('{hang,stuck,deadlock,freeze}'::text[]), ('{slow,slower,latency,performance}'::text[]), ('{spam,flood,noisy}'::text[])
         )
  SELECT s.word,
     s.nth,
     s.weight,
     s.stem,
     ( SELECT (string_agg((('('::text || (phraseto_tsquery('english'::regconfig, all_forms.form))::text) || ')'::text), ' | '::text))::tsquery AS string_agg
            FROM ( SELECT s.word
                 UNION
                  SELECT unnest(alike.forms) AS unnest
                    FROM alike
                   WHERE (s.stem IN ( SELECT btrim((phraseto_tsquery('english'::regconfig, one.one))::text, ''''::text) AS btrim
                            FROM unnest(alike.forms) one(one)))) all_forms(form)) AS string_agg
    FROM stems s
   ORDER BY s.weight DESC, s.nth, s.word
  LIMIT 40;
END;


--
-- Name: FUNCTION symptom_terms(symptom text); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.symptom_terms(symptom text) IS 'Internal: the first 40 words of a symptom that are worth looking for, each with what a note may say for it.';


--
-- Name: name_verdicts; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.name_verdicts (
    project_id integer NOT NULL,
    type changelog.name_type NOT NULL,
    spelling text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    value text COLLATE pg_catalog."C",
    since_order bigint NOT NULL,
    until_orders bigint[] NOT NULL,
    event_id bigint,
    is_new boolean,
    severity text NOT NULL COLLATE pg_catalog."C",
    doubt text,
    replacement text COLLATE pg_catalog."C",
    interim_replacement text COLLATE pg_catalog."C",
    evidence text COLLATE pg_catalog."C",
    lack text
);


--
-- Name: TABLE name_verdicts; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.name_verdicts IS 'Internal: What holds for each use of a name in each span of releases. The question check looks it up.';


--
-- Name: COLUMN name_verdicts.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.project_id IS 'The project.';


--
-- Name: COLUMN name_verdicts.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.type IS 'A row of name_types.';


--
-- Name: COLUMN name_verdicts.spelling; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.spelling IS 'A row of known_names.';


--
-- Name: COLUMN name_verdicts.owner; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.owner IS 'One of its owners, or empty for any other.';


--
-- Name: COLUMN name_verdicts.value; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.value IS 'The value that the use must set: true, false, or ? for none. NULL for any.';


--
-- Name: COLUMN name_verdicts.since_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.since_order IS 'It holds for a release that contains this version_order.';


--
-- Name: COLUMN name_verdicts.until_orders; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.until_orders IS 'Unless that release contains one of these.';


--
-- Name: COLUMN name_verdicts.event_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.event_id IS 'The row of name_events that it rests on. NULL if it rests on what a list lacks.';


--
-- Name: COLUMN name_verdicts.is_new; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.is_new IS 'The event must be new to the release that the user runs, or must not be. NULL for either.';


--
-- Name: COLUMN name_verdicts.severity; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.severity IS 'breaks or review.';


--
-- Name: COLUMN name_verdicts.doubt; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.doubt IS 'Why a removal is only to review.';


--
-- Name: COLUMN name_verdicts.replacement; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.replacement IS 'A name to use instead that is still there.';


--
-- Name: COLUMN name_verdicts.interim_replacement; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.interim_replacement IS 'The one that the source names, if that has gone too.';


--
-- Name: COLUMN name_verdicts.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.evidence IS 'Where there is no event, the list that lacks the name.';


--
-- Name: COLUMN name_verdicts.lack; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.name_verdicts.lack IS 'And what to say of that, after the name.';


--
-- Name: verdicts_on(text, text, text, jsonb); Type: FUNCTION; Schema: changelog; Owner: -
--

CREATE FUNCTION changelog.verdicts_on(project text, from_release text, to_release text, names jsonb) RETURNS TABLE(key text, severity text, event_id bigint, doubt text, replacement text, interim_replacement text, evidence text, lack text)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH target AS MATERIALIZED (
          SELECT loaded_release.project_id,
             loaded_release.history,
             loaded_release.version,
             loaded_release.minor,
             loaded_release.version_order,
             loaded_release.latest_date
            FROM changelog.loaded_release(verdicts_on.project, verdicts_on.to_release) loaded_release(project_id, history, version, minor, version_order, latest_date)
         ), known AS MATERIALIZED (
          SELECT DISTINCT u.key,
             COALESCE(u.value, '?'::text) AS value,
             u.emulates,
             k.project_id,
             k.type,
             k.spelling,
             COALESCE(closest.owner, ''::text) AS owner,
             rank() OVER (PARTITION BY u.key ORDER BY (k.spelling = '*'::text), (k.spelling ~~ '%*'::text)) AS choice
            FROM (((( SELECT DISTINCT name_uses.key,
                     name_uses.type,
                     name_uses.name,
                     name_uses.owner,
                     name_uses.value,
                     name_uses.emulates
                    FROM changelog.name_uses(verdicts_on.names) name_uses(file, line, type, name, component, kind, value, owner, key, emulates)
                   WHERE (name_uses.name IS NOT NULL)) u
              CROSS JOIN LATERAL unnest((changelog.name_spellings(u.type, u.name) || '{*}'::text[])) written(written))
              JOIN changelog.known_names k ON (((k.project_id = ( SELECT target.project_id
                    FROM target)) AND (k.spelling = (written.written COLLATE "C")) AND ((k.type)::text = u.type))))
              CROSS JOIN LATERAL ( SELECT max(owner.owner) AS owner
                    FROM unnest(k.owners) owner(owner)
                   WHERE starts_with((u.owner || ' '::text), (owner.owner || ' '::text))) closest)
         ), possible AS MATERIALIZED (
          SELECT known.key,
             known.emulates,
             v_1.project_id,
             v_1.type,
             v_1.spelling,
             v_1.owner,
             v_1.value,
             v_1.since_order,
             v_1.until_orders,
             v_1.event_id,
             v_1.is_new,
             v_1.severity,
             v_1.doubt,
             v_1.replacement,
             v_1.interim_replacement,
             v_1.evidence,
             v_1.lack
            FROM (known
              JOIN changelog.name_verdicts v_1 USING (project_id, spelling, type, owner))
           WHERE ((known.choice = 1) AND ((v_1.value IS NULL) OR (v_1.value = known.value)))
         ), passed AS MATERIALIZED (
          SELECT ARRAY( SELECT points.point
                    FROM ((target
                      CROSS JOIN ( SELECT DISTINCT unnest((possible.since_order || possible.until_orders)) AS unnest
                            FROM possible) points(point))
                      LEFT JOIN changelog.versions v_1 ON (((v_1.project_id = target.project_id) AND (v_1.version_order = points.point))))
                   WHERE changelog.contains(target.history, target.version_order, target.latest_date, points.point, v_1.earliest_date)) AS points
         ), reached AS MATERIALIZED (
          SELECT events_until.event_id,
             events_until.is_new
            FROM changelog.events_until(verdicts_on.project, verdicts_on.from_release, verdicts_on.to_release) events_until(event_id, is_new)
           WHERE (events_until.event_id = ANY (ARRAY( SELECT possible.event_id
                    FROM possible)))
         )
  SELECT v.key,
     v.severity,
     v.event_id,
     v.doubt,
     v.replacement,
     v.interim_replacement,
     v.evidence,
     v.lack
    FROM ((possible v
      JOIN passed ON (((v.since_order = ANY (passed.points)) AND (NOT (v.until_orders && passed.points)))))
      LEFT JOIN reached USING (event_id))
   WHERE (((v.event_id IS NULL) OR (reached.is_new = COALESCE(v.is_new, reached.is_new))) AND ((v.emulates IS NULL) OR (NOT (EXISTS ( SELECT
            FROM changelog.name_events n,
             target,
             changelog.version_order(v.emulates) emulated(emulated),
             changelog.version_order('0.1'::text) one_minor(one_minor)
           WHERE ((n.id = v.event_id) AND (n.first_order >= (emulated.emulated + one_minor.one_minor)) AND (target.version_order < (emulated.emulated + (4 * one_minor.one_minor))) AND (((n.type)::text <> 'feature-gate'::text) OR ((n.event)::text <> 'removed'::text))))))));
END;


--
-- Name: FUNCTION verdicts_on(project text, from_release text, to_release text, names jsonb); Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON FUNCTION changelog.verdicts_on(project text, from_release text, to_release text, names jsonb) IS 'Internal: The rows of name_verdicts that hold for some uses of names, between two releases.';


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
    changelog.pr_url(pr.repository, pr.number, pr.url) AS pr_url,
    c.text,
    c.developed_in,
    c.shipped_in,
    c.shipped_on,
    array_to_string(c.keps, ', '::text) AS keps,
    c.owning_sig,
    changelog.blamed_release(c.introduced_in) AS introduced_version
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

COMMENT ON COLUMN changelog.bi_changes.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';


--
-- Name: COLUMN bi_changes.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.introduced_in IS 'The earliest version that the wording blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';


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

COMMENT ON COLUMN changelog.bi_changes.first_version IS 'The lowest release that lists the change: its oldest backport, or an alpha. For the first to ship it, use shipped_in.';


--
-- Name: COLUMN bi_changes.first_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.first_minor IS 'The minor of first_version, which is that of the oldest backport. For the minor of the work, use developed_in.';


--
-- Name: COLUMN bi_changes.first_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.first_order IS 'The version_order of the lowest release that lists the change.';


--
-- Name: COLUMN bi_changes.first_released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.first_released_on IS 'The earliest known date of any release that lists the change, which need not be first_version. For when users got it, use shipped_on.';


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
-- Name: COLUMN bi_changes.developed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';


--
-- Name: COLUMN bi_changes.shipped_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';


--
-- Name: COLUMN bi_changes.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';


--
-- Name: COLUMN bi_changes.keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';


--
-- Name: COLUMN bi_changes.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';


--
-- Name: COLUMN bi_changes.introduced_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_changes.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';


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
    changelog.is_backport(p.history, v.is_patch, v.minor, c.versions) AS is_backport,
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
    b.text,
    b.developed_in,
    b.shipped_in,
    b.shipped_on,
    b.keps,
    b.owning_sig,
    b.introduced_version,
    b.introduced_minor,
    v.is_patch
   FROM ((((( SELECT DISTINCT entries.change_id,
            entries.version_id
           FROM changelog.entries) listed
     JOIN changelog.bi_changes b USING (change_id))
     JOIN changelog.versions v ON ((v.id = listed.version_id)))
     JOIN changelog.changes c ON ((c.id = listed.change_id)))
     JOIN changelog.projects p ON ((p.id = c.project_id)));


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

COMMENT ON COLUMN changelog.bi_change_releases.is_backport IS 'A patch lists it, and the work was done for a higher minor. Where projects.history is branches, as for Kubernetes, that is any note of a patch; where it is linear, a higher minor must list it too.';


--
-- Name: COLUMN bi_change_releases.is_first_release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.is_first_release IS 'True on one row for each change: its lowest release, often a backport. For the first to ship it, use version = shipped_in.';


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

COMMENT ON COLUMN changelog.bi_change_releases.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';


--
-- Name: COLUMN bi_change_releases.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.introduced_in IS 'The earliest version that the wording blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';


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
-- Name: COLUMN bi_change_releases.developed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';


--
-- Name: COLUMN bi_change_releases.shipped_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';


--
-- Name: COLUMN bi_change_releases.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';


--
-- Name: COLUMN bi_change_releases.keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';


--
-- Name: COLUMN bi_change_releases.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';


--
-- Name: COLUMN bi_change_releases.introduced_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';


--
-- Name: COLUMN bi_change_releases.introduced_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.introduced_minor IS 'The minor that the wording blames for a regression, 1.28; the earliest, if its notes differ. Mostly NULL.';


--
-- Name: COLUMN bi_change_releases.is_patch; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_releases.is_patch IS 'The release is a patch release.';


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
    r.text,
    r.developed_in,
    r.shipped_in,
    r.shipped_on,
    r.keps,
    r.owning_sig,
    r.introduced_version,
    r.introduced_minor,
    (1.0 / (GREATEST(cardinality(c.sigs), 1))::numeric) AS sig_share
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

COMMENT ON COLUMN changelog.bi_change_release_sigs.is_backport IS 'A patch lists it, and the work was done for a higher minor. Where projects.history is branches, as for Kubernetes, that is any note of a patch; where it is linear, a higher minor must list it too.';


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

COMMENT ON COLUMN changelog.bi_change_release_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';


--
-- Name: COLUMN bi_change_release_sigs.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.introduced_in IS 'The earliest version that the wording blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';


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
-- Name: COLUMN bi_change_release_sigs.developed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';


--
-- Name: COLUMN bi_change_release_sigs.shipped_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';


--
-- Name: COLUMN bi_change_release_sigs.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';


--
-- Name: COLUMN bi_change_release_sigs.keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';


--
-- Name: COLUMN bi_change_release_sigs.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';


--
-- Name: COLUMN bi_change_release_sigs.introduced_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';


--
-- Name: COLUMN bi_change_release_sigs.introduced_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.introduced_minor IS 'The minor that the wording blames for a regression, 1.28; the earliest, if its notes differ. Mostly NULL.';


--
-- Name: COLUMN bi_change_release_sigs.sig_share; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_release_sigs.sig_share IS '1 divided by the number of its SIGs. The shares of a change add up to one in each release.';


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
    b.first_released_on,
    b.developed_in,
    b.shipped_in,
    b.shipped_on,
    b.keps,
    b.owning_sig,
    b.introduced_version,
    (1.0 / (GREATEST(cardinality(c.sigs), 1))::numeric) AS sig_share
   FROM ((changelog.bi_changes b
     JOIN changelog.changes c ON ((c.id = b.change_id)))
     LEFT JOIN LATERAL unnest(c.sigs) WITH ORDINALITY s(sig, n) ON (true));


--
-- Name: VIEW bi_change_sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_change_sigs IS 'One row for each change and SIG. Rows count changes within one SIG; across SIGs, count distinct change_id or add up sig_share.';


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

COMMENT ON COLUMN changelog.bi_change_sigs.sig IS 'One SIG that the change touched, or (none). A wide change has many, so to credit one use owning_sig, or add up sig_share.';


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

COMMENT ON COLUMN changelog.bi_change_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';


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

COMMENT ON COLUMN changelog.bi_change_sigs.first_version IS 'The lowest release that lists the change: its oldest backport, or an alpha. For the first to ship it, use shipped_in.';


--
-- Name: COLUMN bi_change_sigs.first_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.first_minor IS 'The minor of first_version, which is that of the oldest backport. For the minor of the work, use developed_in.';


--
-- Name: COLUMN bi_change_sigs.first_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.first_order IS 'The version_order of the lowest release that lists the change.';


--
-- Name: COLUMN bi_change_sigs.first_released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.first_released_on IS 'The earliest known date of any release that lists the change, which need not be first_version. For when users got it, use shipped_on.';


--
-- Name: COLUMN bi_change_sigs.developed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';


--
-- Name: COLUMN bi_change_sigs.shipped_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';


--
-- Name: COLUMN bi_change_sigs.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';


--
-- Name: COLUMN bi_change_sigs.keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';


--
-- Name: COLUMN bi_change_sigs.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';


--
-- Name: COLUMN bi_change_sigs.introduced_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';


--
-- Name: COLUMN bi_change_sigs.sig_share; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_change_sigs.sig_share IS '1 divided by the number of its SIGs, so that the shares of a change add up to one.';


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

COMMENT ON COLUMN changelog.bi_cve_minors.cve IS 'CVE-2024-5321; or another id, such as a GHSA, if it has no CVE.';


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

COMMENT ON COLUMN changelog.bi_cve_minors.status IS 'fixed, by a release of this minor; inherited, if it branched after a fix; no fix, if its newest release has the CVE, or is only probably fixed; unknown, if its record names no releases; or not affected.';


--
-- Name: COLUMN bi_cve_minors.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.fixed_in IS 'The first release of this minor with the fix: its .0 where that is inherited. NULL without one.';


--
-- Name: COLUMN bi_cve_minors.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.rating IS 'Low, Medium, High or Critical. NULL for most CVEs, which no source rates, so a filter on it drops them.';


--
-- Name: COLUMN bi_cve_minors.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.score IS 'The CVSS score; NULL for a CVE with no block.';


--
-- Name: COLUMN bi_cve_minors.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_cve_minors.title IS 'The title of its block or record, or else the text of the note.';


--
-- Name: list_removals; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.list_removals AS
 SELECT listed.project_id,
    min(listed.id) AS event_id,
    listed.version,
    listed.version_order,
    listed.evidence,
    listed.sigs,
    (concat(listed.name, (
        CASE listed.type
            WHEN 'field'::text THEN ' of '::text
            ELSE ' '::text
        END || string_agg(listed.kind, ', '::text ORDER BY listed.kind)),
        CASE
            WHEN ((listed.event)::text = 'default-off'::text) THEN ' is off by default.'::text
            WHEN ((listed.type)::text <> 'api'::text) THEN concat(' is removed', (' from '::text || string_agg(concat_ws(' '::text, listed.component, listed.command), ', '::text ORDER BY listed.component, listed.command) FILTER (WHERE (listed.component IS NOT NULL))), '.')
            WHEN (count(listed.kind) > 1) THEN ' are no longer served.'::text
            ELSE ' is no longer served.'::text
        END, ((' Use '::text || listed.replacement) || '.'::text)) COLLATE "default") AS text
   FROM changelog.name_events listed
  WHERE (((listed.event)::text = ANY (ARRAY['removed'::text, 'default-off'::text])) AND (listed.entry_id IS NULL) AND (NOT (EXISTS ( SELECT
           FROM changelog.name_events noted
          WHERE (((noted.project_id = listed.project_id) AND (noted.name = listed.name) AND ((noted.event)::text = (listed.event)::text) AND (noted.version = listed.version)) AND (noted.kind IS NULL) AND (noted.entry_id IS NOT NULL))))))
  GROUP BY listed.project_id, listed.version, listed.version_order, listed.type, listed.name, listed.event, listed.replacement, listed.sigs, listed.evidence;


--
-- Name: VIEW list_removals; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.list_removals IS 'Internal: What a list removes or turns off, and no note tells of. With the changes that deprecate, these are the deprecations.';


--
-- Name: COLUMN list_removals.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.list_removals.project_id IS 'The project.';


--
-- Name: COLUMN list_removals.event_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.list_removals.event_id IS 'The first of its events, of which an API version has one for each kind.';


--
-- Name: COLUMN list_removals.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.list_removals.version IS 'The release that does it.';


--
-- Name: COLUMN list_removals.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.list_removals.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN list_removals.evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.list_removals.evidence IS 'Which list says so.';


--
-- Name: COLUMN list_removals.sigs; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.list_removals.sigs IS 'The SIGs of its events.';


--
-- Name: COLUMN list_removals.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.list_removals.text IS 'A sentence made from the list.';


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
            list_removals.event_id,
            list_removals.version,
            list_removals.version_order,
            false,
            list_removals.evidence,
            '{}'::integer[],
            list_removals.sigs,
            list_removals.text
           FROM changelog.list_removals
          WHERE ((list_removals.project_id = p.id) AND (changelog.minor(list_removals.version) IN ( SELECT versions.minor
                   FROM changelog.versions
                  WHERE (versions.project_id = p.id))))) d)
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

COMMENT ON COLUMN changelog.bi_deprecation_sigs.evidence IS 'note, pre-release note, or the name of a list, such as api list.';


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
    changelog.is_backport(p.history, v.is_patch, v.minor, c.versions) AS is_backport,
    (c.kind)::text AS kind,
    c.is_regression,
    c.regression_evidence,
    e.introduced_in,
    c.action_required,
    array_to_string(c.versions, ', '::text) AS version_list,
    array_to_string(c.prs, ', '::text) AS pr_list,
    array_to_string(c.sigs, ', '::text) AS sig_list,
    e.text,
    c.text AS change_text,
    c.developed_in,
    c.shipped_in,
    c.shipped_on,
    array_to_string(c.keps, ', '::text) AS keps,
    c.owning_sig,
    changelog.blamed_release(e.introduced_in) AS introduced_version,
    changelog.minor(e.introduced_in) AS introduced_minor,
    (1.0 / (GREATEST(cardinality(c.sigs), 1))::numeric) AS sig_share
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

COMMENT ON COLUMN changelog.bi_entry_sigs.is_backport IS 'A patch lists it, and the work was done for a higher minor. Where projects.history is branches, as for Kubernetes, that is any note of a patch; where it is linear, a higher minor must list it too.';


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

COMMENT ON COLUMN changelog.bi_entry_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';


--
-- Name: COLUMN bi_entry_sigs.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_in IS 'The version that this note blames, as written. A backport may blame another. To join, use introduced_version.';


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
-- Name: COLUMN bi_entry_sigs.developed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';


--
-- Name: COLUMN bi_entry_sigs.shipped_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';


--
-- Name: COLUMN bi_entry_sigs.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date.';


--
-- Name: COLUMN bi_entry_sigs.keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.keps IS 'The numbers of the proposals that it links to, joined by commas. To join, use change_details.keps.';


--
-- Name: COLUMN bi_entry_sigs.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';


--
-- Name: COLUMN bi_entry_sigs.introduced_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';


--
-- Name: COLUMN bi_entry_sigs.introduced_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_minor IS 'The minor that this note blames, 1.28. Mostly NULL.';


--
-- Name: COLUMN bi_entry_sigs.sig_share; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_entry_sigs.sig_share IS '1 divided by the number of its SIGs. The shares add up to one for each note.';


--
-- Name: finding_history; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.finding_history (
    cluster text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    fixed_in text COLLATE pg_catalog."C",
    rating text,
    score numeric,
    text text,
    first_seen_at timestamp with time zone NOT NULL,
    patchable_at timestamp with time zone,
    cleared_at timestamp with time zone,
    cleared_because text
);


--
-- Name: TABLE finding_history; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.finding_history IS 'Internal: One row for each spell in which a cluster had a finding, through any upgrades. No load can make it again. bi_findings shows it.';


--
-- Name: COLUMN finding_history.cluster; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.cluster IS 'Its name, which outlives the cluster.';


--
-- Name: COLUMN finding_history.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.project IS 'Its project.';


--
-- Name: COLUMN finding_history.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.type IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.id IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.version IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.status IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.fixed_in IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.rating IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.score IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.text IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.first_seen_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.first_seen_at IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.patchable_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.patchable_at IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.cleared_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.cleared_at IS 'As in bi_findings.';


--
-- Name: COLUMN finding_history.cleared_because; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.finding_history.cleared_because IS 'As in bi_findings.';


--
-- Name: bi_findings; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_findings AS
 SELECT h.cluster,
    h.project,
    h.version,
    h.type,
    h.id,
    h.status,
    h.fixed_in,
    h.rating,
    h.score,
    h.text,
    h.first_seen_at,
    h.patchable_at,
    h.cleared_at,
    h.cleared_because,
    (h.cleared_at IS NULL) AS is_open,
    round((EXTRACT(epoch FROM (COALESCE(h.cleared_at, now()) - h.first_seen_at)) / (86400)::numeric), 1) AS days_open,
        CASE
            WHEN (h.cleared_because = 'your upgrade'::text) THEN round((EXTRACT(epoch FROM (h.cleared_at - h.patchable_at)) / (86400)::numeric), 1)
            ELSE NULL::numeric
        END AS days_to_patch,
    a.reason AS accepted
   FROM (changelog.finding_history h
     LEFT JOIN changelog.accepted_findings(((now() AT TIME ZONE 'UTC'::text))::date, NULL::text[]) a(cluster, project, version, type, id, reason, until, status) ON ((((a.cluster = h.cluster) AND (a.project = h.project) AND (a.version = h.version) AND (a.type = h.type) AND (a.id = h.id)) AND (h.cleared_at IS NULL))));


--
-- Name: VIEW bi_findings; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_findings IS 'One row for each spell in which a cluster had a CVE, a regression or an end of life. It lasts through upgrades that do not clear it, or whose release is not loaded.';


--
-- Name: COLUMN bi_findings.cluster; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.cluster IS 'Its name in the fleet file.';


--
-- Name: COLUMN bi_findings.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_findings.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.version IS 'The version that last had it.';


--
-- Name: COLUMN bi_findings.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.type IS 'cve, regression or end-of-life.';


--
-- Name: COLUMN bi_findings.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.id IS 'The CVE, the PR that fixes the regression, or the minor.';


--
-- Name: COLUMN bi_findings.status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.status IS 'As exposure last had it.';


--
-- Name: COLUMN bi_findings.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.fixed_in IS 'The next release that fixes it.';


--
-- Name: COLUMN bi_findings.rating; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.rating IS 'The CVSS rating of a CVE.';


--
-- Name: COLUMN bi_findings.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.score IS 'Its score.';


--
-- Name: COLUMN bi_findings.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.text IS 'What it is.';


--
-- Name: COLUMN bi_findings.first_seen_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.first_seen_at IS 'When a load first saw it.';


--
-- Name: COLUMN bi_findings.patchable_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.patchable_at IS 'When a load first saw a patch for it.';


--
-- Name: COLUMN bi_findings.cleared_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.cleared_at IS 'When a load first saw it gone.';


--
-- Name: COLUMN bi_findings.cleared_because; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.cleared_because IS '"your upgrade", "left the fleet", "sources changed", "forgotten" or "our rules".';


--
-- Name: COLUMN bi_findings.is_open; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.is_open IS 'It is not cleared.';


--
-- Name: COLUMN bi_findings.days_open; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.days_open IS 'From first_seen_at to cleared_at, or to now.';


--
-- Name: COLUMN bi_findings.days_to_patch; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.days_to_patch IS 'From patchable_at to the upgrade that cleared it.';


--
-- Name: COLUMN bi_findings.accepted; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_findings.accepted IS 'The reason, if it is open and accepted today.';


--
-- Name: version_history; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.version_history (
    cluster text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL COLLATE pg_catalog."C",
    release text COLLATE pg_catalog."C",
    first_seen_at timestamp with time zone NOT NULL,
    cleared_at timestamp with time zone
);


--
-- Name: TABLE version_history; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.version_history IS 'Internal: One row for each spell in which a cluster ran a version. No load can make it again. bi_fleet shows it.';


--
-- Name: COLUMN version_history.cluster; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.version_history.cluster IS 'Its name, which outlives the cluster.';


--
-- Name: COLUMN version_history.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.version_history.project IS 'Its full name; or as the fleet file has it, if no such project is loaded.';


--
-- Name: COLUMN version_history.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.version_history.version IS 'As it was written.';


--
-- Name: COLUMN version_history.release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.version_history.release IS 'The release that it was last judged as; NULL if it never was.';


--
-- Name: COLUMN version_history.first_seen_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.version_history.first_seen_at IS 'When a load first saw it.';


--
-- Name: COLUMN version_history.cleared_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.version_history.cleared_at IS 'When a load first saw it gone.';


--
-- Name: bi_fleet; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_fleet AS
 SELECT h.cluster,
    h.project,
    h.version,
    h.release,
    changelog.minor(h.release) AS minor,
    h.first_seen_at,
    h.cleared_at,
    (h.cleared_at IS NULL) AS is_current,
    r.vendor,
    r.support,
    r.end_of_life,
    r.go_to,
    c.cves,
    c.patchable_cves,
    c.max_score,
    c.regressions,
    cardinality(r.breaks) AS breaks
   FROM ((changelog.version_history h
     LEFT JOIN changelog.fleet_on(((now() AT TIME ZONE 'UTC'::text))::date, NULL::text[], NULL::text) r(cluster, project, version, release, vendor, minor, support, end_of_standard_support, end_of_life, support_url, go_to, next_release, breaks, found_in) ON ((((r.cluster = h.cluster) AND (r.project = h.project) AND (r.version = h.version)) AND (h.cleared_at IS NULL))))
     LEFT JOIN changelog.judged_counts() c(project, release, cves, patchable_cves, max_score, regressions) ON (((c.project = r.project) AND (c.release = r.release))));


--
-- Name: VIEW bi_fleet; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_fleet IS 'One row for each spell in which a cluster ran a version of a project. The columns from vendor on are as of today, and NULL once it is gone.';


--
-- Name: COLUMN bi_fleet.cluster; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.cluster IS 'Its name in the fleet file.';


--
-- Name: COLUMN bi_fleet.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_fleet.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.version IS 'As it was written.';


--
-- Name: COLUMN bi_fleet.release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.release IS 'The release that it stands for; NULL if that was never loaded.';


--
-- Name: COLUMN bi_fleet.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.minor IS '1.28.';


--
-- Name: COLUMN bi_fleet.first_seen_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.first_seen_at IS 'When a load first saw it.';


--
-- Name: COLUMN bi_fleet.cleared_at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.cleared_at IS 'When a load first saw it gone.';


--
-- Name: COLUMN bi_fleet.is_current; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.is_current IS 'The cluster runs it now.';


--
-- Name: COLUMN bi_fleet.vendor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.vendor IS 'Whose support dates count.';


--
-- Name: COLUMN bi_fleet.support; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.support IS 'Its status, as the question support has it.';


--
-- Name: COLUMN bi_fleet.end_of_life; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.end_of_life IS 'The day after which it gets no fixes.';


--
-- Name: COLUMN bi_fleet.go_to; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.go_to IS 'As in the question fleet.';


--
-- Name: COLUMN bi_fleet.cves; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.cves IS 'Its open CVEs, accepted ones too; NULL if it is not loaded.';


--
-- Name: COLUMN bi_fleet.patchable_cves; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.patchable_cves IS 'Those that a later patch fixes.';


--
-- Name: COLUMN bi_fleet.max_score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.max_score IS 'The highest score among its open CVEs.';


--
-- Name: COLUMN bi_fleet.regressions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.regressions IS 'Its open regressions.';


--
-- Name: COLUMN bi_fleet.breaks; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_fleet.breaks IS 'How many names in its files the next minor breaks.';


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
            loads.added_entry_ids,
            loads.is_superseded,
            loads.changes_updated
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
    l.message,
    l.changes_updated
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
-- Name: COLUMN bi_loads.changes_updated; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_loads.changes_updated IS 'Changes that were there before, and whose row in change_details the run altered, as a new label or rule may.';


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
           FROM changelog.stored_cve_fixes f
          WHERE ((f.project_id = p.id) AND (f.version = v.version))) AS cves,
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

COMMENT ON VIEW changelog.bi_releases IS 'One row for each release whose notes are loaded; release_dates may have newer ones. Its counts do not add up across releases, which share changes.';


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

COMMENT ON COLUMN changelog.bi_releases.released_on IS 'The date that upstream gives the release, mistakes included; load_warnings names the doubtful ones. NULL if it gives no certain day, or only a month.';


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
-- Name: bi_settling; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.bi_settling AS
 SELECT p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.minor_order,
    v.released_on,
    ("substring"(split_part(v.version, '.'::text, 3), '^[0-9]+'::text))::numeric AS patch,
    (v.released_on - first.released_on) AS days_since_first,
    open.change_id,
    (open.status = 'fixed in a later patch'::text) AS is_patchable,
    open.fixed_in,
    COALESCE(sig.sig, '(none)'::text) AS sig
   FROM (((((changelog.projects p
     JOIN changelog.versions v ON (((v.project_id = p.id) AND (NOT v.is_prerelease))))
     LEFT JOIN changelog.versions first ON (((first.project_id = p.id) AND (first.version = (('v'::text || v.minor) || '.0'::text)))))
     LEFT JOIN LATERAL changelog.open_regressions(p.name, v.version) open(change_id, entry_id, status, fixed_in, introduced_in, evidence, prs) ON (true))
     LEFT JOIN changelog.changes c ON ((c.id = open.change_id)))
     LEFT JOIN LATERAL unnest(c.sigs) sig(sig) ON (true));


--
-- Name: VIEW bi_settling; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.bi_settling IS 'One row for each final release, confirmed regression that it has, and SIG; a release with none has one row. Always count distinct change_id. A regression is known only once it is fixed, so the newest releases look better than they are.';


--
-- Name: COLUMN bi_settling.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN bi_settling.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.version IS 'v1.28.3. Sort by version_order.';


--
-- Name: COLUMN bi_settling.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.minor IS '1.28. Sort by minor_order or version_order.';


--
-- Name: COLUMN bi_settling.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN bi_settling.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN bi_settling.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.released_on IS 'The date of the release, or NULL.';


--
-- Name: COLUMN bi_settling.patch; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.patch IS '3 for v1.28.3.';


--
-- Name: COLUMN bi_settling.days_since_first; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.days_since_first IS 'The days from the minor''s .0 to this release, or NULL.';


--
-- Name: COLUMN bi_settling.change_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.change_id IS 'The change that fixes the regression. NULL if the release has none.';


--
-- Name: COLUMN bi_settling.is_patchable; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.is_patchable IS 'A later patch of this minor has the fix. Otherwise only a higher minor does.';


--
-- Name: COLUMN bi_settling.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.fixed_in IS 'The next release with the fix.';


--
-- Name: COLUMN bi_settling.sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.bi_settling.sig IS 'One SIG of the change, or (none).';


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
-- Name: row_stamps; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.row_stamps (
    id bigint NOT NULL,
    load_id bigint NOT NULL,
    relation text NOT NULL COLLATE pg_catalog."C",
    digest bytea
);


--
-- Name: TABLE row_stamps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.row_stamps IS 'Internal: When each row of change_details and entry_details last changed, or went. stamp_rows keeps it.';


--
-- Name: COLUMN row_stamps.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.row_stamps.id IS 'The change_id or the entry_id.';


--
-- Name: COLUMN row_stamps.load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.row_stamps.load_id IS 'The run that changed the row, or a number that an upgrade took from the same series.';


--
-- Name: COLUMN row_stamps.relation; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.row_stamps.relation IS 'change_details or entry_details.';


--
-- Name: COLUMN row_stamps.digest; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.row_stamps.digest IS 'A hash of all that the row says. NULL once it is gone.';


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
    c.label_kinds,
    c.areas,
    c.kep_urls,
    c.is_security,
    c.action_evidence,
    c.developed_in,
    c.shipped_in,
    c.shipped_on,
    c.keps,
    c.owning_sig,
    (1.0 / (GREATEST(cardinality(c.sigs), 1))::numeric) AS sig_share,
    changelog.blamed_release(c.introduced_in) AS introduced_version,
    changelog.minor(c.introduced_in) AS introduced_minor,
    stamp.load_id AS updated_load_id
   FROM ((changelog.changes c
     JOIN changelog.projects p ON ((p.id = c.project_id)))
     LEFT JOIN changelog.row_stamps stamp ON (((stamp.id = c.id) AND (stamp.relation = 'change_details'::text))));


--
-- Name: VIEW change_details; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.change_details IS 'One row for each piece of work, however many releases list it. Every note is in one, also a paragraph of prose or a note that says NONE. A PR with two notes in one release is several changes.';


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

COMMENT ON COLUMN changelog.change_details.sigs IS 'Every SIG that it touched, sorted; empty, never NULL. A wide change has many, so to credit one use owning_sig, or add up sig_share.';


--
-- Name: COLUMN change_details.authors; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.authors IS 'GitHub logins, with those who backported it. For who did the work, use change_authors.';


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

COMMENT ON COLUMN changelog.change_details.regression_evidence IS 'label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';


--
-- Name: COLUMN change_details.introduced_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.introduced_in IS 'The earliest version that the wording blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';


--
-- Name: COLUMN change_details.action_required; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.action_required IS 'A heading, the text or a label says that action is required.';


--
-- Name: COLUMN change_details.deprecates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default. It is read from the wording, so a note that only recalls a deprecation may count; event_details has the names.';


--
-- Name: COLUMN change_details.first_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.first_order IS 'The version_order of the lowest release that lists the change, often a backport. For the minor of the work, use developed_in.';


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

COMMENT ON COLUMN changelog.change_details.kep_urls IS 'The links from its PRs to proposals, as written. To join or group, use keps.';


--
-- Name: COLUMN change_details.is_security; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.is_security IS 'It names a CVE or a GHSA, or a heading or a tag says that it is about security. An id such as GO-2024-3250 alone does not count.';


--
-- Name: COLUMN change_details.action_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.action_evidence IS 'The rule by which action is required: heading, breaking, warning-sign, major-release, guide, text, before-upgrade or label. NULL if none is.';


--
-- Name: COLUMN change_details.developed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.developed_in IS 'The minor that the work was done for, 1.32: the lowest whose .0, or a pre-release of that, lists the change. NULL if only patches do.';


--
-- Name: COLUMN change_details.shipped_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.shipped_in IS 'The first final release to have the change, by date: often a patch of an older minor. NULL while only pre-releases have it.';


--
-- Name: COLUMN change_details.shipped_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.shipped_on IS 'The day of the first final release to have the change. NULL if none is out, or none has a date. Dates are upstream''s; load_warnings names those that are out of order.';


--
-- Name: COLUMN change_details.keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.keps IS 'The numbers of the proposals that its notes or its PRs link to; empty, never NULL. Much work on a proposal has no link.';


--
-- Name: COLUMN change_details.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.owning_sig IS 'The one SIG to credit: that of its proposal, else its only SIG, else NULL.';


--
-- Name: COLUMN change_details.sig_share; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.sig_share IS '1 divided by the number of its SIGs, so that the shares of a change add up to one.';


--
-- Name: COLUMN change_details.introduced_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';


--
-- Name: COLUMN change_details.introduced_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.introduced_minor IS 'The minor that the wording blames for a regression, 1.28; the earliest, if its notes differ. Mostly NULL.';


--
-- Name: COLUMN change_details.updated_load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.change_details.updated_load_id IS 'The run that last changed anything in this row. Rows above the highest value that you have seen are new or changed; see also deletions.';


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
-- Name: cluster_names; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.cluster_names (
    cluster text NOT NULL COLLATE pg_catalog."C",
    project text COLLATE pg_catalog."C",
    names jsonb NOT NULL
);


--
-- Name: TABLE cluster_names; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.cluster_names IS 'Internal: The names that each cluster''s files use, and where.';


--
-- Name: COLUMN cluster_names.cluster; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_names.cluster IS 'Its name.';


--
-- Name: COLUMN cluster_names.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_names.project IS 'The project that they are meant for; NULL for those that may be any project''s.';


--
-- Name: COLUMN cluster_names.names; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.cluster_names.names IS 'As the question check takes them.';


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
         SELECT DISTINCT named.cve,
            v.version,
            v.version_order,
            'note'::text,
            named.change_id
           FROM (( SELECT m.name AS cve,
                    e.version_id,
                    e.change_id
                   FROM (changelog.mentions m
                     JOIN changelog.entries e ON ((e.id = m.entry_id)))
                  WHERE ((e.project_id = p.id) AND (m.type = 'cve'::text) AND (m.name ~~ 'CVE-%'::text) AND ((e.kind)::text <> 'known-issue'::text) AND (m.name <> ALL (e.cited_cves)) AND (e.text ~~* '%cve-%'::text))
                UNION ALL
                 SELECT changelog.usual_id(p.id, m.name) AS usual_id,
                    e.version_id,
                    e.change_id
                   FROM (changelog.mentions m
                     JOIN changelog.entries e ON ((e.id = m.entry_id)))
                  WHERE ((e.project_id = p.id) AND (m.type = 'cve'::text) AND (m.name ~~ 'GHSA-%'::text) AND ((e.kind)::text <> 'known-issue'::text) AND (m.name <> ALL (e.cited_cves)))) named
             LEFT JOIN changelog.versions v ON ((v.id = named.version_id)))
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

COMMENT ON COLUMN changelog.cve_fixes.cve IS 'CVE-2024-5321; or another id, such as a GHSA, if it has no CVE.';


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
-- Name: deletions; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.deletions AS
 SELECT row_stamps.load_id,
    row_stamps.relation,
    row_stamps.id
   FROM changelog.row_stamps
  WHERE (row_stamps.digest IS NULL);


--
-- Name: VIEW deletions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.deletions IS 'One row for each row that went from change_details or entry_details: by a merge of changes, an edit by upstream, or forget. An id is never used again.';


--
-- Name: COLUMN deletions.load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.deletions.load_id IS 'The run that removed it, counted as updated_load_id is.';


--
-- Name: COLUMN deletions.relation; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.deletions.relation IS 'change_details or entry_details.';


--
-- Name: COLUMN deletions.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.deletions.id IS 'Its change_id or its entry_id.';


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

COMMENT ON COLUMN changelog.pr_labels.source_id IS 'Of the files that have the PR, the one of its own project with the highest sources.precedence. The kind regression, and action_required, may come from another of them.';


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
    changelog.pr_url(first_pr.repository, first_pr.number, first_pr.url) AS pr_url,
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
    (e.action_required OR (c.action_required AND (EXISTS ( SELECT
           FROM (changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository))
          WHERE ((entry_prs.entry_id = e.id) AND l.action_required))))) AS action_required,
    e.introduced_in,
    c.is_regression,
        CASE
            WHEN ((c.regression_evidence <> 'heading'::text) OR ((e.kind)::text = 'bug'::text)) THEN c.regression_evidence
            ELSE NULL::text
        END AS regression_evidence,
    s.name AS source,
    (
        CASE
            WHEN (e.source_id IS NULL) THEN v.line
            ELSE 0
        END + e.line_offset) AS line,
    e.deprecates,
        CASE
            WHEN (c.label_kinds = '{}'::text[]) THEN '{}'::text[]
            ELSE ARRAY( SELECT DISTINCT unnest(l.kinds) AS unnest
               FROM (changelog.entry_prs
                 JOIN changelog.pr_labels l USING (number, repository))
              WHERE (entry_prs.entry_id = e.id)
              ORDER BY (unnest(l.kinds)))
        END AS label_kinds,
        CASE
            WHEN (c.areas = '{}'::text[]) THEN '{}'::text[]
            ELSE ARRAY( SELECT DISTINCT unnest(l.areas) AS unnest
               FROM (changelog.entry_prs
                 JOIN changelog.pr_labels l USING (number, repository))
              WHERE (entry_prs.entry_id = e.id)
              ORDER BY (unnest(l.areas)))
        END AS areas,
        CASE
            WHEN (c.kep_urls = '{}'::text[]) THEN '{}'::text[]
            ELSE ARRAY( SELECT DISTINCT unnest(l.kep_urls) AS unnest
               FROM (changelog.entry_prs
                 JOIN changelog.pr_labels l USING (number, repository))
              WHERE (entry_prs.entry_id = e.id)
              ORDER BY (unnest(l.kep_urls)))
        END AS kep_urls,
    (((e.kind)::text = 'security'::text) OR ('security'::text = ANY (e.marks)) OR (e.id IN ( SELECT mentions.entry_id
           FROM changelog.mentions
          WHERE (mentions.type = 'cve'::text)))) AS is_security,
    COALESCE(v.is_yanked, false) AS is_yanked,
    e.linked_by,
    COALESCE(e.action_evidence, ( SELECT 'label'::text
           FROM (changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository))
          WHERE (c.action_required AND (entry_prs.entry_id = e.id) AND l.action_required)
         LIMIT 1)) AS action_evidence,
    v.is_prerelease,
    changelog.is_backport(p.history, v.is_patch, v.minor, c.versions) AS is_backport,
    changelog.blamed_release(e.introduced_in) AS introduced_version,
    changelog.minor(e.introduced_in) AS introduced_minor,
    stamp.load_id AS updated_load_id
   FROM ((((((changelog.entries e
     JOIN changelog.projects p ON ((p.id = e.project_id)))
     LEFT JOIN changelog.changes c ON ((c.id = e.change_id)))
     LEFT JOIN changelog.versions v ON ((v.id = e.version_id)))
     LEFT JOIN changelog.sources s ON ((s.id = COALESCE(e.source_id, v.source_id))))
     LEFT JOIN changelog.entry_prs first_pr ON (((first_pr.entry_id = e.id) AND (first_pr."position" = 1))))
     LEFT JOIN changelog.row_stamps stamp ON (((stamp.id = e.id) AND (stamp.relation = 'entry_details'::text))));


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

COMMENT ON COLUMN changelog.entry_details.minor IS 'The minor of this release, 1.28; sort by version_order. A backported change has several. For the minor of the work, use change_details.developed_in.';


--
-- Name: COLUMN entry_details.version_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.version_order IS 'Sorts as the versions do.';


--
-- Name: COLUMN entry_details.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.released_on IS 'The date that upstream gives this release, mistakes included (see load_warnings), or NULL, as for most pre-releases. For when users got the change, use change_details.shipped_on.';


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

COMMENT ON COLUMN changelog.entry_details.introduced_in IS 'The version that this note blames, as written: 1.28 or 1.26.7. To join, use introduced_version; to group, introduced_minor.';


--
-- Name: COLUMN entry_details.is_regression; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.is_regression IS 'A label or a note confirms that its change fixes a regression. A backport inherits that from its original.';


--
-- Name: COLUMN entry_details.regression_evidence; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.regression_evidence IS 'That of its change, so perhaps from the original''s PR: label or text, which confirm a regression; heading, for any other bug; or NULL. To count regressions, use is_regression.';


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

COMMENT ON COLUMN changelog.entry_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default. It is read from the wording, so a note that only recalls a deprecation may count; event_details has the names.';


--
-- Name: COLUMN entry_details.label_kinds; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.label_kinds IS 'The kind/ labels of this note''s own PRs, which a backport often lacks. For the original''s too, use change_details.label_kinds.';


--
-- Name: COLUMN entry_details.areas; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.areas IS 'The area/ labels of its PRs.';


--
-- Name: COLUMN entry_details.kep_urls; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.kep_urls IS 'The links from its PRs to proposals, as written. To join or group, use change_details.keps.';


--
-- Name: COLUMN entry_details.is_security; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.is_security IS 'It names a CVE or a GHSA, or a heading or a tag says that it is about security. An id such as GO-2024-3250 alone does not count.';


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

COMMENT ON COLUMN changelog.entry_details.action_evidence IS 'The rule by which action is required: heading, breaking, warning-sign, major-release, guide, text, before-upgrade or label. NULL if none is.';


--
-- Name: COLUMN entry_details.is_prerelease; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.is_prerelease IS 'The release is an alpha, a beta or a release candidate. Its .0 mostly lists the change again.';


--
-- Name: COLUMN entry_details.is_backport; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.is_backport IS 'A patch lists it, and the work was done for a higher minor. Where projects.history is branches, as for Kubernetes, that is any note of a patch; where it is linear, a higher minor must list it too.';


--
-- Name: COLUMN entry_details.introduced_version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.introduced_version IS 'The release that the wording blames, in the form of version: v1.28.0 for 1.28. Mostly NULL.';


--
-- Name: COLUMN entry_details.introduced_minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.introduced_minor IS 'The minor that this note blames, 1.28. Mostly NULL.';


--
-- Name: COLUMN entry_details.updated_load_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.entry_details.updated_load_id IS 'The run that last changed anything in this row. Rows above the highest value that you have seen are new or changed; see also deletions.';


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

COMMENT ON TABLE changelog.entry_events IS 'Internal: What each note, read alone, says happened to a name. name_events weighs them against each other and the lists.';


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
    (COALESCE(e.text, concat(n.name, (
        CASE n.type
            WHEN 'field'::text THEN ' of '::text
            ELSE ' '::text
        END || n.kind),
        CASE n.event
            WHEN 'added'::text THEN ' is new'::text
            WHEN 'default-on'::text THEN ' is on by default'::text
            WHEN 'default-off'::text THEN ' is off by default'::text
            WHEN 'locked'::text THEN (' is locked to '::text || n.locked_to)
            WHEN 'removed'::text THEN
            CASE n.type
                WHEN 'api'::text THEN ' is no longer served'::text
                ELSE ' is removed'::text
            END
            ELSE (' is '::text || (n.event)::text)
        END, '.', ((' Use '::text || n.replacement) || '.'::text), (' '::text || n.detail))) COLLATE "default") AS text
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

COMMENT ON COLUMN changelog.event_details.type IS 'A row of name_types, such as feature-gate.';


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

COMMENT ON COLUMN changelog.event_details.event IS 'added, alpha, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';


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

COMMENT ON COLUMN changelog.event_details.evidence IS 'note, pre-release note, or the name of a list, such as api list.';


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
-- Name: fleet_files_id_seq; Type: SEQUENCE; Schema: changelog; Owner: -
--

ALTER TABLE changelog.fleet_files ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME changelog.fleet_files_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: fleet_news; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.fleet_news (
    at timestamp with time zone NOT NULL,
    cluster text NOT NULL COLLATE pg_catalog."C",
    project text COLLATE pg_catalog."C",
    version text COLLATE pg_catalog."C",
    event text NOT NULL,
    why text NOT NULL,
    type text NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    fixed_in text COLLATE pg_catalog."C",
    score numeric,
    due_on date,
    text text
);


--
-- Name: TABLE fleet_news; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.fleet_news IS 'Internal: One row for each thing that a load found to be new for a cluster. No load can make it again.';


--
-- Name: COLUMN fleet_news.at; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.at IS 'When the load found it.';


--
-- Name: COLUMN fleet_news.cluster; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.cluster IS 'Its name, which outlives the cluster.';


--
-- Name: COLUMN fleet_news.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.project IS 'The project; NULL for an acceptance that names none.';


--
-- Name: COLUMN fleet_news.version; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.version IS 'The version that the cluster runs, or ran.';


--
-- Name: COLUMN fleet_news.event; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.event IS 'appeared, cleared, patchable or due.';


--
-- Name: COLUMN fleet_news.why; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.why IS 'Such as "new advisory", "your upgrade" or "our rules".';


--
-- Name: COLUMN fleet_news.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.type IS 'cve, regression, end-of-life, version, patch or acceptance.';


--
-- Name: COLUMN fleet_news.id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.id IS 'The CVE, the PR, the minor, the version or the gap.';


--
-- Name: COLUMN fleet_news.fixed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.fixed_in IS 'The next release that fixes it.';


--
-- Name: COLUMN fleet_news.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.score IS 'The CVSS score of a CVE.';


--
-- Name: COLUMN fleet_news.due_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.due_on IS 'The last day of its support, or of its acceptance.';


--
-- Name: COLUMN fleet_news.text; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.fleet_news.text IS 'What it is.';


--
-- Name: judged_projects; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.judged_projects (
    project text NOT NULL COLLATE pg_catalog."C",
    rules text[] NOT NULL,
    last_version_id integer,
    landings text[] NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: TABLE judged_projects; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.judged_projects IS 'Internal: One row for each project of the fleet, as it was when its releases were last judged.';


--
-- Name: COLUMN judged_projects.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_projects.project IS 'As in cluster_versions.';


--
-- Name: COLUMN judged_projects.rules; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_projects.rules IS 'The versions of our own rules that applied.';


--
-- Name: COLUMN judged_projects.last_version_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_projects.last_version_id IS 'The highest id among its releases. One with a higher id is new.';


--
-- Name: COLUMN judged_projects.landings; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.judged_projects.landings IS 'The release to go to in each minor that has support dates, and is above the oldest that the fleet runs.';


--
-- Name: source_keps; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_keps (
    source_id integer NOT NULL,
    number integer NOT NULL,
    title text NOT NULL,
    owning_sig text COLLATE pg_catalog."C",
    status text COLLATE pg_catalog."C",
    stage text COLLATE pg_catalog."C",
    alpha_in text COLLATE pg_catalog."C",
    beta_in text COLLATE pg_catalog."C",
    stable_in text COLLATE pg_catalog."C",
    deprecated_in text COLLATE pg_catalog."C",
    removed_in text COLLATE pg_catalog."C",
    feature_gates text[] NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: TABLE source_keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_keps IS 'Internal: What each file of proposals says of each. The view keps has the winner.';


--
-- Name: COLUMN source_keps.source_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.source_id IS 'The file.';


--
-- Name: COLUMN source_keps.number; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.number IS 'As in keps.';


--
-- Name: COLUMN source_keps.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.title IS 'As in keps.';


--
-- Name: COLUMN source_keps.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.owning_sig IS 'As in keps.';


--
-- Name: COLUMN source_keps.status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.status IS 'As in keps.';


--
-- Name: COLUMN source_keps.stage; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.stage IS 'As in keps.';


--
-- Name: COLUMN source_keps.alpha_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.alpha_in IS 'As in keps.';


--
-- Name: COLUMN source_keps.beta_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.beta_in IS 'As in keps.';


--
-- Name: COLUMN source_keps.stable_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.stable_in IS 'As in keps.';


--
-- Name: COLUMN source_keps.deprecated_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.deprecated_in IS 'As in keps.';


--
-- Name: COLUMN source_keps.removed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.removed_in IS 'As in keps.';


--
-- Name: COLUMN source_keps.feature_gates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_keps.feature_gates IS 'As in keps.';


--
-- Name: keps; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.keps AS
 SELECT DISTINCT ON (p.name, k.number) p.name AS project,
    k.number,
    k.title,
    k.owning_sig,
    k.status,
    k.stage,
    k.alpha_in,
    k.beta_in,
    k.stable_in,
    k.deprecated_in,
    k.removed_in,
    k.feature_gates
   FROM ((changelog.source_keps k
     JOIN changelog.sources s ON ((s.id = k.source_id)))
     JOIN changelog.projects p ON ((p.id = s.project_id)))
  ORDER BY p.name, k.number, s.precedence DESC;


--
-- Name: VIEW keps; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.keps IS 'One row for each enhancement proposal, as its authors describe it. A minor here may be only their plan. For one row for each step, with its date, use kep_milestones.';


--
-- Name: COLUMN keps.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN keps.number; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.number IS '753. Join changes by number = ANY (change_details.keps).';


--
-- Name: COLUMN keps.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.title IS 'Its title.';


--
-- Name: COLUMN keps.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.owning_sig IS 'The slug of the SIG that owns it.';


--
-- Name: COLUMN keps.status; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.status IS 'As written, in lower case: mostly provisional, implementable, implemented, withdrawn, replaced or rejected.';


--
-- Name: COLUMN keps.stage; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.stage IS 'The stage that is reached or being worked on, as written: mostly alpha, beta or stable.';


--
-- Name: COLUMN keps.alpha_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.alpha_in IS 'The minor of its alpha, 1.28, or NULL.';


--
-- Name: COLUMN keps.beta_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.beta_in IS 'The minor of its beta, or NULL.';


--
-- Name: COLUMN keps.stable_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.stable_in IS 'The minor in which it is stable, or NULL.';


--
-- Name: COLUMN keps.deprecated_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.deprecated_in IS 'The minor that deprecates it, or NULL.';


--
-- Name: COLUMN keps.removed_in; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.removed_in IS 'The minor that removes it, or NULL.';


--
-- Name: COLUMN keps.feature_gates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.keps.feature_gates IS 'Its feature gates. Join by event_details.name = ANY (feature_gates).';


--
-- Name: kep_milestones; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.kep_milestones AS
 SELECT k.project,
    k.number,
    k.title,
    k.owning_sig,
    step.stage,
    step.minor,
    changelog.version_order(step.minor) AS minor_order,
    ( SELECT versions.released_on
           FROM changelog.versions
          WHERE ((versions.project_id = p.id) AND (versions.version = (('v'::text || step.minor) || '.0'::text)))) AS released_on,
    (((changelog.version_order(step.minor) <= ( SELECT versions.minor_order
           FROM changelog.versions
          WHERE ((versions.project_id = p.id) AND (NOT versions.is_prerelease))
          ORDER BY versions.version_order DESC
         LIMIT 1)) AND (COALESCE(k.status, ''::text) <> ALL (ARRAY['provisional'::text, 'deferred'::text, 'rejected'::text])) AND COALESCE((array_position(stages.in_order, step.stage) <= array_position(stages.in_order, k.stage)), true)) IS TRUE) AS is_reached
   FROM (((changelog.keps k
     JOIN changelog.projects p ON ((p.name = k.project)))
     CROSS JOIN ( SELECT '{alpha,beta,stable,deprecated,removed}'::text[] AS text) stages(in_order))
     CROSS JOIN LATERAL UNNEST(stages.in_order, ARRAY[k.alpha_in, k.beta_in, k.stable_in, k.deprecated_in, k.removed_in]) step(stage, minor))
  WHERE (step.minor IS NOT NULL);


--
-- Name: VIEW kep_milestones; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.kep_milestones IS 'One row for each proposal and each stage that it names a minor for. Keep is_reached to leave out plans.';


--
-- Name: COLUMN kep_milestones.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN kep_milestones.number; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.number IS 'The proposal''s number.';


--
-- Name: COLUMN kep_milestones.title; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.title IS 'Its title.';


--
-- Name: COLUMN kep_milestones.owning_sig; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.owning_sig IS 'The slug of the SIG that owns it.';


--
-- Name: COLUMN kep_milestones.stage; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.stage IS 'alpha, beta, stable, deprecated or removed.';


--
-- Name: COLUMN kep_milestones.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.minor IS '1.28. Sort by minor_order.';


--
-- Name: COLUMN kep_milestones.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN kep_milestones.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.released_on IS 'The date of that minor''s .0, or NULL.';


--
-- Name: COLUMN kep_milestones.is_reached; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.kep_milestones.is_reached IS 'The minor is out, the proposal was accepted, and its own stage has come this far. Otherwise the row is only a plan.';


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
-- Name: stored_minors; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.stored_minors (
    project_id integer NOT NULL,
    minor text NOT NULL COLLATE pg_catalog."C",
    minor_order bigint,
    released_on date,
    newest_loaded text COLLATE pg_catalog."C",
    newest_release text COLLATE pg_catalog."C",
    unloaded text[] NOT NULL COLLATE pg_catalog."C",
    left_out_tag text
);


--
-- Name: TABLE stored_minors; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.stored_minors IS 'Internal: One row for each minor that is loaded, or of which some source names a release.';


--
-- Name: COLUMN stored_minors.project_id; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_minors.project_id IS 'The project.';


--
-- Name: COLUMN stored_minors.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_minors.minor IS '1.28.';


--
-- Name: COLUMN stored_minors.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_minors.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN stored_minors.released_on; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_minors.released_on IS 'The date of its .0, if that is loaded.';


--
-- Name: COLUMN stored_minors.newest_loaded; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_minors.newest_loaded IS 'Its newest loaded release: a final one that is not yanked, if it has any.';


--
-- Name: COLUMN stored_minors.newest_release; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_minors.newest_release IS 'Its newest release that any source names.';


--
-- Name: COLUMN stored_minors.unloaded; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_minors.unloaded IS 'Its final releases that some source names, and whose notes are not loaded; newest first.';


--
-- Name: COLUMN stored_minors.left_out_tag; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.stored_minors.left_out_tag IS 'The tag of one of those, if it is left out for its prefix.';


--
-- Name: minor_names; Type: VIEW; Schema: changelog; Owner: -
--

CREATE VIEW changelog.minor_names AS
 SELECT p.name AS project,
    m.minor,
    m.minor_order,
    (s.type)::text AS type,
    s.name,
    s.kind,
    s.component
   FROM ((changelog.name_spans s
     JOIN changelog.projects p ON ((p.id = s.project_id)))
     JOIN changelog.stored_minors m ON (((m.project_id = s.project_id) AND ((m.minor_order >= s.first_minor_order) AND (m.minor_order <= s.last_minor_order)))))
  WHERE (m.newest_loaded IS NOT NULL);


--
-- Name: VIEW minor_names; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON VIEW changelog.minor_names IS 'One row for each loaded minor and each name that a list has in it. The pages of flags and of labels leave some out.';


--
-- Name: COLUMN minor_names.project; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.minor_names.project IS 'kubernetes/kubernetes.';


--
-- Name: COLUMN minor_names.minor; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.minor_names.minor IS '1.28. Sort by minor_order.';


--
-- Name: COLUMN minor_names.minor_order; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.minor_names.minor_order IS 'Sorts as the minors do.';


--
-- Name: COLUMN minor_names.type; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.minor_names.type IS 'A row of name_types, such as feature-gate.';


--
-- Name: COLUMN minor_names.name; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.minor_names.name IS '--node-ip, batch/v1, spec.volumes[].name.';


--
-- Name: COLUMN minor_names.kind; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.minor_names.kind IS 'For an API or a field, the kind of object.';


--
-- Name: COLUMN minor_names.component; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.minor_names.component IS 'For a flag, its program.';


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
    dirty boolean NOT NULL,
    definitions text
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
-- Name: COLUMN schema_migrations.definitions; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.schema_migrations.definitions IS 'A hash of the views and functions that were applied. NULL until they are.';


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
    ranges jsonb NOT NULL,
    score numeric(3,1)
);


--
-- Name: TABLE source_advisories; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_advisories IS 'Internal: Each OSV record about its project that each file has. Of several copies, the one modified last gives advisories and advisory_ranges, unless it is withdrawn.';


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
-- Name: COLUMN source_advisories.score; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_advisories.score IS 'The CVSS score of its vector.';


--
-- Name: source_dates; Type: TABLE; Schema: changelog; Owner: -
--

CREATE TABLE changelog.source_dates (
    source_id integer NOT NULL,
    version text NOT NULL COLLATE pg_catalog."C",
    released_on date NOT NULL,
    is_fallback boolean DEFAULT false NOT NULL
);


--
-- Name: TABLE source_dates; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON TABLE changelog.source_dates IS 'Internal: What each dates file says of each release. release_dates has the winner.';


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
-- Name: COLUMN source_dates.is_fallback; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON COLUMN changelog.source_dates.is_fallback IS 'As in release_dates.';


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

COMMENT ON TABLE changelog.source_labels IS 'Internal: What each label file says of each PR. pr_labels has the winner.';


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
-- Data for Name: advisory_doubts; Type: TABLE DATA; Schema: changelog; Owner: -
--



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
	('sample-al', 'sample-al'),
	('sample-cy', 'sample-cy'),
	('sample-bo', 'sample-bo');


--
-- Data for Name: changes; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.changes VALUES
	(1, 1, 'feature', NULL, NULL, false, false, 107000009000, 107000009000, '{v1.70.0}', '{900010}', '{release}', '{sample-cy}', 6, 'Kubernetes is now built with Go 1.40.9', DEFAULT, NULL, '1.70', 'v1.70.0', '2099-01-01', '{}', 'release', '{}', '{}', '{}', false),
	(4, 1, 'feature', NULL, NULL, false, false, 107000029000, 107000029000, '{v1.70.2}', '{900360}', '{release}', '{sample-cy}', 2, 'Kubernetes is now built with Go 1.40.10', DEFAULT, NULL, NULL, 'v1.70.2', '2099-06-01', '{}', 'release', '{}', '{}', '{}', false),
	(5, 1, 'bug', 'text', '1.70', false, false, 107000029000, 107200009000, '{v1.70.2,v1.71.2,v1.72.0-alpha.1,v1.72.0}', '{900410,900412,900413}', '{network}', '{sample-al}', 18, 'Fixed a v1.70 regression where kube-proxy forgets blue routes.', DEFAULT, NULL, '1.72', 'v1.70.2', '2099-06-01', '{}', 'network', '{}', '{}', '{}', false),
	(6, 1, 'bug', 'text', '1.70.1', false, false, 107000039000, 107100029000, '{v1.70.3,v1.71.2}', '{900502,900503}', '{node}', '{sample-bo}', 7, 'Fixed a 1.71.0 regression where the kubelet counts teapots twice.', DEFAULT, NULL, NULL, 'v1.70.3', '2099-07-01', '{}', 'node', '{}', '{}', '{}', false),
	(7, 1, 'feature', NULL, NULL, false, false, 107100001001, 107100001001, '{v1.71.0-alpha.1}', '{900130}', '{node}', '{sample-al}', 17, 'Pods can whistle when ready', DEFAULT, NULL, '1.71', 'v1.71.0', '2099-04-01', '{}', 'node', '{}', '{}', '{}', false),
	(8, 1, 'feature', NULL, NULL, false, false, 107100001001, 107100009000, '{v1.71.0-alpha.1,v1.71.0}', '{900120}', '{instrumentation,node}', '{sample-al}', 13, 'Added the metric kubelet_teapots_brewed_total.', DEFAULT, NULL, '1.71', 'v1.71.0', '2099-04-01', '{}', NULL, '{}', '{}', '{}', false),
	(9, 1, 'feature', NULL, NULL, false, false, 107100009000, 107100009000, '{v1.71.0}', '{900140}', '{release}', '{sample-cy}', 14, 'Kubernetes is now built with Go 1.41.0', DEFAULT, NULL, '1.71', 'v1.71.0', '2099-04-01', '{}', 'release', '{}', '{}', '{}', false),
	(10, 1, 'deprecation', NULL, NULL, false, true, 107100009000, 107100009000, '{v1.71.0}', '{900110}', '{node}', '{sample-al}', 11, 'Deprecated the kubelet''s --steep-time flag in favor of --steep-duration.', DEFAULT, NULL, '1.71', 'v1.71.0', '2099-04-01', '{}', 'node', '{}', '{}', '{}', false),
	(12, 1, 'api-change', NULL, NULL, false, false, 107100009000, 107100009000, '{v1.71.0}', '{900150}', '{network}', '{sample-al}', 12, 'Services gained a color field, behind the ServiceColors feature gate.', DEFAULT, NULL, '1.71', 'v1.71.0', '2099-04-01', '{}', 'network', '{}', '{}', '{}', false),
	(13, 1, 'api-change', NULL, NULL, true, false, 107100009000, 107100009000, '{v1.71.0}', '{900100}', '{cluster-lifecycle}', '{sample-al}', 10, 'Kubeadm: every node now needs a kettle field.', DEFAULT, 'heading', '1.71', 'v1.71.0', '2099-04-01', '{}', 'cluster-lifecycle', '{}', '{}', '{}', false),
	(14, 1, 'bug', 'label', NULL, false, false, 107100019000, 107200009000, '{v1.71.1,v1.72.0-alpha.1,v1.72.0}', '{900300,900301}', '{apps,network}', '{sample-al}', 19, 'Fixed a race that left lanterns unlit.', DEFAULT, NULL, '1.72', 'v1.71.1', '2099-05-01', '{}', NULL, '{bug,regression}', '{lanterns}', '{}', false),
	(15, 1, 'cleanup', NULL, NULL, true, false, 107200009000, 107200009000, '{v1.72.0}', '{900610}', '{apps}', '{sample-al}', 22, 'Lanterns need a wick now.', DEFAULT, 'label', '1.72', 'v1.72.0', '2099-08-01', '{9001}', 'node', '{cleanup}', '{}', '{https://github.com/kubernetes/enhancements/issues/9001}', false),
	(16, 1, 'cleanup', NULL, NULL, false, true, 107200009000, 107200009000, '{v1.72.0}', '{900620}', '{network}', '{sample-al}', 23, 'Removed the BlueRoutes feature gate and the kube-proxy --route-color flag.', DEFAULT, NULL, '1.72', 'v1.72.0', '2099-08-01', '{}', 'network', '{}', '{}', '{}', false),
	(17, 1, 'bug', 'text', '1.70.0', false, false, 107200009000, 107200009000, '{v1.72.0}', '{900600}', '{cli}', '{sample-cy}', 20, 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', DEFAULT, NULL, '1.72', 'v1.72.0', '2099-08-01', '{}', 'cli', '{}', '{}', '{}', false),
	(18, 1, 'bug', 'heading', NULL, false, false, 107200009000, 107200009000, '{v1.72.0}', '{900630}', '{cli}', '{sample-cy}', 21, 'Escaped comets in events for CVE-2099-3333.', DEFAULT, NULL, '1.72', 'v1.72.0', '2099-08-01', '{}', 'cli', '{}', '{}', '{}', true),
	(2, 1, 'bug', 'heading', NULL, false, false, 107000019000, 107100009000, '{v1.70.1,v1.71.0}', '{900190,900200}', '{network}', '{sample-al}', 15, 'Stopped EndpointSlices from humming at night.', DEFAULT, NULL, '1.71', 'v1.70.1', '2099-02-01', '{}', 'network', '{}', '{}', '{}', false),
	(19, 1, 'bug', 'heading', NULL, false, false, 107000029000, 107000029000, '{v1.70.2}', '{900350}', '{security}', '{sample-cy}', 26, 'Bump example.org/net to address CVE-2099-2222', DEFAULT, NULL, NULL, 'v1.70.2', '2099-06-01', '{}', 'security', '{}', '{}', '{}', true);


--
-- Data for Name: cluster_acceptances; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.cluster_acceptances VALUES
	('prod-eu', NULL, 'not-loaded', 'toaster', 'it has no changelog', NULL),
	('prod-us', 'CVE-2099-1111', NULL, NULL, 'no node has a spout', '2099-12-31');


--
-- Data for Name: cluster_names; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.cluster_names VALUES
	('prod-eu', NULL, '[{"file": "../cluster/cluster.yaml", "kind": "InitConfiguration", "line": 2, "name": "kubeadm.k8s.io/v1beta4", "type": "api"}, {"file": "../cluster/cluster.yaml", "line": 4, "name": "nodeRegistration", "type": "field", "component": "kubeadm"}, {"file": "../cluster/cluster.yaml", "line": 5, "name": "kubeletExtraArgs", "type": "field", "component": "kubeadm"}, {"file": "../cluster/cluster.yaml", "line": 6, "name": "--steep-time", "type": "flag", "component": "kubelet"}, {"file": "../cluster/cluster.yaml", "kind": "KubeProxyConfiguration", "line": 8, "name": "kubeproxy.config.k8s.io/v1alpha1", "type": "api"}, {"file": "../cluster/cluster.yaml", "line": 10, "name": "featureGates", "type": "field", "component": "kube-proxy"}, {"file": "../cluster/cluster.yaml", "line": 11, "name": "BlueRoutes", "type": "feature-gate", "value": "true", "component": "kube-proxy"}, {"file": "../cluster/cluster.yaml", "line": 12, "name": "ServiceColors", "type": "feature-gate", "value": "false", "component": "kube-proxy"}, {"file": "../cluster/cluster.yaml", "kind": "Teapot", "line": 14, "name": "tea.k8s.io/v1beta1", "type": "api"}]');


--
-- Data for Name: cluster_versions; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.cluster_versions VALUES
	('prod-eu', 'toaster', '3.0.0', NULL, 'fleet.yaml', NULL, NULL),
	('prod-eu', 'kubernetes/kubernetes', 'v1.70.3-eks-a737599', 'eks', 'fleet.yaml', 'v1.70.3', '{}'),
	('prod-us', 'kubernetes/kubernetes', '1.70.2', NULL, 'fleet.yaml', 'v1.70.2', NULL);


--
-- Data for Name: clusters; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.clusters VALUES
	('prod-eu', 1, '5e234a974b0f560850d0983c6f50ac7b2f0e11afd0c1580938243fd19db95822', '{kubernetes/kubernetes,kubernetes/kubernetes}', '{}', NULL),
	('prod-us', 1, 'b7c7d45f5ee2fd99fcf88246fa4b447a3de2dd90a28c95c88426249e878c974f', NULL, '{}', NULL);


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
	(1, 6, 1, 1, NULL, 8, false, false, true, 'bug', '1.70.1', NULL, '\xe788d8a89d148581bbb2d657a954bf84', '\x6baa27e0b913dbd6ef9751cd4c04de72', '\x73d327e8c293ce77c4a663b0e661b7f4', 'Fixed a 1.70.1 regression where the kubelet counts teapots twice.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a 1.70.1 regression where the kubelet counts teapots twice. ([#900503](https://github.com/kubernetes/kubernetes/pull/900503), [@sample-bo](https://github.com/sample-bo)) [SIG Node]', '{}', '{}', '{}', 'wording', '{}', NULL, '{}'),
	(2, 4, 1, 2, NULL, 8, false, false, false, 'feature', NULL, '1.40.10', '\x0bfdce38a7c6454cef2b0b0e65ce1498', '\x341a1a2ebb357089259bf5ea22e3ea20', '\xfea775485da1c3f20bfa943d32d3976b', 'Kubernetes is now built with Go 1.40.10', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.40.10 ([#900360](https://github.com/kubernetes/kubernetes/pull/900360), [@sample-cy](https://github.com/sample-cy)) [SIG Release]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(3, 5, 1, 2, NULL, 12, false, false, true, 'bug', '1.70', NULL, '\x8d576b462a29452d058e24f2fa01da88', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\x7d74b6307ae4d2d9fd47dcbb5ecba634', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900413](https://github.com/kubernetes/kubernetes/pull/900413), [@sample-bo](https://github.com/sample-bo)) [SIG Network]', '{}', '{}', '{}', 'wording', '{}', NULL, '{}'),
	(6, 1, 1, 4, NULL, 16, false, false, false, 'feature', NULL, '1.40.9', '\x12d95f3c2bc43ebd2ae5861336cb6b58', '\x744c35be9ffc48364cc08beb3858f3b8', '\xaa77accff7f08cfa2d69694ca6a95bcf', 'Kubernetes is now built with Go 1.40.9', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.40.9 ([#900010](https://github.com/kubernetes/kubernetes/pull/900010), [@sample-cy](https://github.com/sample-cy)) [SIG Release]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(7, 6, 1, 5, NULL, 26, false, false, true, 'bug', '1.71.0', NULL, '\xd6c14df44ff8d7ecf3455cf30e5d94ca', '\x6baa27e0b913dbd6ef9751cd4c04de72', '\x2b94556db770a4c3acef4ae74b66b3d1', 'Fixed a 1.71.0 regression where the kubelet counts teapots twice.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a 1.71.0 regression where the kubelet counts teapots twice. ([#900502](https://github.com/kubernetes/kubernetes/pull/900502), [@sample-bo](https://github.com/sample-bo)) [SIG Node]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(8, 5, 1, 5, NULL, 27, false, false, true, 'bug', '1.70', NULL, '\xa5e7215a5560827a36ed81c272bff05d', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\xe6130292d338c1402ac85f890c8c0b90', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900412](https://github.com/kubernetes/kubernetes/pull/900412), [@sample-bo](https://github.com/sample-bo)) [SIG Network]', '{}', '{}', '{}', 'wording', '{}', NULL, '{}'),
	(9, 14, 1, 6, NULL, 8, false, false, false, 'bug', NULL, NULL, '\x6f64c54cf90dcc18a6f57277058b3ff7', '\x95615d5ace7819280e74c603b00e3baf', '\x730d4a2c7733c5008f95ff50857eb40c', 'Fix a race that left lanterns unlit', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fix a race that left lanterns unlit ([#900301](https://github.com/kubernetes/kubernetes/pull/900301), [@sample-bo](https://github.com/sample-bo)) [SIG Apps and Network]', '{}', '{}', '{}', 'wording', '{}', NULL, '{}'),
	(10, 13, 1, 7, NULL, 8, true, false, false, 'api-change', NULL, NULL, '\xf7f3977bd46c2e481f5aee44fad86065', '\x91094e3fd8eb5e0316a890d4a17ba647', '\x3322d79c4d7fe74a4037aa264c956941', 'Kubeadm: every node now needs a kettle field.', DEFAULT, 'Urgent Upgrade Notes / (No, really, you MUST read this before you upgrade); Changes by Kind / API Change', 'Kubeadm: every node now needs a `kettle` field. ([#900100](https://github.com/kubernetes/kubernetes/pull/900100), [@sample-al](https://github.com/sample-al)) [SIG Cluster Lifecycle]', '{urgent}', '{}', '{}', 'original', '{}', 'heading', '{}'),
	(11, 10, 1, 7, NULL, 14, false, true, false, 'deprecation', NULL, NULL, '\x6ff06293f0cc81956f593540c9a7dfaf', '\xf805082231aee1c192e9692e008a393c', '\xd35412b3e2b35e14488309f826e211b6', 'Deprecated the kubelet''s --steep-time flag in favor of --steep-duration.', DEFAULT, 'Changes by Kind / Deprecation', 'Deprecated the kubelet''s `--steep-time` flag in favor of `--steep-duration`. ([#900110](https://github.com/kubernetes/kubernetes/pull/900110), [@sample-al](https://github.com/sample-al)) [SIG Node]', '{}', '{}', '{}', 'original', '{--steep-duration,--steep-time}', NULL, '{about-configuration}'),
	(12, 12, 1, 7, NULL, 19, false, false, false, 'api-change', NULL, NULL, '\xd273ecc3a3b7308b18654b704ff424aa', '\xc2d058b5b744fd59f3a84859d9b910be', '\x300f40c2d8634da4b3ca173828dbf8f9', 'Services gained a color field, behind the ServiceColors feature gate.', DEFAULT, 'Changes by Kind / API Change', 'Services gained a `color` field, behind the `ServiceColors` feature gate. ([#900150](https://github.com/kubernetes/kubernetes/pull/900150), [@sample-al](https://github.com/sample-al)) [SIG Network]', '{}', '{}', '{}', 'original', '{ServiceColors}', NULL, '{about-configuration}'),
	(13, 8, 1, 7, NULL, 23, false, false, false, 'feature', NULL, NULL, '\xab5658dab6a3eb4623cc584a55ee1dea', '\xba669c0ea3c5699d816aeb7fb22a92dc', '\x17aaee09244b6c6f7ee73c42d992b44e', 'Added the metric kubelet_teapots_brewed_total.', DEFAULT, 'Changes by Kind / Feature', 'Added the metric `kubelet_teapots_brewed_total`. ([#900120](https://github.com/kubernetes/kubernetes/pull/900120), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'pr', '{kubelet_teapots_brewed_total}', NULL, '{}'),
	(14, 9, 1, 7, NULL, 24, false, false, false, 'feature', NULL, '1.41.0', '\x37f2adc7790d7e791fedb0ce55ea37b0', '\x0a4b5b6012fa9af95dfe2e46bceb00d9', '\x4ae8fa62dc17336808db1ffad2921989', 'Kubernetes is now built with Go 1.41.0', DEFAULT, 'Changes by Kind / Feature', 'Kubernetes is now built with Go 1.41.0 ([#900140](https://github.com/kubernetes/kubernetes/pull/900140), [@sample-cy](https://github.com/sample-cy)) [SIG Release]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(16, 8, 1, 8, NULL, 8, false, false, false, 'feature', NULL, NULL, '\xd7ba36c95ca6dcf12cc0076335ee78b0', '\xba669c0ea3c5699d816aeb7fb22a92dc', '\xabc67a76753661854f72d281a8bcabe7', 'Add the metric kubelet_teapots_brewed_total', DEFAULT, 'Changes by Kind / Feature', 'Add the metric kubelet_teapots_brewed_total ([#900120](https://github.com/kubernetes/kubernetes/pull/900120), [@sample-al](https://github.com/sample-al)) [SIG Instrumentation and Node]', '{}', '{}', '{}', 'original', '{kubelet_teapots_brewed_total}', NULL, '{}'),
	(17, 7, 1, 8, NULL, 9, false, false, false, 'feature', NULL, NULL, '\x3179863368a88d65225fc74eaf6194eb', '\x2f5a9f122b37b5d8de71e9c1698d3479', '\x82221bde5ef7b3e68a756ecaca7c577e', 'Pods can whistle when ready', DEFAULT, 'Changes by Kind / Feature', 'Pods can whistle when ready ([#900130](https://github.com/kubernetes/kubernetes/pull/900130), [@sample-al](https://github.com/sample-al)) [SIG Node]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(18, 5, 1, 9, NULL, 8, false, false, true, 'bug', '1.70', NULL, '\x41410b9ba16183dcf45bf450204c3c68', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\x3e7d3095d05822f9846f430419858c9e', 'Fixed a v1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a `v1.70` regression where `kube-proxy` forgets blue routes. ([#900410](https://github.com/kubernetes/kubernetes/pull/900410), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'pr', '{}', NULL, '{}'),
	(19, 14, 1, 9, NULL, 9, false, false, false, 'bug', NULL, NULL, '\x54fbf54b93a29f533557b4ecf7d9618f', '\x95615d5ace7819280e74c603b00e3baf', '\x2aba661b6cc280c90b3dc03022484d37', 'Fixed a race that left lanterns unlit.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a race that left lanterns unlit. ([#900300](https://github.com/kubernetes/kubernetes/pull/900300), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'pr', '{}', NULL, '{}'),
	(20, 17, 1, 9, NULL, 10, false, false, true, 'bug', '1.70.0', NULL, '\xd5ab8137bea3b6bceb3d1c0c305ede49', '\xd63b5b9ceca72f00a6efb48c5e3c78e9', '\x2c383e222079faa34aeef953df9b920d', 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixed a regression introduced in 1.70.0 that prints moons upside down. ([#900600](https://github.com/kubernetes/kubernetes/pull/900600), [@sample-cy](https://github.com/sample-cy)) [SIG CLI]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(21, 18, 1, 9, NULL, 11, false, false, false, 'bug', NULL, NULL, '\xf773636b82fe022f456fe1fe38b7362a', '\x7fd5b260953ace30708b92c44378f73c', '\x50370be97c82dbe1412030b2583f567d', 'Escaped comets in events for CVE-2099-3333.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Escaped comets in events for CVE-2099-3333. ([#900630](https://github.com/kubernetes/kubernetes/pull/900630), [@sample-cy](https://github.com/sample-cy)) [SIG CLI]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(22, 15, 1, 9, NULL, 15, false, false, false, 'cleanup', NULL, NULL, '\x6d69e2ae8e911ab015f7ceb1e83c9999', '\xb0b32716ce7eac7cf5dd745e4795451e', '\x5e7516d337c0a7f261619580da08bd3e', 'Lanterns need a wick now.', DEFAULT, 'Changes by Kind / Other (Cleanup or Flake)', 'Lanterns need a wick now. ([#900610](https://github.com/kubernetes/kubernetes/pull/900610), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(23, 16, 1, 9, NULL, 16, false, true, false, 'cleanup', NULL, NULL, '\x8b1ad3484e9c7280b7e0b6f30b8a5844', '\xc1c6e71b1a13df47fb7909cd3554b26a', '\x9eafd1b3846ec9f5a52b740168e6980c', 'Removed the BlueRoutes feature gate and the kube-proxy --route-color flag.', DEFAULT, 'Changes by Kind / Other (Cleanup or Flake)', 'Removed the `BlueRoutes` feature gate and the kube-proxy `--route-color` flag. ([#900620](https://github.com/kubernetes/kubernetes/pull/900620), [@sample-al](https://github.com/sample-al)) [SIG Network]', '{}', '{}', '{}', 'original', '{--route-color,BlueRoutes}', NULL, '{about-configuration}'),
	(24, 5, 1, 10, NULL, 8, false, false, true, 'bug', '1.70', NULL, '\x767d1b6908b505c53bd8a389206e8e0d', '\x4cf21e9b3c610ee3a0ac0425c26fab58', '\xbb1838d39455c9286feed34b3ca9a3f8', 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fixes a 1.70 regression where kube-proxy forgets blue routes. ([#900410](https://github.com/kubernetes/kubernetes/pull/900410), [@sample-al](https://github.com/sample-al)) [SIG Network]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(25, 14, 1, 10, NULL, 9, false, false, false, 'bug', NULL, NULL, '\xb4aa8b150edf3fb2b98371b39238de05', '\x95615d5ace7819280e74c603b00e3baf', '\x6e81bb6a071d038a5ebaf00b54945de1', 'Fix a race that left lanterns unlit', DEFAULT, 'Changes by Kind / Bug or Regression', 'Fix a race that left lanterns unlit ([#900300](https://github.com/kubernetes/kubernetes/pull/900300), [@Sample-AL](https://github.com/Sample-AL)) [SIG Apps and Network]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(15, 2, 1, 7, NULL, 28, false, false, false, 'bug', NULL, NULL, '\x7ae6e5d8c9cd8421bc5fe630f42f4ba0', '\x1050ba828816ec3f4aac5762354f874a', '\x8b788ccf175dc8145270c2e12861290e', 'Stopped EndpointSlices from humming at night.', DEFAULT, 'Changes by Kind / Bug or Regression', 'Stopped EndpointSlices from humming at night. ([#900190](https://github.com/kubernetes/kubernetes/pull/900190), [@sample-al](https://github.com/sample-al))', '{}', '{}', '{}', 'original', '{EndpointSlices}', NULL, '{}'),
	(26, 19, 1, 2, NULL, 13, false, false, false, 'bug', NULL, NULL, '\x862d079e23d10af6d9a7d07d39240be8', '\xa4fd5262dcddf5a4761502df071e9036', '\x732d30c49023c62ba94d07070d9171e3', 'Bump example.org/net to address CVE-2099-2222', DEFAULT, 'Changes by Kind / Bug or Regression', 'Bump example.org/net to address CVE-2099-2222 ([#900350](https://github.com/kubernetes/kubernetes/pull/900350), [@sample-cy](https://github.com/sample-cy)) [SIG Security]', '{}', '{}', '{}', 'original', '{}', NULL, '{}'),
	(5, 2, 1, 3, NULL, 8, false, false, false, 'bug', NULL, NULL, '\x72424a7e6bebf02dfde93b35bffb2d53', '\x1050ba828816ec3f4aac5762354f874a', '\xfdbfd1c44ef718bbc16cad42c6e8dc96', 'Stop EndpointSlices from humming at night', DEFAULT, 'Changes by Kind / Bug or Regression', 'Stop EndpointSlices from humming at night ([#900200](https://github.com/kubernetes/kubernetes/pull/900200), [@sample-bo](https://github.com/sample-bo)) [SIG Network]', '{}', '{}', '{}', 'wording', '{EndpointSlices}', NULL, '{}');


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
-- Data for Name: finding_history; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.finding_history VALUES
	('prod-eu', 'kubernetes/kubernetes', 'cve', 'CVE-2099-3333', 'v1.70.3-eks-a737599', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Escaped comets in events for CVE-2099-3333.', '2026-12-31 06:04:34.857705+00', NULL, NULL, NULL),
	('prod-eu', 'kubernetes/kubernetes', 'regression', '900600', 'v1.70.3-eks-a737599', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', '2026-12-31 06:04:34.857705+00', NULL, NULL, NULL),
	('lab', 'kubernetes/kubernetes', 'cve', 'CVE-2099-1111', '1.71.0', 'fixed in a later patch', 'v1.71.2', 'High', 7.5, 'Teapots can read each other', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00', 'left the fleet'),
	('lab', 'kubernetes/kubernetes', 'cve', 'CVE-2099-3333', '1.71.0', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Escaped comets in events for CVE-2099-3333.', '2026-12-31 06:04:34.857705+00', NULL, '2026-12-31 06:04:34.985578+00', 'left the fleet'),
	('lab', 'kubernetes/kubernetes', 'cve', 'CVE-2099-4444', '1.71.0', 'fixed in a later patch', 'v1.71.1', NULL, NULL, 'A lantern can set fire to its node', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00', 'left the fleet'),
	('lab', 'kubernetes/kubernetes', 'regression', '900300', '1.71.0', 'fixed in a later patch', 'v1.71.1', NULL, NULL, 'Fix a race that left lanterns unlit', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00', 'left the fleet'),
	('lab', 'kubernetes/kubernetes', 'regression', '900410', '1.71.0', 'fixed in a later patch', 'v1.71.2', NULL, NULL, 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00', 'left the fleet'),
	('lab', 'kubernetes/kubernetes', 'regression', '900502', '1.71.0', 'fixed in a later patch', 'v1.71.2', NULL, NULL, 'Fixed a 1.71.0 regression where the kubelet counts teapots twice.', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00', 'left the fleet'),
	('lab', 'kubernetes/kubernetes', 'regression', '900600', '1.71.0', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', '2026-12-31 06:04:34.857705+00', NULL, '2026-12-31 06:04:34.985578+00', 'left the fleet'),
	('prod-us', 'kubernetes/kubernetes', 'cve', 'CVE-2099-2222', '1.70.1', 'fixed in a later patch', 'v1.70.2', NULL, NULL, 'Bump example.org/net to address CVE-2099-2222', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00', 'your upgrade'),
	('prod-us', 'kubernetes/kubernetes', 'cve', 'CVE-2099-4444', '1.70.1', 'fixed in a later patch', 'v1.70.2', NULL, NULL, 'A lantern can set fire to its node', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00', 'your upgrade'),
	('prod-us', 'kubernetes/kubernetes', 'regression', '900410', '1.70.1', 'fixed in a later patch', 'v1.70.2', NULL, NULL, 'Fixes a 1.70 regression where kube-proxy forgets blue routes.', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00', 'your upgrade'),
	('prod-us', 'kubernetes/kubernetes', 'cve', 'CVE-2099-1111', '1.70.2', 'fixed in a later patch', 'v1.70.3', 'High', 7.5, 'Teapots can read each other', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', NULL, NULL),
	('prod-us', 'kubernetes/kubernetes', 'cve', 'CVE-2099-3333', '1.70.2', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Escaped comets in events for CVE-2099-3333.', '2026-12-31 06:04:34.857705+00', NULL, NULL, NULL),
	('prod-us', 'kubernetes/kubernetes', 'regression', '900502', '1.70.2', 'fixed in a later patch', 'v1.70.3', NULL, NULL, 'Fixed a 1.70.1 regression where the kubelet counts teapots twice.', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.857705+00', NULL, NULL),
	('prod-us', 'kubernetes/kubernetes', 'regression', '900600', '1.70.2', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', '2026-12-31 06:04:34.857705+00', NULL, NULL, NULL);


--
-- Data for Name: fleet_files; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.fleet_files OVERRIDING SYSTEM VALUE VALUES
	(1, '/sample/fleet/fleet.yaml');


--
-- Data for Name: fleet_news; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.fleet_news VALUES
	('2026-12-31 06:04:34.857705+00', 'prod-us', 'kubernetes/kubernetes', '1.70.1', 'appeared', 'joined the fleet', 'version', '1.70.1', NULL, 7.5, NULL, 'Open CVEs: 4. Open regressions: 3.'),
	('2026-12-31 06:04:34.857705+00', 'lab', 'kubernetes/kubernetes', '1.71.0', 'appeared', 'joined the fleet', 'version', '1.71.0', NULL, 7.5, NULL, 'Open CVEs: 3. Open regressions: 4.'),
	('2026-12-31 06:04:34.857705+00', 'prod-eu', 'kubernetes/kubernetes', 'v1.70.3-eks-a737599', 'appeared', 'joined the fleet', 'version', 'v1.70.3-eks-a737599', NULL, NULL, NULL, 'Open CVEs: 1. Open regressions: 1.'),
	('2026-12-31 06:04:34.857705+00', 'prod-eu', 'toaster', '3.0.0', 'appeared', 'joined the fleet', 'version', '3.0.0', NULL, NULL, NULL, 'This version is not loaded.'),
	('2026-12-31 06:04:34.985578+00', 'prod-us', 'kubernetes/kubernetes', '1.70.2', 'appeared', 'your upgrade', 'version', '1.70.2', NULL, 7.5, NULL, 'It ran 1.70.1 before. Open CVEs: 2. Open regressions: 2.'),
	('2026-12-31 06:04:34.985578+00', 'lab', 'kubernetes/kubernetes', '1.71.0', 'cleared', 'left the fleet', 'version', '1.71.0', NULL, NULL, NULL, 'Its findings are no longer counted.'),
	('2026-12-31 06:04:34.985578+00', 'prod-us', 'kubernetes/kubernetes', '1.70.1', 'cleared', 'your upgrade', 'cve', 'CVE-2099-2222', 'v1.70.2', NULL, NULL, 'Bump example.org/net to address CVE-2099-2222'),
	('2026-12-31 06:04:34.985578+00', 'prod-us', 'kubernetes/kubernetes', '1.70.1', 'cleared', 'your upgrade', 'cve', 'CVE-2099-4444', 'v1.70.2', NULL, NULL, 'A lantern can set fire to its node'),
	('2026-12-31 06:04:34.985578+00', 'prod-us', 'kubernetes/kubernetes', '1.70.1', 'cleared', 'your upgrade', 'regression', '900410', 'v1.70.2', NULL, NULL, 'Fixes a 1.70 regression where kube-proxy forgets blue routes.');


--
-- Data for Name: judged_findings; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.judged_findings VALUES
	('kubernetes/kubernetes', 'v1.70.3', 'CVE-2099-3333', '{CVE-2099-3333,CVE-2099-3333}', 'cve', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Escaped comets in events for CVE-2099-3333.', 'note', 'https://www.cve.org/CVERecord?id=CVE-2099-3333'),
	('kubernetes/kubernetes', 'v1.70.3', '900600', '{900600,900600}', 'regression', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', 'text', 'https://github.com/kubernetes/kubernetes/pull/900600'),
	('kubernetes/kubernetes', 'v1.70.2', 'CVE-2099-1111', '{CVE-2099-1111,CVE-2099-1111,GO-2099-0001}', 'cve', 'fixed in a later patch', 'v1.70.3', 'High', 7.5, 'Teapots can read each other', 'block, record', 'https://example.org/vuln/GO-2099-0001'),
	('kubernetes/kubernetes', 'v1.70.2', 'CVE-2099-3333', '{CVE-2099-3333,CVE-2099-3333}', 'cve', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Escaped comets in events for CVE-2099-3333.', 'note', 'https://www.cve.org/CVERecord?id=CVE-2099-3333'),
	('kubernetes/kubernetes', 'v1.70.2', '900502', '{900502,900502,900503}', 'regression', 'fixed in a later patch', 'v1.70.3', NULL, NULL, 'Fixed a 1.70.1 regression where the kubelet counts teapots twice.', 'text', 'https://github.com/kubernetes/kubernetes/pull/900503'),
	('kubernetes/kubernetes', 'v1.70.2', '900600', '{900600,900600}', 'regression', 'no fix in this minor', 'v1.72.0', NULL, NULL, 'Fixed a regression introduced in 1.70.0 that prints moons upside down.', 'text', 'https://github.com/kubernetes/kubernetes/pull/900600');


--
-- Data for Name: judged_projects; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.judged_projects VALUES
	('toaster', '{}', NULL, '{}'),
	('kubernetes/kubernetes', '{"advisories 5","apis 5","changelog 3","conclusions 14","conclusions 14","conclusions 14","conclusions 14","conclusions 14","conclusions 14","conclusions 14","conclusions 14","conclusions 14","dates 5","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","definitions 37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a","feature-gates 5","keps 5","labels 5","reference 5","support 5"}', 10, '{v1.71.2,v1.72.0}');


--
-- Data for Name: judged_releases; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.judged_releases VALUES
	('kubernetes/kubernetes', 'v1.70.3', 'v1.72.0', 'v1.71.2'),
	('kubernetes/kubernetes', 'v1.70.2', 'v1.70.3', 'v1.71.2');


--
-- Data for Name: known_names; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.known_names VALUES
	(1, 'annotation', 'apparmor.security.beta.kubernetes.io/allowedprofilenames', NULL, '{}'),
	(1, 'annotation', 'apparmor.security.beta.kubernetes.io/defaultprofilename', NULL, '{}'),
	(1, 'annotation', 'container.apparmor.security.beta.kubernetes.io/*', NULL, '{}'),
	(1, 'annotation', 'container.seccomp.security.alpha.kubernetes.io/*', NULL, '{}'),
	(1, 'annotation', 'gluster.kubernetes.io/heketi-volume-id', NULL, '{}'),
	(1, 'annotation', 'scheduler.alpha.kubernetes.io/critical-pod', NULL, '{}'),
	(1, 'annotation', 'seccomp.security.alpha.kubernetes.io/allowedprofilenames', NULL, '{}'),
	(1, 'annotation', 'seccomp.security.alpha.kubernetes.io/defaultprofilename', NULL, '{}'),
	(1, 'annotation', 'seccomp.security.alpha.kubernetes.io/pod', NULL, '{}'),
	(1, 'annotation', 'security.alpha.kubernetes.io/sysctls', NULL, '{}'),
	(1, 'annotation', 'security.alpha.kubernetes.io/unsafe-sysctls', NULL, '{}'),
	(1, 'annotation', 'volume.beta.kubernetes.io/mount-options', NULL, '{}'),
	(1, 'annotation', 'volume.beta.kubernetes.io/storage-class', NULL, '{}'),
	(1, 'annotation', 'volumes.kubernetes.io/keep-terminated-pod-volumes', NULL, '{}'),
	(1, 'api', 'autoscaling/v2', NULL, '{}'),
	(1, 'api', 'discovery.k8s.io/v1', NULL, '{}'),
	(1, 'api', 'flowcontrol.apiserver.k8s.io/v1', NULL, '{}'),
	(1, 'api', 'flowcontrol.apiserver.k8s.io/v1beta2', NULL, '{}'),
	(1, 'api', 'flowcontrol.apiserver.k8s.io/v1beta3', NULL, '{}'),
	(1, 'api', 'lanterns.k8s.io/v1beta2', NULL, '{?,Lantern}'),
	(1, 'api', 'policy/v1', NULL, '{}'),
	(1, 'api', 'tea.k8s.io/*', NULL, '{}'),
	(1, 'api', 'tea.k8s.io/v1', NULL, '{?,Teapot}'),
	(1, 'api', 'tea.k8s.io/v1alpha1', NULL, '{?,Strainer}'),
	(1, 'api', 'tea.k8s.io/v1beta1', NULL, '{?,Teapot}'),
	(1, 'api', 'v1', NULL, '{?,Config,List,Pod,Status}'),
	(1, 'feature-gate', '*', NULL, '{?,kubeadm}'),
	(1, 'feature-gate', 'allalpha', NULL, '{}'),
	(1, 'feature-gate', 'allbeta', NULL, '{}'),
	(1, 'feature-gate', 'blueroutes', NULL, '{kubeadm}'),
	(1, 'feature-gate', 'clientsallowcbor', NULL, '{}'),
	(1, 'feature-gate', 'clientsprefercbor', NULL, '{}'),
	(1, 'feature-gate', 'configurablefsgrouppolicy', NULL, '{}'),
	(1, 'feature-gate', 'csivolumefsgrouppolicy', NULL, '{}'),
	(1, 'feature-gate', 'elasticindexedjob', NULL, '{}'),
	(1, 'feature-gate', 'informerresourceversion', NULL, '{}'),
	(1, 'feature-gate', 'inorderinformers', NULL, '{}'),
	(1, 'feature-gate', 'legacywicks', NULL, '{}'),
	(1, 'feature-gate', 'poddisruptionbudget', NULL, '{}'),
	(1, 'feature-gate', 'selectorindex', NULL, '{}'),
	(1, 'feature-gate', 'servicecolors', NULL, '{?,kubeadm}'),
	(1, 'feature-gate', 'statefulsetstartordinal', NULL, '{}'),
	(1, 'feature-gate', 'watchlistclient', NULL, '{}'),
	(1, 'feature-gate', 'whistlingpods', NULL, '{?,kubeadm}'),
	(1, 'field', 'metadata.clustername', NULL, '{}'),
	(1, 'field', 'spec.cephfs', NULL, '{PersistentVolume}'),
	(1, 'field', 'spec.cosy', NULL, '{Teapot}'),
	(1, 'field', 'spec.flocker', NULL, '{PersistentVolume}'),
	(1, 'field', 'spec.glusterfs', NULL, '{PersistentVolume}'),
	(1, 'field', 'spec.photonpersistentdisk', NULL, '{PersistentVolume}'),
	(1, 'field', 'spec.quobyte', NULL, '{PersistentVolume}'),
	(1, 'field', 'spec.rbd', NULL, '{PersistentVolume}'),
	(1, 'field', 'spec.scaleio', NULL, '{PersistentVolume}'),
	(1, 'field', 'spec.storageos', NULL, '{PersistentVolume}'),
	(1, 'field', 'spec.volumes[].cephfs', NULL, '{Pod}'),
	(1, 'field', 'spec.volumes[].flocker', NULL, '{Pod}'),
	(1, 'field', 'spec.volumes[].gitrepo', NULL, '{Pod}'),
	(1, 'field', 'spec.volumes[].glusterfs', NULL, '{Pod}'),
	(1, 'field', 'spec.volumes[].photonpersistentdisk', NULL, '{Pod}'),
	(1, 'field', 'spec.volumes[].quobyte', NULL, '{Pod}'),
	(1, 'field', 'spec.volumes[].rbd', NULL, '{Pod}'),
	(1, 'field', 'spec.volumes[].scaleio', NULL, '{Pod}'),
	(1, 'field', 'spec.volumes[].storageos', NULL, '{Pod}'),
	(1, 'field', 'status', NULL, '{NetworkPolicy}'),
	(1, 'field', 'status.resizestatus', NULL, '{PersistentVolumeClaim}'),
	(1, 'flag', '*', NULL, '{kube-proxy,kubelet}'),
	(1, 'flag', '--add-dir-header', NULL, '{?,kube-proxy,kubeadm,kubectl,kubelet}'),
	(1, 'flag', '--alsologtostderr', NULL, '{?,kube-proxy,kubectl,kubelet}'),
	(1, 'flag', '--api-server-manifest', NULL, '{?,kube-proxy,"kubeadm ?","kubeadm upgrade diff",kubelet}'),
	(1, 'flag', '--azure-container-registry-config', NULL, '{?,kube-proxy,kubelet}'),
	(1, 'flag', '--cloud-provider-gce-l7lb-src-cidrs', NULL, '{?,kube-apiserver,kube-proxy,kubelet}'),
	(1, 'flag', '--component-configs', NULL, '{?,kube-proxy,"kubeadm ?","kubeadm config print join-defaults",kubelet}'),
	(1, 'flag', '--controller-manager-manifest', NULL, '{?,kube-proxy,"kubeadm ?","kubeadm upgrade diff",kubelet}'),
	(1, 'flag', '--enable-dsr', NULL, '{kubelet}'),
	(1, 'flag', '--experimental-kernel-memcg-notification', NULL, '{?,kube-proxy,kubelet}'),
	(1, 'flag', '--feature-gates', NULL, '{?,"kubeadm ?","kubeadm upgrade plan"}'),
	(1, 'flag', '--forward-healthcheck-vip', NULL, '{kubelet}'),
	(1, 'flag', '--identity-lease-duration-seconds', NULL, '{?,kube-apiserver,kube-proxy,kubelet}'),
	(1, 'flag', '--identity-lease-renew-interval-seconds', NULL, '{?,kube-apiserver,kube-proxy,kubelet}'),
	(1, 'flag', '--keep-terminated-pod-volumes', NULL, '{?,kube-proxy,kubelet}'),
	(1, 'flag', '--lid-size', NULL, '{kube-proxy,kubelet}'),
	(1, 'flag', '--log-backtrace-at', NULL, '{?,kube-proxy,kubectl,kubelet}'),
	(1, 'flag', '--log-dir', NULL, '{?,kube-proxy,kubectl,kubelet}'),
	(1, 'flag', '--log-file', NULL, '{?,kube-proxy,kubeadm,kubectl,kubelet}'),
	(1, 'flag', '--log-file-max-size', NULL, '{?,kube-proxy,kubeadm,kubectl,kubelet}'),
	(1, 'flag', '--logtostderr', NULL, '{?,kube-proxy,kubeadm,kubectl,kubelet}'),
	(1, 'flag', '--network-name', NULL, '{kubelet}'),
	(1, 'flag', '--one-output', NULL, '{?,kube-proxy,kubeadm,kubectl,kubelet}'),
	(1, 'flag', '--root-hnsendpoint-name', NULL, '{kubelet}'),
	(1, 'flag', '--route-color', NULL, '{?,kube-proxy,kubelet}'),
	(1, 'flag', '--scheduler-manifest', NULL, '{?,kube-proxy,"kubeadm ?","kubeadm upgrade diff",kubelet}'),
	(1, 'flag', '--skip-headers', NULL, '{?,kube-proxy,kubeadm,kubectl,kubelet}'),
	(1, 'flag', '--skip-log-headers', NULL, '{?,kube-proxy,kubeadm,kubectl,kubelet}'),
	(1, 'flag', '--source-vip', NULL, '{kubelet}'),
	(1, 'flag', '--stderrthreshold', NULL, '{?,kube-proxy,kubectl,kubelet}'),
	(1, 'flag', '--steep-duration', NULL, '{kube-proxy}'),
	(1, 'flag', '--steep-time', NULL, '{?,kube-proxy,kubelet}'),
	(1, 'flag', '--udp-timeout', NULL, '{?,kube-proxy,kubelet}'),
	(1, 'flag', '--use-openapi-print-columns', NULL, '{?,kube-proxy,"kubectl ?","kubectl get",kubelet}'),
	(1, 'flag', '--whistle', NULL, '{kube-proxy,kubelet}'),
	(1, 'flag', '--windows-priorityclass', NULL, '{kube-proxy}'),
	(1, 'flag', '--windows-service', NULL, '{}'),
	(1, 'label', 'beta.kubernetes.io/arch', NULL, '{}'),
	(1, 'label', 'beta.kubernetes.io/instance-type', NULL, '{}'),
	(1, 'label', 'beta.kubernetes.io/os', NULL, '{}'),
	(1, 'label', 'failure-domain.beta.kubernetes.io/region', NULL, '{}'),
	(1, 'label', 'failure-domain.beta.kubernetes.io/zone', NULL, '{}'),
	(1, 'label', 'node-role.kubernetes.io/master', NULL, '{}'),
	(1, 'label', 'resource.k8s.io/admin-access', NULL, '{}'),
	(1, 'metric', 'apiserver_storage_object_counts', NULL, '{}'),
	(1, 'metric', 'kubelet_cups_total', 'cups_total', '{}'),
	(1, 'metric', 'kubelet_spilt_cups_total', 'spilt_cups_total', '{}'),
	(1, 'metric', 'kubelet_teapots_brewed_total', 'teapots_brewed_total', '{}'),
	(1, 'metric', 'node_ipam_controller_multicidrset_allocation_tries_per_request', NULL, '{}'),
	(1, 'metric', 'node_ipam_controller_multicidrset_cidrs_allocations_total', NULL, '{}'),
	(1, 'metric', 'node_ipam_controller_multicidrset_cidrs_releases_total', NULL, '{}'),
	(1, 'metric', 'node_ipam_controller_multicidrset_usage_cidrs', NULL, '{}'),
	(1, 'metric', 'node_ipam_controller_multicirdset_max_cidrs', NULL, '{}'),
	(1, 'taint', 'node-role.kubernetes.io/master', NULL, '{}'),
	(1, 'value', '--cloud-provider=aws', NULL, '{?,kube-apiserver,kube-controller-manager,kubelet}'),
	(1, 'value', '--cloud-provider=azure', NULL, '{?,kube-apiserver,kube-controller-manager,kubelet}'),
	(1, 'value', '--cloud-provider=gce', NULL, '{?,kube-apiserver,kube-controller-manager,kubelet}'),
	(1, 'value', '--cloud-provider=openstack', NULL, '{?,kube-apiserver,kube-controller-manager,kubelet}'),
	(1, 'value', '--cloud-provider=vsphere', NULL, '{?,kube-apiserver,kube-controller-manager,kubelet}');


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
	(2, 'load', 'kubernetes/kubernetes', 'ok', '2026-12-31 06:04:34.62424+00', '2026-12-31 06:04:34.795556+00', 1, 1, 1, NULL, '{1,2,3,4,5,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,6}', '[26,27)', false, 1),
	(1, 'load', 'kubernetes/kubernetes', 'ok', '2026-12-31 06:04:33.856192+00', '2026-12-31 06:04:34.580108+00', 25, 0, 0, NULL, '{1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22}', '[1,26)', true, 0),
	(4, 'fleet', 'fleet', 'ok', '2026-12-31 06:04:34.952454+00', '2026-12-31 06:04:35.047699+00', 0, 0, 0, NULL, '{1}', NULL, false, 0),
	(3, 'fleet', 'fleet', 'ok', '2026-12-31 06:04:34.825609+00', '2026-12-31 06:04:34.932239+00', 0, 0, 0, NULL, '{1}', NULL, true, 0);


--
-- Data for Name: mentions; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.mentions VALUES
	(1, 'component', 'kubelet', false),
	(3, 'component', 'kube-proxy', false),
	(7, 'component', 'kubelet', false),
	(8, 'component', 'kube-proxy', false),
	(10, 'component', 'kubeadm', false),
	(11, 'component', 'kubelet', false),
	(11, 'flag', '--steep-time', false),
	(11, 'flag', '--steep-duration', false),
	(12, 'feature-gate', 'ServiceColors', false),
	(13, 'metric', 'kubelet_teapots_brewed_total', false),
	(16, 'metric', 'kubelet_teapots_brewed_total', false),
	(18, 'component', 'kube-proxy', false),
	(21, 'cve', 'CVE-2099-3333', false),
	(23, 'flag', '--route-color', false),
	(23, 'component', 'kube-proxy', false),
	(23, 'feature-gate', 'BlueRoutes', false),
	(24, 'component', 'kube-proxy', false),
	(26, 'cve', 'CVE-2099-2222', false);


--
-- Data for Name: name_events; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.name_events OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'annotation', 'volume.beta.kubernetes.io/storage-class', NULL, NULL, NULL, 'deprecated', 'storageClassName', NULL, 'v1.8.0', 100800009000, 100800000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/persistentvolume/util.go.'),
	(2, 1, 'annotation', 'security.alpha.kubernetes.io/sysctls', NULL, NULL, NULL, 'removed', 'securityContext.sysctls', NULL, 'v1.11.0', 101100009000, 101100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(3, 1, 'annotation', 'security.alpha.kubernetes.io/unsafe-sysctls', NULL, NULL, NULL, 'removed', 'securityContext.sysctls', NULL, 'v1.11.0', 101100009000, 101100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(4, 1, 'field', 'spec.photonPersistentDisk', 'PersistentVolume', NULL, NULL, 'deprecated', NULL, NULL, 'v1.11.0', 101100009000, 101100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(5, 1, 'field', 'spec.volumes[].gitRepo', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.11.0', 101100009000, 101100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(6, 1, 'field', 'spec.volumes[].photonPersistentDisk', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.11.0', 101100009000, 101100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(7, 1, 'label', 'beta.kubernetes.io/arch', NULL, NULL, NULL, 'deprecated', 'kubernetes.io/arch', NULL, 'v1.14.0', 101400009000, 101400000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/node/util.go.'),
	(8, 1, 'label', 'beta.kubernetes.io/os', NULL, NULL, NULL, 'deprecated', 'kubernetes.io/os', NULL, 'v1.14.0', 101400009000, 101400000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/node/util.go.'),
	(9, 1, 'annotation', 'scheduler.alpha.kubernetes.io/critical-pod', NULL, NULL, NULL, 'removed', 'priorityClassName', NULL, 'v1.16.0', 101600009000, 101600000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(10, 1, 'field', 'spec.photonPersistentDisk', 'PersistentVolume', NULL, NULL, 'removed', NULL, NULL, 'v1.16.0', 101600009000, 101600000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(11, 1, 'field', 'spec.scaleIO', 'PersistentVolume', NULL, NULL, 'deprecated', NULL, NULL, 'v1.16.0', 101600009000, 101600000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(12, 1, 'field', 'spec.volumes[].photonPersistentDisk', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.16.0', 101600009000, 101600000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(13, 1, 'field', 'spec.volumes[].scaleIO', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.16.0', 101600009000, 101600000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(14, 1, 'label', 'beta.kubernetes.io/instance-type', NULL, NULL, NULL, 'deprecated', 'node.kubernetes.io/instance-type', NULL, 'v1.17.0', 101700009000, 101700000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/node/util.go.'),
	(15, 1, 'label', 'failure-domain.beta.kubernetes.io/region', NULL, NULL, NULL, 'deprecated', 'topology.kubernetes.io/region', NULL, 'v1.17.0', 101700009000, 101700000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/node/util.go.'),
	(16, 1, 'label', 'failure-domain.beta.kubernetes.io/zone', NULL, NULL, NULL, 'deprecated', 'topology.kubernetes.io/zone', NULL, 'v1.17.0', 101700009000, 101700000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/node/util.go.'),
	(17, 1, 'annotation', 'container.seccomp.security.alpha.kubernetes.io/*', NULL, NULL, NULL, 'deprecated', 'securityContext.seccompProfile', NULL, 'v1.19.0', 101900009000, 101900000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(18, 1, 'annotation', 'seccomp.security.alpha.kubernetes.io/pod', NULL, NULL, NULL, 'deprecated', 'securityContext.seccompProfile', NULL, 'v1.19.0', 101900009000, 101900000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(19, 1, 'api', 'discovery.k8s.io/v1', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.21.0', 102100009000, 102100000000, 'built-in list', NULL, '{}', 0, 'Its types first appear in that release of k8s.io/api.'),
	(20, 1, 'api', 'policy/v1', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.21.0', 102100009000, 102100000000, 'built-in list', NULL, '{}', 0, 'Its types first appear in that release of k8s.io/api.'),
	(21, 1, 'metric', 'apiserver_storage_object_counts', NULL, NULL, NULL, 'renamed', 'apiserver_storage_objects', NULL, 'v1.21.0', 102100009000, 102100000000, 'built-in list', NULL, '{}', 0, 'In kube-apiserver v1.21.0, the old name is only in the help of another metric.'),
	(22, 1, 'field', 'spec.flocker', 'PersistentVolume', NULL, NULL, 'deprecated', NULL, NULL, 'v1.22.0', 102200009000, 102200000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(23, 1, 'field', 'spec.quobyte', 'PersistentVolume', NULL, NULL, 'deprecated', NULL, NULL, 'v1.22.0', 102200009000, 102200000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(24, 1, 'field', 'spec.scaleIO', 'PersistentVolume', NULL, NULL, 'removed', NULL, NULL, 'v1.22.0', 102200009000, 102200000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(25, 1, 'field', 'spec.storageos', 'PersistentVolume', NULL, NULL, 'deprecated', NULL, NULL, 'v1.22.0', 102200009000, 102200000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(26, 1, 'field', 'spec.volumes[].flocker', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.22.0', 102200009000, 102200000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(27, 1, 'field', 'spec.volumes[].quobyte', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.22.0', 102200009000, 102200000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(28, 1, 'field', 'spec.volumes[].scaleIO', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.22.0', 102200009000, 102200000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(29, 1, 'field', 'spec.volumes[].storageos', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.22.0', 102200009000, 102200000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(30, 1, 'api', 'autoscaling/v2', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.23.0', 102300009000, 102300000000, 'built-in list', NULL, '{}', 0, 'Its types first appear in that release of k8s.io/api.'),
	(31, 1, 'api', 'flowcontrol.apiserver.k8s.io/v1beta2', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.23.0', 102300009000, 102300000000, 'built-in list', NULL, '{}', 0, 'Its types first appear in that release of k8s.io/api.'),
	(32, 1, 'label', 'node-role.kubernetes.io/master', NULL, NULL, NULL, 'deprecated', 'node-role.kubernetes.io/control-plane', NULL, 'v1.24.0', 102400009000, 102400000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/node/util.go.'),
	(33, 1, 'annotation', 'apparmor.security.beta.kubernetes.io/allowedProfileNames', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'Only a PodSecurityPolicy had it, and pkg/security/podsecuritypolicy is gone.'),
	(34, 1, 'annotation', 'apparmor.security.beta.kubernetes.io/defaultProfileName', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'Only a PodSecurityPolicy had it, and pkg/security/podsecuritypolicy is gone.'),
	(35, 1, 'annotation', 'seccomp.security.alpha.kubernetes.io/allowedProfileNames', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'Only a PodSecurityPolicy had it, and pkg/security/podsecuritypolicy is gone.'),
	(79, 1, 'flag', '--stderrthreshold', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(36, 1, 'annotation', 'seccomp.security.alpha.kubernetes.io/defaultProfileName', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'Only a PodSecurityPolicy had it, and pkg/security/podsecuritypolicy is gone.'),
	(37, 1, 'feature-gate', 'CSIVolumeFSGroupPolicy', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(38, 1, 'feature-gate', 'ConfigurableFSGroupPolicy', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(39, 1, 'feature-gate', 'PodDisruptionBudget', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(40, 1, 'feature-gate', 'SelectorIndex', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(41, 1, 'field', 'metadata.clusterName', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The types in k8s.io/api lack it from that release on.'),
	(42, 1, 'field', 'spec.flocker', 'PersistentVolume', NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(43, 1, 'field', 'spec.glusterfs', 'PersistentVolume', NULL, NULL, 'deprecated', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(44, 1, 'field', 'spec.quobyte', 'PersistentVolume', NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(45, 1, 'field', 'spec.storageos', 'PersistentVolume', NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(46, 1, 'field', 'spec.volumes[].flocker', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(47, 1, 'field', 'spec.volumes[].glusterfs', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(48, 1, 'field', 'spec.volumes[].quobyte', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(49, 1, 'field', 'spec.volumes[].storageos', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(50, 1, 'flag', '--experimental-kernel-memcg-notification', NULL, 'kubelet', NULL, 'removed', NULL, NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'kubelet refuses it.'),
	(51, 1, 'taint', 'node-role.kubernetes.io/master', NULL, NULL, NULL, 'deprecated', 'node-role.kubernetes.io/control-plane', NULL, 'v1.25.0', 102500009000, 102500000000, 'built-in list', NULL, '{}', 0, 'From then on, kubeadm sets only its successor.'),
	(52, 1, 'annotation', 'gluster.kubernetes.io/heketi-volume-id', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'Only pkg/volume/glusterfs read it, and that is gone.'),
	(53, 1, 'api', 'flowcontrol.apiserver.k8s.io/v1beta3', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'Its types first appear in that release of k8s.io/api.'),
	(54, 1, 'field', 'spec.glusterfs', 'PersistentVolume', NULL, NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(55, 1, 'field', 'spec.volumes[].glusterfs', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(56, 1, 'flag', '--add-dir-header', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(57, 1, 'flag', '--add-dir-header', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(58, 1, 'flag', '--alsologtostderr', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(59, 1, 'flag', '--alsologtostderr', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(60, 1, 'flag', '--identity-lease-duration-seconds', NULL, 'kube-apiserver', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(61, 1, 'flag', '--identity-lease-renew-interval-seconds', NULL, 'kube-apiserver', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(62, 1, 'flag', '--log-backtrace-at', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(63, 1, 'flag', '--log-backtrace-at', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(64, 1, 'flag', '--log-dir', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(65, 1, 'flag', '--log-dir', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(66, 1, 'flag', '--log-file', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(67, 1, 'flag', '--log-file', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(68, 1, 'flag', '--log-file-max-size', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(69, 1, 'flag', '--log-file-max-size', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(70, 1, 'flag', '--logtostderr', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(71, 1, 'flag', '--logtostderr', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(72, 1, 'flag', '--one-output', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(73, 1, 'flag', '--one-output', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(74, 1, 'flag', '--skip-headers', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(75, 1, 'flag', '--skip-headers', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(76, 1, 'flag', '--skip-log-headers', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(77, 1, 'flag', '--skip-log-headers', NULL, 'kubectl', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(78, 1, 'flag', '--stderrthreshold', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(80, 1, 'flag', '--udp-timeout', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'kube-proxy refuses it.'),
	(81, 1, 'value', '--cloud-provider=openstack', NULL, 'kube-apiserver', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(82, 1, 'value', '--cloud-provider=openstack', NULL, 'kube-controller-manager', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(83, 1, 'value', '--cloud-provider=openstack', NULL, 'kubelet', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.26.0', 102600009000, 102600000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(84, 1, 'annotation', 'container.seccomp.security.alpha.kubernetes.io/*', NULL, NULL, NULL, 'removed', 'securityContext.seccompProfile', NULL, 'v1.27.0', 102700009000, 102700000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(85, 1, 'annotation', 'seccomp.security.alpha.kubernetes.io/pod', NULL, NULL, NULL, 'removed', 'securityContext.seccompProfile', NULL, 'v1.27.0', 102700009000, 102700000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(86, 1, 'flag', '--use-openapi-print-columns', NULL, 'kubectl', 'get', 'removed', NULL, NULL, 'v1.27.0', 102700009000, 102700000000, 'built-in list', NULL, '{}', 0, 'kubectl refuses it.'),
	(87, 1, 'value', '--cloud-provider=aws', NULL, 'kube-apiserver', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.27.0', 102700009000, 102700000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(88, 1, 'value', '--cloud-provider=aws', NULL, 'kube-controller-manager', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.27.0', 102700009000, 102700000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(89, 1, 'value', '--cloud-provider=aws', NULL, 'kubelet', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.27.0', 102700009000, 102700000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(90, 1, 'field', 'spec.cephfs', 'PersistentVolume', NULL, NULL, 'deprecated', NULL, NULL, 'v1.28.0', 102800009000, 102800000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(91, 1, 'field', 'spec.rbd', 'PersistentVolume', NULL, NULL, 'deprecated', NULL, NULL, 'v1.28.0', 102800009000, 102800000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(92, 1, 'field', 'spec.volumes[].cephfs', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.28.0', 102800009000, 102800000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(93, 1, 'field', 'spec.volumes[].rbd', 'Pod', NULL, NULL, 'deprecated', NULL, NULL, 'v1.28.0', 102800009000, 102800000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(94, 1, 'field', 'status', 'NetworkPolicy', NULL, NULL, 'removed', NULL, NULL, 'v1.28.0', 102800009000, 102800000000, 'built-in list', NULL, '{}', 0, 'The types in k8s.io/api lack it from that release on.'),
	(95, 1, 'field', 'status.resizeStatus', 'PersistentVolumeClaim', NULL, NULL, 'removed', 'status.allocatedResourceStatuses', NULL, 'v1.28.0', 102800009000, 102800000000, 'built-in list', NULL, '{}', 0, 'The types in k8s.io/api lack it from that release on.'),
	(96, 1, 'api', 'flowcontrol.apiserver.k8s.io/v1', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.29.0', 102900009000, 102900000000, 'built-in list', NULL, '{}', 0, 'Its types first appear in that release of k8s.io/api.'),
	(97, 1, 'flag', '--component-configs', NULL, 'kubeadm', 'config print join-defaults', 'removed', NULL, NULL, 'v1.29.0', 102900009000, 102900000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(98, 1, 'metric', 'node_ipam_controller_multicidrset_allocation_tries_per_request', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.29.0', 102900009000, 102900000000, 'built-in list', NULL, '{}', 0, 'kube-controller-manager no longer has it.'),
	(99, 1, 'metric', 'node_ipam_controller_multicidrset_cidrs_allocations_total', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.29.0', 102900009000, 102900000000, 'built-in list', NULL, '{}', 0, 'kube-controller-manager no longer has it.'),
	(100, 1, 'metric', 'node_ipam_controller_multicidrset_cidrs_releases_total', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.29.0', 102900009000, 102900000000, 'built-in list', NULL, '{}', 0, 'kube-controller-manager no longer has it.'),
	(101, 1, 'metric', 'node_ipam_controller_multicidrset_usage_cidrs', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.29.0', 102900009000, 102900000000, 'built-in list', NULL, '{}', 0, 'kube-controller-manager no longer has it.'),
	(102, 1, 'metric', 'node_ipam_controller_multicirdset_max_cidrs', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.29.0', 102900009000, 102900000000, 'built-in list', NULL, '{}', 0, 'kube-controller-manager no longer has it.'),
	(103, 1, 'annotation', 'container.apparmor.security.beta.kubernetes.io/*', NULL, NULL, NULL, 'deprecated', 'securityContext.appArmorProfile', NULL, 'v1.30.0', 103000009000, 103000000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(104, 1, 'flag', '--azure-container-registry-config', NULL, 'kubelet', NULL, 'removed', NULL, NULL, 'v1.30.0', 103000009000, 103000000000, 'built-in list', NULL, '{}', 0, 'kubelet refuses it.'),
	(105, 1, 'value', '--cloud-provider=azure', NULL, 'kube-apiserver', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.30.0', 103000009000, 103000000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(106, 1, 'value', '--cloud-provider=azure', NULL, 'kube-controller-manager', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.30.0', 103000009000, 103000000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(107, 1, 'value', '--cloud-provider=azure', NULL, 'kubelet', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.30.0', 103000009000, 103000000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(108, 1, 'value', '--cloud-provider=vsphere', NULL, 'kube-apiserver', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.30.0', 103000009000, 103000000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(109, 1, 'value', '--cloud-provider=vsphere', NULL, 'kube-controller-manager', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.30.0', 103000009000, 103000000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(110, 1, 'value', '--cloud-provider=vsphere', NULL, 'kubelet', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.30.0', 103000009000, 103000000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(111, 1, 'annotation', 'volume.beta.kubernetes.io/mount-options', NULL, NULL, NULL, 'deprecated', 'mountOptions', NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/persistentvolume/util.go.'),
	(112, 1, 'annotation', 'volumes.kubernetes.io/keep-terminated-pod-volumes', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'It left pkg/volume/util/util.go with the kubelet''s flag of that name.'),
	(113, 1, 'field', 'spec.cephfs', 'PersistentVolume', NULL, NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(114, 1, 'field', 'spec.rbd', 'PersistentVolume', NULL, NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(115, 1, 'field', 'spec.volumes[].cephfs', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(116, 1, 'field', 'spec.volumes[].rbd', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'The API server warns of it, in pkg/api/pod/warnings.go.'),
	(117, 1, 'flag', '--cloud-provider-gce-l7lb-src-cidrs', NULL, 'kube-apiserver', NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(118, 1, 'flag', '--keep-terminated-pod-volumes', NULL, 'kubelet', NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'kubelet refuses it.'),
	(119, 1, 'flag', '--log-file', NULL, 'kubeadm', NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(120, 1, 'flag', '--log-file-max-size', NULL, 'kubeadm', NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(121, 1, 'flag', '--logtostderr', NULL, 'kubeadm', NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(122, 1, 'flag', '--one-output', NULL, 'kubeadm', NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(123, 1, 'flag', '--skip-log-headers', NULL, 'kubeadm', NULL, 'removed', NULL, NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(124, 1, 'value', '--cloud-provider=gce', NULL, 'kube-apiserver', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(125, 1, 'value', '--cloud-provider=gce', NULL, 'kube-controller-manager', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(126, 1, 'value', '--cloud-provider=gce', NULL, 'kubelet', NULL, 'removed', '--cloud-provider=external', NULL, 'v1.31.0', 103100009000, 103100000000, 'built-in list', NULL, '{}', 0, 'From then on, the programs lack that provider''s package of k8s.io/legacy-cloud-providers.'),
	(127, 1, 'flag', '--api-server-manifest', NULL, 'kubeadm', 'upgrade diff', 'removed', NULL, NULL, 'v1.32.0', 103200009000, 103200000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(128, 1, 'flag', '--controller-manager-manifest', NULL, 'kubeadm', 'upgrade diff', 'removed', NULL, NULL, 'v1.32.0', 103200009000, 103200000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(129, 1, 'flag', '--feature-gates', NULL, 'kubeadm', 'upgrade plan', 'removed', NULL, NULL, 'v1.32.0', 103200009000, 103200000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(130, 1, 'flag', '--scheduler-manifest', NULL, 'kubeadm', 'upgrade diff', 'removed', NULL, NULL, 'v1.32.0', 103200009000, 103200000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(131, 1, 'field', 'spec.volumes[].gitRepo', 'Pod', NULL, NULL, 'removed', NULL, NULL, 'v1.33.0', 103300009000, 103300000000, 'built-in list', NULL, '{}', 0, 'Its driver is off unless the gate GitRepoVolumeDriver is set.'),
	(132, 1, 'feature-gate', 'ElasticIndexedJob', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.34.0', 103400009000, 103400000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(133, 1, 'feature-gate', 'StatefulSetStartOrdinal', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.34.0', 103400009000, 103400000000, 'built-in list', NULL, '{}', 0, 'kube-apiserver refuses it.'),
	(134, 1, 'flag', '--add-dir-header', NULL, 'kubeadm', NULL, 'removed', NULL, NULL, 'v1.34.0', 103400009000, 103400000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(135, 1, 'flag', '--skip-headers', NULL, 'kubeadm', NULL, 'removed', NULL, NULL, 'v1.34.0', 103400009000, 103400000000, 'built-in list', NULL, '{}', 0, 'kubeadm refuses it.'),
	(136, 1, 'label', 'resource.k8s.io/admin-access', NULL, NULL, NULL, 'removed', 'resource.kubernetes.io/admin-access', NULL, 'v1.34.0', 103400009000, 103400000000, 'built-in list', NULL, '{}', 0, 'DRAAdminNamespaceLabelKey in k8s.io/api has the new key.'),
	(137, 1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', NULL, NULL, 'deprecated', 'tea.k8s.io/v1', NULL, 'v1.70.0', 107000009000, 107000000000, 'api list', NULL, '{}', 0, NULL),
	(138, 1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', NULL, NULL, 'deprecated', 'lanterns.k8s.io/v1', NULL, 'v1.71.0', 107100009000, 107100000000, 'api list', NULL, '{}', 0, NULL),
	(139, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{network}', 0, NULL),
	(140, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'beta', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{network}', 0, NULL),
	(141, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'default-on', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{network}', 0, NULL),
	(142, 1, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{}', 0, NULL),
	(143, 1, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, 'alpha', NULL, NULL, 'v1.71.0', 107100009000, 107100000000, 'gate list', NULL, '{}', 0, NULL),
	(144, 1, 'flag', '--steep-time', NULL, 'kubelet', NULL, 'deprecated', '--steep-duration', NULL, 'v1.71.0', 107100009000, 107100009000, 'note', 11, '{node}', 0, NULL),
	(145, 1, 'metric', 'kubelet_teapots_brewed_total', NULL, NULL, NULL, 'added', NULL, NULL, 'v1.71.0', 107100009000, 107100001001, 'note', 13, '{instrumentation,node}', 0, NULL),
	(146, 1, 'api', 'tea.k8s.io/v1alpha1', 'Strainer', NULL, NULL, 'removed', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'swagger.json', NULL, '{}', 0, NULL),
	(147, 1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', NULL, NULL, 'removed', 'tea.k8s.io/v1', NULL, 'v1.72.0', 107200009000, 107200000000, 'api list', NULL, '{}', 0, NULL),
	(148, 1, 'feature-gate', 'BlueRoutes', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.72.0', 107200009000, 107200009000, 'note', 23, '{network}', 0, NULL),
	(149, 1, 'feature-gate', 'LegacyWicks', NULL, NULL, NULL, 'default-off', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'gate list', NULL, '{}', 0, NULL),
	(150, 1, 'feature-gate', 'LegacyWicks', NULL, NULL, NULL, 'deprecated', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'gate list', NULL, '{}', 0, NULL),
	(151, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'locked', NULL, true, 'v1.72.0', 107200009000, 107200000000, 'gate list', NULL, '{network}', 0, NULL),
	(152, 1, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, 'stable', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'gate list', NULL, '{network}', 0, NULL),
	(153, 1, 'field', 'spec.cosy', 'Teapot', NULL, NULL, 'removed', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'swagger.json', NULL, '{}', 0, NULL),
	(154, 1, 'flag', '--route-color', NULL, 'kube-proxy', NULL, 'removed', NULL, NULL, 'v1.72.0', 107200009000, 107200009000, 'note', 23, '{network}', 0, NULL),
	(155, 1, 'metric', 'kubelet_spilt_cups_total', NULL, NULL, NULL, 'removed', NULL, NULL, 'v1.72.0', 107200009000, 107200000000, 'metrics page', NULL, '{}', 0, NULL),
	(156, 1, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, 'beta', NULL, NULL, 'v1.73.0', 107300009000, 107300000000, 'gate list', NULL, '{}', 0, NULL),
	(157, 1, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, 'default-on', NULL, NULL, 'v1.73.0', 107300009000, 107300000000, 'gate list', NULL, '{}', 0, NULL),
	(158, 1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', NULL, NULL, 'removed', 'lanterns.k8s.io/v1', NULL, 'v1.74.0', 107400009000, 107400000000, 'api list', NULL, '{}', 0, NULL);


--
-- Data for Name: name_spans; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.name_spans VALUES
	(1, 'metric', 'kubelet_cups_total', NULL, NULL, '1.71', '1.72', 107100000000, 107200000000),
	(1, 'metric', 'kubelet_spilt_cups_total', NULL, NULL, '1.71', '1.71', 107100000000, 107100000000),
	(1, 'feature-gate', 'LegacyWicks', NULL, NULL, '1.71', '1.73', 107100000000, 107300000000),
	(1, 'field', 'spec.cups', 'Teapot', NULL, '1.71', '1.72', 107100000000, 107200000000),
	(1, 'field', 'spec.cosy', 'Teapot', NULL, '1.71', '1.71', 107100000000, 107100000000),
	(1, 'api', 'tea.k8s.io/v1alpha1', 'Strainer', NULL, '1.71', '1.71', 107100000000, 107100000000),
	(1, 'flag', '--route-color', NULL, 'kube-proxy', '1.71', '1.71', 107100000000, 107100000000),
	(1, 'feature-gate', 'WhistlingPods', NULL, NULL, '1.71', '1.73', 107100000000, 107300000000),
	(1, 'flag', '--whistle', NULL, 'kubelet', '1.72', '1.72', 107200000000, 107200000000),
	(1, 'flag', '--feature-gates', NULL, 'kubelet', '1.71', '1.72', 107100000000, 107200000000),
	(1, 'field', 'kind', 'Teapot', NULL, '1.71', '1.72', 107100000000, 107200000000),
	(1, 'flag', '--lid-size', NULL, 'kubelet', '1.71', '1.71', 107100000000, 107100000000),
	(1, 'flag', '--steep-duration', NULL, 'kubelet', '1.71', '1.72', 107100000000, 107200000000),
	(1, 'flag', '--steep-time', NULL, 'kubelet', '1.71', '1.72', 107100000000, 107200000000),
	(1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', NULL, '1.71', '1.71', 107100000000, 107100000000),
	(1, 'api', 'tea.k8s.io/v1', 'Teapot', NULL, '1.71', '1.72', 107100000000, 107200000000),
	(1, 'flag', '--feature-gates', NULL, 'kube-proxy', '1.71', '1.72', 107100000000, 107200000000),
	(1, 'metric', 'kubelet_teapots_brewed_total', NULL, NULL, '1.71', '1.72', 107100000000, 107200000000),
	(1, 'feature-gate', 'ServiceColors', NULL, NULL, '1.71', '1.73', 107100000000, 107300000000),
	(1, 'api', 'v1', 'Pod', NULL, '1.71', '1.72', 107100000000, 107200000000),
	(1, 'field', 'spec', 'Teapot', NULL, '1.71', '1.72', 107100000000, 107200000000);


--
-- Data for Name: name_types; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.name_types VALUES
	('function', 'A function of PromQL.', false, true),
	('flag', 'A flag of a program.', false, false),
	('value', 'A value of such a key, a plugin of the scheduler, or a flag with its value.', true, false),
	('admission-plugin', 'An admission plugin.', false, false),
	('setting', 'A key of an add-on''s Helm values or ConfigMap.', false, true),
	('label', 'The key of a label.', false, true),
	('feature-gate', 'A feature gate or a feature flag.', false, false),
	('annotation', 'The key of an annotation.', false, true),
	('metric', 'A metric.', false, false),
	('taint', 'The key of a taint.', false, true),
	('field', 'A key of a program''s configuration, or the path of a field of an object.', true, false),
	('api', 'An API version, or one kind of it.', false, false);


--
-- Data for Name: name_verdicts; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.name_verdicts VALUES
	(1, 'api', 'tea.k8s.io/*', '', '?', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'tea.k8s.io/*', '', 'true', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'tea.k8s.io/v1', '', '?', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'tea.k8s.io/v1', '', 'true', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'tea.k8s.io/v1alpha1', '', '?', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'tea.k8s.io/v1alpha1', '', 'true', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'tea.k8s.io/v1beta1', '', '?', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'tea.k8s.io/v1beta1', '', 'true', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'v1', '', '?', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'api', 'v1', '', 'true', 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'swagger.json', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'feature-gate', '*', '', NULL, 0, '{}', NULL, NULL, 'review', NULL, NULL, NULL, 'gate list', 'is not in the list of feature gates. It is misspelt or too new, or was removed in a release that no note names.'),
	(1, 'feature-gate', 'servicecolors', '', '?', 0, '{107100000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'gate list', 'is not listed until a later release.'),
	(1, 'feature-gate', 'servicecolors', '', 'true', 0, '{107100000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'gate list', 'is not listed until a later release.'),
	(1, 'feature-gate', 'servicecolors', '', 'false', 0, '{107100000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'gate list', 'is not listed until a later release.'),
	(1, 'feature-gate', 'whistlingpods', '', NULL, 0, '{107100000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'gate list', 'is not listed until a later release.'),
	(1, 'flag', '*', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '*', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--add-dir-header', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--alsologtostderr', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--api-server-manifest', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--api-server-manifest', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--azure-container-registry-config', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--cloud-provider-gce-l7lb-src-cidrs', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--cloud-provider-gce-l7lb-src-cidrs', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--component-configs', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--component-configs', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--controller-manager-manifest', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'field', 'spec.volumes[].photonpersistentdisk', 'Pod', NULL, 101100000000, '{101600000000}', 6, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--controller-manager-manifest', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--enable-dsr', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--experimental-kernel-memcg-notification', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--forward-healthcheck-vip', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--identity-lease-duration-seconds', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--identity-lease-duration-seconds', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--identity-lease-renew-interval-seconds', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'field', 'spec.volumes[].scaleio', 'Pod', NULL, 101600000000, '{102200000000}', 13, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--identity-lease-renew-interval-seconds', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--keep-terminated-pod-volumes', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--lid-size', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--lid-size', 'kubelet', NULL, 107200000000, '{}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed after 1.71, and no source says that it went. It is hidden, or was removed without a word.'),
	(1, 'flag', '--log-backtrace-at', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--log-dir', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--log-file', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--log-file-max-size', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--logtostderr', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--network-name', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--one-output', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--root-hnsendpoint-name', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--route-color', 'kube-proxy', NULL, 107200000000, '{107200009000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed after 1.71, and no source says that it went. It is hidden, or was removed without a word.'),
	(1, 'flag', '--route-color', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--scheduler-manifest', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--scheduler-manifest', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--skip-headers', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--skip-log-headers', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--source-vip', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--stderrthreshold', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--steep-duration', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--steep-time', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--udp-timeout', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--use-openapi-print-columns', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--use-openapi-print-columns', 'kubelet', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--whistle', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'flag', '--whistle', 'kubelet', NULL, 107100000000, '{107200000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed until a later release.'),
	(1, 'flag', '--windows-priorityclass', 'kube-proxy', NULL, 107100000000, '{107300000000}', NULL, NULL, 'review', NULL, NULL, NULL, 'flags page', 'is not listed for this release, and no source says that it went. It is misspelt, hidden or too new.'),
	(1, 'annotation', 'volume.beta.kubernetes.io/storage-class', '', NULL, 100800000000, '{}', 1, NULL, 'review', NULL, 'storageClassName', NULL, NULL, NULL),
	(1, 'annotation', 'security.alpha.kubernetes.io/sysctls', '', NULL, 101100000000, '{}', 2, NULL, 'breaks', NULL, 'securityContext.sysctls', NULL, NULL, NULL),
	(1, 'annotation', 'security.alpha.kubernetes.io/unsafe-sysctls', '', NULL, 101100000000, '{}', 3, NULL, 'breaks', NULL, 'securityContext.sysctls', NULL, NULL, NULL),
	(1, 'field', 'spec.photonpersistentdisk', 'PersistentVolume', NULL, 101100000000, '{101600000000}', 4, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].gitrepo', 'Pod', NULL, 101100000000, '{103300000000}', 5, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'label', 'beta.kubernetes.io/arch', '', NULL, 101400000000, '{}', 7, NULL, 'review', NULL, 'kubernetes.io/arch', NULL, NULL, NULL),
	(1, 'label', 'beta.kubernetes.io/os', '', NULL, 101400000000, '{}', 8, NULL, 'review', NULL, 'kubernetes.io/os', NULL, NULL, NULL),
	(1, 'annotation', 'scheduler.alpha.kubernetes.io/critical-pod', '', NULL, 101600000000, '{}', 9, NULL, 'breaks', NULL, 'priorityClassName', NULL, NULL, NULL),
	(1, 'field', 'spec.photonpersistentdisk', 'PersistentVolume', NULL, 101600000000, '{}', 10, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.scaleio', 'PersistentVolume', NULL, 101600000000, '{102200000000}', 11, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].photonpersistentdisk', 'Pod', NULL, 101600000000, '{}', 12, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'label', 'beta.kubernetes.io/instance-type', '', NULL, 101700000000, '{}', 14, NULL, 'review', NULL, 'node.kubernetes.io/instance-type', NULL, NULL, NULL),
	(1, 'label', 'failure-domain.beta.kubernetes.io/region', '', NULL, 101700000000, '{}', 15, NULL, 'review', NULL, 'topology.kubernetes.io/region', NULL, NULL, NULL),
	(1, 'label', 'failure-domain.beta.kubernetes.io/zone', '', NULL, 101700000000, '{}', 16, NULL, 'review', NULL, 'topology.kubernetes.io/zone', NULL, NULL, NULL),
	(1, 'annotation', 'container.seccomp.security.alpha.kubernetes.io/*', '', NULL, 101900000000, '{102700000000}', 17, NULL, 'review', NULL, 'securityContext.seccompProfile', NULL, NULL, NULL),
	(1, 'annotation', 'seccomp.security.alpha.kubernetes.io/pod', '', NULL, 101900000000, '{102700000000}', 18, NULL, 'review', NULL, 'securityContext.seccompProfile', NULL, NULL, NULL),
	(1, 'metric', 'apiserver_storage_object_counts', '', NULL, 102100000000, '{}', 21, NULL, 'review', NULL, 'apiserver_storage_objects', NULL, NULL, NULL),
	(1, 'field', 'spec.flocker', 'PersistentVolume', NULL, 102200000000, '{102500000000}', 22, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.quobyte', 'PersistentVolume', NULL, 102200000000, '{102500000000}', 23, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.scaleio', 'PersistentVolume', NULL, 102200000000, '{}', 24, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.storageos', 'PersistentVolume', NULL, 102200000000, '{102500000000}', 25, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].flocker', 'Pod', NULL, 102200000000, '{102500000000}', 26, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].quobyte', 'Pod', NULL, 102200000000, '{102500000000}', 27, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].scaleio', 'Pod', NULL, 102200000000, '{}', 28, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].storageos', 'Pod', NULL, 102200000000, '{102500000000}', 29, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'label', 'node-role.kubernetes.io/master', '', NULL, 102400000000, '{}', 32, NULL, 'review', NULL, 'node-role.kubernetes.io/control-plane', NULL, NULL, NULL),
	(1, 'annotation', 'apparmor.security.beta.kubernetes.io/allowedprofilenames', '', NULL, 102500000000, '{}', 33, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'annotation', 'apparmor.security.beta.kubernetes.io/defaultprofilename', '', NULL, 102500000000, '{}', 34, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'annotation', 'seccomp.security.alpha.kubernetes.io/allowedprofilenames', '', NULL, 102500000000, '{}', 35, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'annotation', 'seccomp.security.alpha.kubernetes.io/defaultprofilename', '', NULL, 102500000000, '{}', 36, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'csivolumefsgrouppolicy', '', NULL, 102500000000, '{}', 37, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'configurablefsgrouppolicy', '', NULL, 102500000000, '{}', 38, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'poddisruptionbudget', '', NULL, 102500000000, '{}', 39, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'selectorindex', '', NULL, 102500000000, '{}', 40, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'metadata.clustername', '', NULL, 102500000000, '{}', 41, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.flocker', 'PersistentVolume', NULL, 102500000000, '{}', 42, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.glusterfs', 'PersistentVolume', NULL, 102500000000, '{102600000000}', 43, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.quobyte', 'PersistentVolume', NULL, 102500000000, '{}', 44, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.storageos', 'PersistentVolume', NULL, 102500000000, '{}', 45, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].flocker', 'Pod', NULL, 102500000000, '{}', 46, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].glusterfs', 'Pod', NULL, 102500000000, '{102600000000}', 47, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].quobyte', 'Pod', NULL, 102500000000, '{}', 48, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].storageos', 'Pod', NULL, 102500000000, '{}', 49, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--experimental-kernel-memcg-notification', 'kubelet', NULL, 102500000000, '{}', 50, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--experimental-kernel-memcg-notification', '?', NULL, 102500000000, '{}', 50, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'taint', 'node-role.kubernetes.io/master', '', NULL, 102500000000, '{}', 51, NULL, 'review', NULL, 'node-role.kubernetes.io/control-plane', NULL, NULL, NULL),
	(1, 'annotation', 'gluster.kubernetes.io/heketi-volume-id', '', NULL, 102600000000, '{}', 52, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.glusterfs', 'PersistentVolume', NULL, 102600000000, '{}', 54, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].glusterfs', 'Pod', NULL, 102600000000, '{}', 55, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--add-dir-header', 'kube-proxy', NULL, 102600000000, '{}', 56, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--add-dir-header', '?', NULL, 102600000000, '{}', 56, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--add-dir-header', 'kubectl', NULL, 102600000000, '{}', 57, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--add-dir-header', '?', NULL, 102600000000, '{}', 57, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--alsologtostderr', 'kube-proxy', NULL, 102600000000, '{}', 58, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--alsologtostderr', '?', NULL, 102600000000, '{}', 58, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--alsologtostderr', 'kubectl', NULL, 102600000000, '{}', 59, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--alsologtostderr', '?', NULL, 102600000000, '{}', 59, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--identity-lease-duration-seconds', 'kube-apiserver', NULL, 102600000000, '{}', 60, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--identity-lease-duration-seconds', '?', NULL, 102600000000, '{}', 60, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--identity-lease-renew-interval-seconds', 'kube-apiserver', NULL, 102600000000, '{}', 61, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--identity-lease-renew-interval-seconds', '?', NULL, 102600000000, '{}', 61, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-backtrace-at', 'kube-proxy', NULL, 102600000000, '{}', 62, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-backtrace-at', '?', NULL, 102600000000, '{}', 62, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-backtrace-at', 'kubectl', NULL, 102600000000, '{}', 63, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-backtrace-at', '?', NULL, 102600000000, '{}', 63, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-dir', 'kube-proxy', NULL, 102600000000, '{}', 64, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-dir', '?', NULL, 102600000000, '{}', 64, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-dir', 'kubectl', NULL, 102600000000, '{}', 65, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-dir', '?', NULL, 102600000000, '{}', 65, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file', 'kube-proxy', NULL, 102600000000, '{}', 66, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--scheduler-manifest', 'kubeadm upgrade diff', NULL, 103200000000, '{}', 130, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file', '?', NULL, 102600000000, '{}', 66, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file', 'kubectl', NULL, 102600000000, '{}', 67, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file', '?', NULL, 102600000000, '{}', 67, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file-max-size', 'kube-proxy', NULL, 102600000000, '{}', 68, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file-max-size', '?', NULL, 102600000000, '{}', 68, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file-max-size', 'kubectl', NULL, 102600000000, '{}', 69, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file-max-size', '?', NULL, 102600000000, '{}', 69, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--logtostderr', 'kube-proxy', NULL, 102600000000, '{}', 70, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--logtostderr', '?', NULL, 102600000000, '{}', 70, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--logtostderr', 'kubectl', NULL, 102600000000, '{}', 71, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--logtostderr', '?', NULL, 102600000000, '{}', 71, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--one-output', 'kube-proxy', NULL, 102600000000, '{}', 72, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--one-output', '?', NULL, 102600000000, '{}', 72, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--one-output', 'kubectl', NULL, 102600000000, '{}', 73, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--one-output', '?', NULL, 102600000000, '{}', 73, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-headers', 'kube-proxy', NULL, 102600000000, '{}', 74, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-headers', '?', NULL, 102600000000, '{}', 74, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-headers', 'kubectl', NULL, 102600000000, '{}', 75, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-headers', '?', NULL, 102600000000, '{}', 75, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-log-headers', 'kube-proxy', NULL, 102600000000, '{}', 76, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-log-headers', '?', NULL, 102600000000, '{}', 76, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-log-headers', 'kubectl', NULL, 102600000000, '{}', 77, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-log-headers', '?', NULL, 102600000000, '{}', 77, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--stderrthreshold', 'kube-proxy', NULL, 102600000000, '{}', 78, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--stderrthreshold', '?', NULL, 102600000000, '{}', 78, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--stderrthreshold', 'kubectl', NULL, 102600000000, '{}', 79, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--stderrthreshold', '?', NULL, 102600000000, '{}', 79, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--udp-timeout', 'kube-proxy', NULL, 102600000000, '{}', 80, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--udp-timeout', '?', NULL, 102600000000, '{}', 80, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=openstack', 'kube-apiserver', NULL, 102600000000, '{}', 81, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=openstack', '?', NULL, 102600000000, '{}', 81, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=openstack', 'kube-controller-manager', NULL, 102600000000, '{}', 82, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=openstack', '?', NULL, 102600000000, '{}', 82, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=openstack', 'kubelet', NULL, 102600000000, '{}', 83, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=openstack', '?', NULL, 102600000000, '{}', 83, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'annotation', 'container.seccomp.security.alpha.kubernetes.io/*', '', NULL, 102700000000, '{}', 84, NULL, 'breaks', NULL, 'securityContext.seccompProfile', NULL, NULL, NULL),
	(1, 'annotation', 'seccomp.security.alpha.kubernetes.io/pod', '', NULL, 102700000000, '{}', 85, NULL, 'breaks', NULL, 'securityContext.seccompProfile', NULL, NULL, NULL),
	(1, 'flag', '--use-openapi-print-columns', 'kubectl get', NULL, 102700000000, '{}', 86, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--use-openapi-print-columns', 'kubectl ?', NULL, 102700000000, '{}', 86, NULL, 'review', 'it may be the flag of another command', NULL, NULL, NULL, NULL),
	(1, 'flag', '--use-openapi-print-columns', '?', NULL, 102700000000, '{}', 86, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=aws', 'kube-apiserver', NULL, 102700000000, '{}', 87, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=aws', '?', NULL, 102700000000, '{}', 87, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=aws', 'kube-controller-manager', NULL, 102700000000, '{}', 88, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=aws', '?', NULL, 102700000000, '{}', 88, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=aws', 'kubelet', NULL, 102700000000, '{}', 89, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=aws', '?', NULL, 102700000000, '{}', 89, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'field', 'spec.cephfs', 'PersistentVolume', NULL, 102800000000, '{103100000000}', 90, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.rbd', 'PersistentVolume', NULL, 102800000000, '{103100000000}', 91, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].cephfs', 'Pod', NULL, 102800000000, '{103100000000}', 92, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].rbd', 'Pod', NULL, 102800000000, '{103100000000}', 93, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'status', 'NetworkPolicy', NULL, 102800000000, '{}', 94, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'status.resizestatus', 'PersistentVolumeClaim', NULL, 102800000000, '{}', 95, NULL, 'breaks', NULL, 'status.allocatedResourceStatuses', NULL, NULL, NULL),
	(1, 'flag', '--component-configs', 'kubeadm config print join-defaults', NULL, 102900000000, '{}', 97, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--component-configs', 'kubeadm ?', NULL, 102900000000, '{}', 97, true, 'review', 'it may be the flag of another command', NULL, NULL, NULL, NULL),
	(1, 'flag', '--component-configs', '?', NULL, 102900000000, '{}', 97, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'metric', 'node_ipam_controller_multicidrset_allocation_tries_per_request', '', NULL, 102900000000, '{}', 98, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'metric', 'node_ipam_controller_multicidrset_cidrs_allocations_total', '', NULL, 102900000000, '{}', 99, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'metric', 'node_ipam_controller_multicidrset_cidrs_releases_total', '', NULL, 102900000000, '{}', 100, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'metric', 'node_ipam_controller_multicidrset_usage_cidrs', '', NULL, 102900000000, '{}', 101, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'metric', 'node_ipam_controller_multicirdset_max_cidrs', '', NULL, 102900000000, '{}', 102, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'annotation', 'container.apparmor.security.beta.kubernetes.io/*', '', NULL, 103000000000, '{}', 103, NULL, 'review', NULL, 'securityContext.appArmorProfile', NULL, NULL, NULL),
	(1, 'flag', '--azure-container-registry-config', 'kubelet', NULL, 103000000000, '{}', 104, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--azure-container-registry-config', '?', NULL, 103000000000, '{}', 104, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=azure', 'kube-apiserver', NULL, 103000000000, '{}', 105, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=azure', '?', NULL, 103000000000, '{}', 105, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=azure', 'kube-controller-manager', NULL, 103000000000, '{}', 106, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=azure', '?', NULL, 103000000000, '{}', 106, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=azure', 'kubelet', NULL, 103000000000, '{}', 107, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=azure', '?', NULL, 103000000000, '{}', 107, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=vsphere', 'kube-apiserver', NULL, 103000000000, '{}', 108, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=vsphere', '?', NULL, 103000000000, '{}', 108, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=vsphere', 'kube-controller-manager', NULL, 103000000000, '{}', 109, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=vsphere', '?', NULL, 103000000000, '{}', 109, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=vsphere', 'kubelet', NULL, 103000000000, '{}', 110, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=vsphere', '?', NULL, 103000000000, '{}', 110, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'annotation', 'volume.beta.kubernetes.io/mount-options', '', NULL, 103100000000, '{}', 111, NULL, 'review', NULL, 'mountOptions', NULL, NULL, NULL),
	(1, 'annotation', 'volumes.kubernetes.io/keep-terminated-pod-volumes', '', NULL, 103100000000, '{}', 112, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.cephfs', 'PersistentVolume', NULL, 103100000000, '{}', 113, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.rbd', 'PersistentVolume', NULL, 103100000000, '{}', 114, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].cephfs', 'Pod', NULL, 103100000000, '{}', 115, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].rbd', 'Pod', NULL, 103100000000, '{}', 116, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--cloud-provider-gce-l7lb-src-cidrs', 'kube-apiserver', NULL, 103100000000, '{}', 117, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--cloud-provider-gce-l7lb-src-cidrs', '?', NULL, 103100000000, '{}', 117, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--keep-terminated-pod-volumes', 'kubelet', NULL, 103100000000, '{}', 118, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--keep-terminated-pod-volumes', '?', NULL, 103100000000, '{}', 118, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file', 'kubeadm', NULL, 103100000000, '{}', 119, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file', '?', NULL, 103100000000, '{}', 119, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file-max-size', 'kubeadm', NULL, 103100000000, '{}', 120, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--log-file-max-size', '?', NULL, 103100000000, '{}', 120, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--logtostderr', 'kubeadm', NULL, 103100000000, '{}', 121, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--logtostderr', '?', NULL, 103100000000, '{}', 121, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--one-output', 'kubeadm', NULL, 103100000000, '{}', 122, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--one-output', '?', NULL, 103100000000, '{}', 122, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-log-headers', 'kubeadm', NULL, 103100000000, '{}', 123, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-log-headers', '?', NULL, 103100000000, '{}', 123, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=gce', 'kube-apiserver', NULL, 103100000000, '{}', 124, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=gce', '?', NULL, 103100000000, '{}', 124, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=gce', 'kube-controller-manager', NULL, 103100000000, '{}', 125, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=gce', '?', NULL, 103100000000, '{}', 125, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=gce', 'kubelet', NULL, 103100000000, '{}', 126, NULL, 'breaks', NULL, '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'value', '--cloud-provider=gce', '?', NULL, 103100000000, '{}', 126, NULL, 'review', 'the file does not say whose flag it is', '--cloud-provider=external', NULL, NULL, NULL),
	(1, 'flag', '--api-server-manifest', 'kubeadm upgrade diff', NULL, 103200000000, '{}', 127, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--api-server-manifest', 'kubeadm ?', NULL, 103200000000, '{}', 127, NULL, 'review', 'it may be the flag of another command', NULL, NULL, NULL, NULL),
	(1, 'flag', '--api-server-manifest', '?', NULL, 103200000000, '{}', 127, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--controller-manager-manifest', 'kubeadm upgrade diff', NULL, 103200000000, '{}', 128, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--controller-manager-manifest', 'kubeadm ?', NULL, 103200000000, '{}', 128, NULL, 'review', 'it may be the flag of another command', NULL, NULL, NULL, NULL),
	(1, 'flag', '--controller-manager-manifest', '?', NULL, 103200000000, '{}', 128, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--feature-gates', 'kubeadm upgrade plan', NULL, 103200000000, '{}', 129, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--feature-gates', 'kubeadm ?', NULL, 103200000000, '{}', 129, true, 'review', 'it may be the flag of another command', NULL, NULL, NULL, NULL),
	(1, 'flag', '--feature-gates', '?', NULL, 103200000000, '{}', 129, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--scheduler-manifest', 'kubeadm ?', NULL, 103200000000, '{}', 130, true, 'review', 'it may be the flag of another command', NULL, NULL, NULL, NULL),
	(1, 'flag', '--scheduler-manifest', '?', NULL, 103200000000, '{}', 130, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.volumes[].gitrepo', 'Pod', NULL, 103300000000, '{}', 131, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'elasticindexedjob', '', NULL, 103400000000, '{}', 132, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'statefulsetstartordinal', '', NULL, 103400000000, '{}', 133, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--add-dir-header', 'kubeadm', NULL, 103400000000, '{}', 134, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--add-dir-header', '?', NULL, 103400000000, '{}', 134, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-headers', 'kubeadm', NULL, 103400000000, '{}', 135, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--skip-headers', '?', NULL, 103400000000, '{}', 135, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'label', 'resource.k8s.io/admin-access', '', NULL, 103400000000, '{}', 136, NULL, 'breaks', NULL, 'resource.kubernetes.io/admin-access', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', 'false', 107000000000, '{107200000000}', 137, NULL, 'review', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', 'true', 107000000000, '{107200000000}', 137, NULL, 'review', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', '?', 107000000000, '{107200000000}', 137, NULL, 'review', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', '?', 'false', 107000000000, '{107200000000}', 137, NULL, 'review', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', '?', 'true', 107000000000, '{107200000000}', 137, NULL, 'review', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', '?', '?', 107000000000, '{107200000000}', 137, NULL, 'review', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', 'false', 107100000000, '{107400000000}', 138, NULL, 'review', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', 'true', 107100000000, '{107400000000}', 138, NULL, 'review', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', '?', 107100000000, '{107400000000}', 138, NULL, 'review', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', '?', 'false', 107100000000, '{107400000000}', 138, NULL, 'review', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', '?', 'true', 107100000000, '{107400000000}', 138, NULL, 'review', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', '?', '?', 107100000000, '{107400000000}', 138, NULL, 'review', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', 'kubeadm', 'false', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', 'kubeadm', 'true', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', 'kubeadm', '?', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', '?', 'false', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', '?', 'true', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', '?', '?', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', '', 'false', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', '', 'true', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', '', '?', 107100000000, '{}', 141, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--steep-time', 'kubelet', NULL, 107300000000, '{}', 144, NULL, 'review', NULL, '--steep-duration', NULL, NULL, NULL),
	(1, 'flag', '--steep-time', 'kubelet', NULL, 107200000000, '{107300000000}', 144, true, 'review', NULL, '--steep-duration', NULL, NULL, NULL),
	(1, 'flag', '--steep-time', 'kubelet', NULL, 107100009000, '{107200000000}', 144, NULL, 'review', NULL, '--steep-duration', NULL, NULL, NULL),
	(1, 'flag', '--steep-time', '?', NULL, 107100009000, '{}', 144, true, 'review', NULL, '--steep-duration', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1alpha1', 'Strainer', 'false', 107200000000, '{}', 146, NULL, 'review', 'it is switched off', NULL, NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1alpha1', 'Strainer', 'true', 107200000000, '{}', 146, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1alpha1', 'Strainer', '?', 107200000000, '{}', 146, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1alpha1', '?', 'false', 107200000000, '{}', 146, NULL, 'review', 'it is switched off', NULL, NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1alpha1', '?', 'true', 107200000000, '{}', 146, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1alpha1', '?', '?', 107200000000, '{}', 146, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', 'false', 107200000000, '{}', 147, NULL, 'review', 'it is switched off', 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', 'true', 107200000000, '{}', 147, NULL, 'breaks', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', 'Teapot', '?', 107200000000, '{}', 147, NULL, 'breaks', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', '?', 'false', 107200000000, '{}', 147, NULL, 'review', 'it is switched off', 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', '?', 'true', 107200000000, '{}', 147, NULL, 'breaks', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'tea.k8s.io/v1beta1', '?', '?', 107200000000, '{}', 147, NULL, 'breaks', NULL, 'tea.k8s.io/v1', NULL, NULL, NULL),
	(1, 'feature-gate', 'blueroutes', '', NULL, 107200009000, '{}', 148, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'legacywicks', '', NULL, 107200000000, '{}', 149, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'legacywicks', '', NULL, 107200000000, '{}', 150, NULL, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', 'kubeadm', 'false', 107200000000, '{}', 151, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', '?', 'false', 107200000000, '{}', 151, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'servicecolors', '', 'false', 107200000000, '{}', 151, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'field', 'spec.cosy', 'Teapot', NULL, 107200000000, '{}', 153, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--route-color', 'kube-proxy', NULL, 107200009000, '{}', 154, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'flag', '--route-color', '?', NULL, 107200009000, '{}', 154, NULL, 'review', 'the file does not say whose flag it is', NULL, NULL, NULL, NULL),
	(1, 'metric', 'kubelet_spilt_cups_total', '', NULL, 107200000000, '{}', 155, NULL, 'breaks', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'whistlingpods', 'kubeadm', NULL, 107300000000, '{}', 157, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'whistlingpods', '?', NULL, 107300000000, '{}', 157, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'feature-gate', 'whistlingpods', '', NULL, 107300000000, '{}', 157, true, 'review', NULL, NULL, NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', 'false', 107400000000, '{}', 158, NULL, 'review', 'it is switched off', 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', 'true', 107400000000, '{}', 158, true, 'breaks', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', 'true', 107400000000, '{}', 158, false, 'review', 'new kinds may have taken this version up', 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', '?', 107400000000, '{}', 158, NULL, 'breaks', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', '?', 'false', 107400000000, '{}', 158, NULL, 'review', 'it is switched off', 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', '?', 'true', 107400000000, '{}', 158, true, 'breaks', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', '?', 'true', 107400000000, '{}', 158, false, 'review', 'new kinds may have taken this version up', 'lanterns.k8s.io/v1', NULL, NULL, NULL),
	(1, 'api', 'lanterns.k8s.io/v1beta2', '?', '?', 107400000000, '{}', 158, NULL, 'breaks', NULL, 'lanterns.k8s.io/v1', NULL, NULL, NULL);


--
-- Data for Name: pr_labels; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.pr_labels VALUES
	(900300, 'kubernetes/kubernetes', '{bug,regression}', '{lanterns}', '{apps,network}', '{}', false, 12),
	(900610, 'kubernetes/kubernetes', '{cleanup}', '{}', '{apps}', '{https://github.com/kubernetes/enhancements/issues/9001}', true, 12),
	(900999, 'kubernetes/kubernetes', '{cleanup}', '{}', '{testing}', '{}', false, 12);


--
-- Data for Name: projects; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.projects OVERRIDING SYSTEM VALUE VALUES
	(1, 'kubernetes/kubernetes', 14, '{}', 'branches', false, '{labels,dates,support,advisories,apis,feature-gates,keps,reference}', '{cloud-controller-manager,kube-apiserver,kube-controller-manager,kube-proxy,kube-scheduler,kubeadm,kubectl,kubelet}', '{kubeadm,kubectl}', '{--feature-gates,--runtime-config,--enable-admission-plugins,--disable-admission-plugins}', '[{"file": "swagger.json", "since": "1.24", "types": ["api"], "pattern": "^(?!.*(config|kubeadm|x-k8s)[.])(v1|[^./]+/.*|.*[.]k8s[.]io/.*)$"}, {"file": "metrics.md", "since": "1.25", "types": ["metric"], "pattern": ""}, {"file": "labels-annotations-taints.md", "since": "1.24", "types": ["label", "annotation", "taint"], "pattern": "(kubernetes|k8s)[.]io/"}, {"file": "kube-apiserver.md", "since": "1.24", "types": ["flag", "admission-plugin"], "pattern": "", "component": "kube-apiserver"}, {"file": "kube-controller-manager.md", "since": "1.24", "types": ["flag"], "pattern": "", "component": "kube-controller-manager"}, {"file": "kube-proxy.md", "since": "1.24", "types": ["flag"], "pattern": "", "component": "kube-proxy"}, {"file": "kube-scheduler.md", "since": "1.24", "types": ["flag"], "pattern": "", "component": "kube-scheduler"}, {"file": "kubelet.md", "since": "1.24", "types": ["flag"], "pattern": "", "component": "kubelet"}]');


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
	(1, 'v1.70.0', '2099-01-01', 9, false),
	(1, 'v1.70.1', '2099-02-01', 9, false),
	(1, 'v1.70.2', '2099-06-01', 9, false),
	(1, 'v1.70.3', '2099-07-01', 9, false),
	(1, 'v1.71.0', '2099-04-01', 9, false),
	(1, 'v1.71.1', '2099-05-01', 9, false),
	(1, 'v1.71.2', '2099-07-01', 9, false),
	(1, 'v1.72.0', '2099-08-01', 9, false),
	(1, 'v1.73.0', '2099-12-01', 9, false);


--
-- Data for Name: row_stamps; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.row_stamps VALUES
	(1, 1, 'entry_details', '\x50898e2066826d09'),
	(2, 1, 'entry_details', '\xdaf3644a7526aaa1'),
	(3, 1, 'entry_details', '\xbe22d246bd412dd5'),
	(6, 1, 'entry_details', '\x17ea45f2762f8bfd'),
	(7, 1, 'entry_details', '\x0132de22577958b6'),
	(8, 1, 'entry_details', '\xdeb05909885d0880'),
	(9, 1, 'entry_details', '\xcaf309e044bb62b2'),
	(10, 1, 'entry_details', '\xd013e098b576440e'),
	(11, 1, 'entry_details', '\x7fa50f2c64c8387e'),
	(12, 1, 'entry_details', '\x87bcae83f84af497'),
	(13, 1, 'entry_details', '\xae3da6bcf45da382'),
	(14, 1, 'entry_details', '\x2aed5471759c84ae'),
	(16, 1, 'entry_details', '\xd055613b95971abb'),
	(17, 1, 'entry_details', '\xd783d58b51276185'),
	(18, 1, 'entry_details', '\x7a259aa7d4a10c54'),
	(19, 1, 'entry_details', '\xc15a5e40a05d47e3'),
	(20, 1, 'entry_details', '\xbb544dbf64ecb41f'),
	(21, 1, 'entry_details', '\xa9c9eee27c58d6db'),
	(22, 1, 'entry_details', '\x116bde5ae7ca6d4a'),
	(23, 1, 'entry_details', '\xc4b79dfc0e46c0e2'),
	(24, 1, 'entry_details', '\x2c5ab269d6ba517a'),
	(25, 1, 'entry_details', '\xe32b490f15bc2326'),
	(1, 1, 'change_details', '\xc39f48c01bf381b6'),
	(4, 1, 'change_details', '\xb3d4415b9b660d22'),
	(5, 1, 'change_details', '\x3990859594870fa4'),
	(6, 1, 'change_details', '\xd3d04dd68217930c'),
	(7, 1, 'change_details', '\x2bd1bcc4869430a0'),
	(8, 1, 'change_details', '\x1c26d36a8c2403aa'),
	(9, 1, 'change_details', '\x4b880527a833e4db'),
	(10, 1, 'change_details', '\x90ea538b6e04cfd0'),
	(12, 1, 'change_details', '\x98549c1599792272'),
	(13, 1, 'change_details', '\x6b5211be8318c168'),
	(14, 1, 'change_details', '\x1fd0041bc12bb207'),
	(15, 1, 'change_details', '\x2868eec5bd01c342'),
	(16, 1, 'change_details', '\xc6fe165df60ff365'),
	(17, 1, 'change_details', '\x007f2e9040ec5bbf'),
	(18, 1, 'change_details', '\x5e3dc77a143863d5'),
	(4, 2, 'entry_details', NULL),
	(5, 2, 'entry_details', '\x62d410c1559b0d44'),
	(15, 2, 'entry_details', '\x6c94f1d74bb37e28'),
	(26, 2, 'entry_details', '\x6dce1b7e17bb6ff6'),
	(2, 2, 'change_details', '\x8377b56540ce4f55'),
	(11, 2, 'change_details', NULL),
	(3, 2, 'change_details', NULL),
	(19, 2, 'change_details', '\x10d430cb70a1158a');


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.schema_migrations VALUES
	(13, false, '37808aa77db3c6e06e62a14713c6ced1af10d45495f025b48dd7ed15c9c2769a');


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
	(1, 'GO-2099-0001', '2099-07-02 00:00:00+00', false, '{CVE-2099-1111}', '{GO-2099-0001}', 'Teapots can read each other in k8s.io/kubernetes', 'A made-up record. Teapots can read each other in k8s.io/kubernetes.', 'https://example.org/vuln/GO-2099-0001', NULL, NULL, '[{"fixed": "v1.70.3", "module": "k8s.io/kubernetes"}, {"fixed": "v1.71.2", "module": "k8s.io/kubernetes", "introduced": "v1.71.0"}]', NULL),
	(2, 'GO-2099-0002', '2099-07-02 00:00:00+00', false, '{CVE-2099-4444}', '{GO-2099-0002}', 'A lantern can set fire to its node', 'A made-up record. A lantern can set fire to its node.', 'https://example.org/vuln/GO-2099-0002', NULL, NULL, '[{"fixed": "v1.70.2", "module": "k8s.io/kubernetes", "introduced": "v1.70.1"}, {"fixed": "v1.71.1", "module": "k8s.io/kubernetes", "introduced": "v1.71.0"}]', NULL),
	(3, 'GO-2099-0003', '2099-07-02 00:00:00+00', true, '{CVE-2099-5555}', '{GO-2099-0003}', 'Kettles boil over', 'A made-up record. Kettles boil over.', 'https://example.org/vuln/GO-2099-0003', NULL, NULL, '[]', NULL);


--
-- Data for Name: source_dates; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_dates VALUES
	(9, 'v1.70.0', '2099-01-01', false),
	(9, 'v1.70.1', '2099-02-01', false),
	(9, 'v1.70.2', '2099-06-01', false),
	(9, 'v1.70.3', '2099-07-01', false),
	(9, 'v1.71.0', '2099-04-01', false),
	(9, 'v1.71.1', '2099-05-01', false),
	(9, 'v1.71.2', '2099-07-01', false),
	(9, 'v1.72.0', '2099-08-01', false),
	(9, 'v1.73.0', '2099-12-01', false);


--
-- Data for Name: source_keps; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_keps VALUES
	(11, 9001, 'Wicks for lanterns', 'node', 'implementable', 'beta', '1.71', '1.72', '1.74', NULL, NULL, '{LegacyWicks}'),
	(11, 9002, 'Colors for services', 'network', 'implemented', 'stable', NULL, '1.71', '1.72', NULL, NULL, '{ServiceColors}');


--
-- Data for Name: source_kinds; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_kinds VALUES
	('changelog', 'Releases and their notes.', 'oldest'),
	('index', 'Upstream''s list of changelogs.', 'oldest'),
	('labels-index', 'Upstream''s list of the releases that have labels.', 'oldest'),
	('dates', 'The dates of releases.', 'oldest'),
	('advisories', 'OSV records of vulnerabilities.', 'oldest'),
	('support', 'The dates until which each minor is supported.', 'oldest'),
	('apis', 'When API versions were deprecated and removed.', 'oldest'),
	('labels', 'The labels of PRs.', 'newest'),
	('feature-gates', 'The stage, default and lock of each feature gate that still exists.', 'newest'),
	('reference', 'What exists in one minor: its API kinds and fields, its metrics, its labels, or the flags of a program.', 'never'),
	('reference-index', 'The gates that upstream names, and the references that it does not publish.', 'never'),
	('keps', 'Kubernetes'' list of enhancement proposals', 'oldest');


--
-- Data for Name: source_labels; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_labels VALUES
	(900300, 'kubernetes/kubernetes', '{bug,regression}', '{lanterns}', '{apps,network}', '{}', false, 12),
	(900610, 'kubernetes/kubernetes', '{cleanup}', '{}', '{apps}', '{https://github.com/kubernetes/enhancements/issues/9001}', true, 12),
	(900999, 'kubernetes/kubernetes', '{cleanup}', '{}', '{testing}', '{}', false, 12);


--
-- Data for Name: source_names; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_names VALUES
	(10, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, '1.73', 'listed', NULL, NULL, 'gate list'),
	(10, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, '1.71', 'beta', NULL, NULL, 'gate list'),
	(19, 'metric', 'kubelet_teapots_brewed_total', NULL, NULL, NULL, '1.72', 'listed', NULL, NULL, 'metrics page'),
	(20, 'api', 'tea.k8s.io/v1', 'Teapot', NULL, NULL, '1.72', 'listed', NULL, NULL, 'swagger.json'),
	(18, 'flag', '--steep-duration', NULL, 'kubelet', NULL, '1.72', 'shown', NULL, NULL, 'flags page'),
	(18, 'flag', '--whistle', NULL, 'kubelet', NULL, '1.72', 'shown', NULL, NULL, 'flags page'),
	(17, 'flag', '--feature-gates', NULL, 'kube-proxy', NULL, '1.72', 'shown', NULL, NULL, 'flags page'),
	(14, 'flag', '--steep-duration', NULL, 'kubelet', NULL, '1.71', 'shown', NULL, NULL, 'flags page'),
	(15, 'metric', 'kubelet_cups_total', NULL, NULL, NULL, '1.71', 'listed', NULL, NULL, 'metrics page'),
	(16, 'api', 'v1', 'Pod', NULL, NULL, '1.71', 'listed', NULL, NULL, 'swagger.json'),
	(10, 'feature-gate', 'LegacyWicks', NULL, NULL, NULL, '1.72', 'default-off', NULL, NULL, 'gate list'),
	(5, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', NULL, NULL, '1.74', 'removed', 'lanterns.k8s.io/v1', NULL, 'api list'),
	(18, 'flag', '--steep-time', NULL, 'kubelet', NULL, '1.72', 'shown', NULL, NULL, 'flags page'),
	(10, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, '1.73', 'beta', NULL, NULL, 'gate list'),
	(10, 'feature-gate', 'LegacyWicks', NULL, NULL, NULL, '1.72', 'deprecated', NULL, NULL, 'gate list'),
	(10, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, '1.71', 'added', NULL, NULL, 'gate list'),
	(5, 'api', 'tea.k8s.io/v1beta1', 'TeapotList', NULL, NULL, '1.70', 'deprecated', 'tea.k8s.io/v1', NULL, 'api list'),
	(19, 'metric', 'kubelet_cups_total', NULL, NULL, NULL, '1.72', 'listed', NULL, NULL, 'metrics page'),
	(5, 'api', 'tea.k8s.io/v1beta1', 'Teapot', NULL, NULL, '1.70', 'deprecated', 'tea.k8s.io/v1', NULL, 'api list'),
	(14, 'flag', '--lid-size', NULL, 'kubelet', NULL, '1.71', 'shown', NULL, NULL, 'flags page'),
	(10, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, '1.71', 'alpha', NULL, NULL, 'gate list'),
	(5, 'api', 'tea.k8s.io/v1beta1', 'TeapotList', NULL, NULL, '1.72', 'removed', 'tea.k8s.io/v1', NULL, 'api list'),
	(16, 'field', 'spec.cups', 'Teapot', NULL, NULL, '1.71', 'listed', NULL, NULL, 'swagger.json'),
	(13, 'flag', '--route-color', NULL, 'kube-proxy', NULL, '1.71', 'shown', NULL, NULL, 'flags page'),
	(10, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, '1.71', 'added', NULL, NULL, 'gate list'),
	(14, 'flag', '--feature-gates', NULL, 'kubelet', NULL, '1.71', 'shown', NULL, NULL, 'flags page'),
	(15, 'metric', 'kubelet_spilt_cups_total', NULL, NULL, NULL, '1.71', 'listed', NULL, NULL, 'metrics page'),
	(10, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, '1.72', 'locked', NULL, true, 'gate list'),
	(16, 'field', 'kind', 'Teapot', NULL, NULL, '1.71', 'listed', NULL, NULL, 'swagger.json'),
	(15, 'metric', 'kubelet_teapots_brewed_total', NULL, NULL, NULL, '1.71', 'listed', NULL, NULL, 'metrics page'),
	(18, 'flag', '--feature-gates', NULL, 'kubelet', NULL, '1.72', 'shown', NULL, NULL, 'flags page'),
	(20, 'api', 'v1', 'Pod', NULL, NULL, '1.72', 'listed', NULL, NULL, 'swagger.json'),
	(16, 'api', 'tea.k8s.io/v1beta1', 'Teapot', NULL, NULL, '1.71', 'listed', NULL, NULL, 'swagger.json'),
	(10, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, '1.73', 'listed', NULL, NULL, 'gate list'),
	(20, 'field', 'kind', 'Teapot', NULL, NULL, '1.72', 'listed', NULL, NULL, 'swagger.json'),
	(16, 'field', 'spec.cosy', 'Teapot', NULL, NULL, '1.71', 'listed', NULL, NULL, 'swagger.json'),
	(16, 'api', 'tea.k8s.io/v1', 'Teapot', NULL, NULL, '1.71', 'listed', NULL, NULL, 'swagger.json'),
	(10, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, '1.71', 'default-on', NULL, NULL, 'gate list'),
	(16, 'field', 'spec', 'Teapot', NULL, NULL, '1.71', 'listed', NULL, NULL, 'swagger.json'),
	(10, 'feature-gate', 'LegacyWicks', NULL, NULL, NULL, '1.73', 'listed', NULL, NULL, 'gate list'),
	(16, 'api', 'tea.k8s.io/v1alpha1', 'Strainer', NULL, NULL, '1.71', 'listed', NULL, NULL, 'swagger.json'),
	(5, 'api', 'lanterns.k8s.io/v1beta2', 'Lantern', NULL, NULL, '1.71', 'deprecated', 'lanterns.k8s.io/v1', NULL, 'api list'),
	(20, 'field', 'spec', 'Teapot', NULL, NULL, '1.72', 'listed', NULL, NULL, 'swagger.json'),
	(5, 'api', 'tea.k8s.io/v1beta1', 'Teapot', NULL, NULL, '1.72', 'removed', 'tea.k8s.io/v1', NULL, 'api list'),
	(20, 'field', 'spec.cups', 'Teapot', NULL, NULL, '1.72', 'listed', NULL, NULL, 'swagger.json'),
	(14, 'flag', '--steep-time', NULL, 'kubelet', NULL, '1.71', 'shown', NULL, NULL, 'flags page'),
	(10, 'feature-gate', 'ServiceColors', NULL, NULL, NULL, '1.72', 'stable', NULL, NULL, 'gate list'),
	(10, 'feature-gate', 'WhistlingPods', NULL, NULL, NULL, '1.73', 'default-on', NULL, NULL, 'gate list'),
	(13, 'flag', '--feature-gates', NULL, 'kube-proxy', NULL, '1.71', 'shown', NULL, NULL, 'flags page');


--
-- Data for Name: source_support; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.source_support VALUES
	(21, '1.71', '2099-05-15', NULL, false, '2101-03-01', false, NULL, 'https://endoflife.date/amazon-eks', 'eks', '2100-03-01'),
	(21, '1.70', '2099-02-10', NULL, false, '2100-11-01', false, NULL, 'https://endoflife.date/amazon-eks', 'eks', '2099-11-01'),
	(22, '1.72', '2099-08-01', NULL, false, NULL, false, 'v1.72.0', 'https://endoflife.date/kubernetes', NULL, NULL),
	(22, '1.71', '2099-04-01', '2099-10-01', false, '2099-12-01', false, 'v1.71.2', 'https://endoflife.date/kubernetes', NULL, NULL),
	(22, '1.70', '2099-01-01', '2099-07-01', false, '2099-09-01', false, 'v1.70.3', 'https://endoflife.date/kubernetes', NULL, NULL);


--
-- Data for Name: sources; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.sources OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'advisories', 'GO-2099-0001.json', NULL, '{GO-2099-0001}', 0, '\xbca96eb74064af1f880671c29a05495530927d4d41facff7d61312d602528093', 5, NULL, NULL, 1, 1, '/sample/advisories/GO-2099-0001.json', NULL, DEFAULT, 0, '{}'),
	(2, 1, 'advisories', 'GO-2099-0002.json', NULL, '{GO-2099-0002}', 0, '\x19fd7043dd877c401718986fb252e593b3c78210c3135344065635e450b6aa0e', 5, NULL, NULL, 1, 1, '/sample/advisories/GO-2099-0002.json', NULL, DEFAULT, 0, '{}'),
	(3, 1, 'advisories', 'GO-2099-0003.json', NULL, '{GO-2099-0003}', 0, '\x89271f19e5a1224d789750a7b1a6ceb6f3d35ce8112d7c57b3828bf8650122d8', 5, NULL, NULL, 1, 1, '/sample/advisories/GO-2099-0003.json', NULL, DEFAULT, 0, '{}'),
	(4, 1, 'advisories', 'GO-2099-0004.json', NULL, '{}', 0, '\xbdc67b2c6367577980408ce912b3d7ae3b1250c47fda6ea5e561973290d3c5a7', 5, NULL, NULL, 1, 0, '/sample/advisories/GO-2099-0004.json', NULL, DEFAULT, 1, '{}'),
	(5, 1, 'apis', 'versions.yaml', NULL, '{"tea.k8s.io/v1beta1 Teapot","!tea.k8s.io/v1beta1 Teapot","tea.k8s.io/v1beta1 TeapotList","!tea.k8s.io/v1beta1 TeapotList","lanterns.k8s.io/v1beta2 Lantern","!lanterns.k8s.io/v1beta2 Lantern"}', 0, '\xbd7845bff8102c1d4d4d610a72563a5bf4c5efc6c0250639534382703f5ee7a2', 5, NULL, NULL, 1, 3, '/sample/apis/versions.yaml', NULL, DEFAULT, 1, '{}'),
	(7, 1, 'changelog', 'CHANGELOG-1.71.md', NULL, '{v1.71.2,v1.71.1,v1.71.0,v1.71.0-alpha.1}', 0, '\x16cb0dadcac88398f8c810a4bc0b83b77338c6f2ba8955a00a9eabe0ecbebf2e', 3, NULL, NULL, 1, 0, '/sample/CHANGELOG-1.71.md', NULL, DEFAULT, 0, '{}'),
	(8, 1, 'changelog', 'CHANGELOG-1.72.md', NULL, '{v1.72.0,v1.72.0-alpha.1}', 0, '\x0e39bd3e41db4d305ea594521746fa51fea3ad7986958da5bda0db418efceabc', 3, NULL, NULL, 1, 0, '/sample/CHANGELOG-1.72.md', NULL, DEFAULT, 0, '{}'),
	(9, 1, 'dates', 'kubernetes.json', NULL, '{v1.70.0,v1.70.1,v1.70.2,v1.70.3,v1.71.0,v1.71.1,v1.71.2,v1.72.0,v1.73.0}', 0, '\x6be3986f8ec4fcf2a3257f6c4680cae9ba2df816ee889a8fd735f0d747957219', 5, NULL, NULL, 1, 9, '/sample/dates/kubernetes.json', NULL, DEFAULT, 0, '{}'),
	(10, 1, 'feature-gates', '1.73/versioned_feature_list.yaml', NULL, '{LegacyWicks,ServiceColors,WhistlingPods,!WhistlingPods}', 0, '\x8ca3f1b0eb9f5f01e4799b4b1ff48296d558b161d9f3a366df29e041954b2c23', 5, NULL, NULL, 1, 6, '/sample/feature-gates/versioned_feature_list.yaml', NULL, DEFAULT, 0, '{}'),
	(11, 1, 'keps', 'keps.json', NULL, '{9001,9002}', 0, '\x37be9682c84b02d2b7f1c35f072b5e8cd5538a634f45c956b4e17e48ca229d62', 5, NULL, NULL, 1, 2, '/sample/keps/keps.json', NULL, DEFAULT, 0, '{}'),
	(12, 1, 'labels', 'release-notes-1.72.0.json', NULL, '{kubernetes/kubernetes#900300,!kubernetes/kubernetes#900300,kubernetes/kubernetes#900610,!kubernetes/kubernetes#900610,kubernetes/kubernetes#900999}', 0, '\xbf110b353bcef84d6a53dd23d7d2e3c64206c24b7e9af17b3e0c7274d7a8682f', 5, NULL, NULL, 1, 3, '/sample/labels/release-notes-1.72.0.json', NULL, DEFAULT, 0, '{}'),
	(13, 1, 'reference', '1.71/kube-proxy.md', NULL, '{"kube-proxy --feature-gates","kube-proxy --route-color"}', 0, '\x09b5137cda549786a314a0f7028217910a3be77cfc78d1facf111a27f0f33e6c', 5, NULL, NULL, 1, 2, '/sample/reference/1.71/kube-proxy.md', NULL, DEFAULT, 0, '{}'),
	(14, 1, 'reference', '1.71/kubelet.md', NULL, '{"kubelet --feature-gates","kubelet --steep-duration","kubelet --steep-time","kubelet --lid-size"}', 0, '\x7096915850f393f670c0e55eba1d85a8417342b46eae115b3f0f2546688730a7', 5, NULL, NULL, 1, 4, '/sample/reference/1.71/kubelet.md', NULL, DEFAULT, 0, '{}'),
	(15, 1, 'reference', '1.71/metrics.md', NULL, '{kubelet_cups_total,kubelet_spilt_cups_total,kubelet_teapots_brewed_total}', 0, '\xebcae0c9e166f16d68de1aee63c6b17fb29b01da3d210e1f529367add61c9949', 5, NULL, NULL, 1, 3, '/sample/reference/1.71/metrics.md', NULL, DEFAULT, 0, '{}'),
	(16, 1, 'reference', '1.71/swagger.json', NULL, '{"v1 Pod","tea.k8s.io/v1 Teapot","tea.k8s.io/v1alpha1 Strainer","tea.k8s.io/v1beta1 Teapot","kind Teapot","spec Teapot","spec.cosy Teapot","spec.cups Teapot"}', 0, '\x66832c14c7e05fe430c822356c0608f5ec49f01899f0794b675f165a03f858c8', 5, NULL, NULL, 1, 8, '/sample/reference/1.71/swagger.json', NULL, DEFAULT, 0, '{}'),
	(17, 1, 'reference', '1.72/kube-proxy.md', NULL, '{"kube-proxy --feature-gates"}', 0, '\x110c0c782419a1e92a94120ae04116bd5d34b4279bf4ab7d18eb3eca354e6051', 5, NULL, NULL, 1, 1, '/sample/reference/1.72/kube-proxy.md', NULL, DEFAULT, 0, '{}'),
	(18, 1, 'reference', '1.72/kubelet.md', NULL, '{"kubelet --feature-gates","kubelet --steep-duration","kubelet --steep-time","kubelet --whistle"}', 0, '\x573b7228394dd1d3f12ef0c6018d8626a2b3fe24878a23e5862505b412651506', 5, NULL, NULL, 1, 4, '/sample/reference/1.72/kubelet.md', NULL, DEFAULT, 0, '{}'),
	(19, 1, 'reference', '1.72/metrics.md', NULL, '{kubelet_cups_total,kubelet_teapots_brewed_total}', 0, '\xd3cf78b32e50ef91db1451a179d7997bdf8c676113779fd041eee82a04fd1734', 5, NULL, NULL, 1, 2, '/sample/reference/1.72/metrics.md', NULL, DEFAULT, 0, '{}'),
	(20, 1, 'reference', '1.72/swagger.json', NULL, '{"v1 Pod","tea.k8s.io/v1 Teapot","kind Teapot","spec Teapot","spec.cups Teapot"}', 0, '\xb008d6ef99ae0b7e7c22eafaa0c992920b1550e9038296098ae12784b1493993', 5, NULL, NULL, 1, 5, '/sample/reference/1.72/swagger.json', NULL, DEFAULT, 0, '{}'),
	(21, 1, 'support', 'amazon-eks.md', NULL, '{eks/1.71,eks/1.70}', 0, '\xc8c1546810a22f95cbf944cff72a412dd8b4c72fba78e7b5f01d493ccc51db0b', 5, NULL, NULL, 1, 2, '/sample/support/amazon-eks.md', NULL, DEFAULT, 0, '{}'),
	(22, 1, 'support', 'kubernetes.md', NULL, '{1.72,1.71,1.70}', 0, '\x227fbf2ea2c81e5796dbeb519c3965ac7f167365f6ad8dd511f0b64b4ab2eaf6', 5, NULL, NULL, 1, 3, '/sample/support/kubernetes.md', NULL, DEFAULT, 0, '{}'),
	(6, 1, 'changelog', 'CHANGELOG-1.70.md', NULL, '{v1.70.3,v1.70.2,v1.70.1,v1.70.0}', 0, '\x3660177bdbe2d3bef3b4f5b88af2d3355bd8c06d5ec9120bc9e93842b9fe2dcd', 3, NULL, NULL, 2, 0, '/sample/CHANGELOG-1.70.md', NULL, DEFAULT, 0, '{}');


--
-- Data for Name: stored_cve_fixes; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.stored_cve_fixes VALUES
	(1, 'CVE-2099-1111', 'v1.70.3', '1.70', 107000039000, 'fixed-list', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373020213030303030303030303030303030303030303033207e20', '2099-07-01'),
	(1, 'CVE-2099-1111', 'v1.70.3', '1.70', 107000039000, 'record', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373020213030303030303030303030303030303030303033207e20', '2099-07-01'),
	(1, 'CVE-2099-1111', 'v1.71.2', '1.71', 107100029000, 'block', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373120213030303030303030303030303030303030303032207e20', '2099-07-01'),
	(1, 'CVE-2099-1111', 'v1.71.2', '1.71', 107100029000, 'record', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373120213030303030303030303030303030303030303032207e20', '2099-07-01'),
	(1, 'CVE-2099-3333', 'v1.72.0', '1.72', 107200009000, 'note', 18, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373220213030303030303030303030303030303030303030207e20', '2099-08-01'),
	(1, 'CVE-2099-4444', 'v1.70.2', '1.70', 107000029000, 'record', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373020213030303030303030303030303030303030303032207e20', '2099-06-01'),
	(1, 'CVE-2099-4444', 'v1.71.1', '1.71', 107100019000, 'record', NULL, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373120213030303030303030303030303030303030303031207e20', '2099-05-01'),
	(1, 'CVE-2099-2222', 'v1.70.2', '1.70', 107000029000, 'note', 19, '\x2130303030303030303030303030303030303030312021303030303030303030303030303030303030373020213030303030303030303030303030303030303032207e20', '2099-06-01');


--
-- Data for Name: stored_minors; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.stored_minors VALUES
	(1, '1.69', 106900000000, NULL, NULL, 'v1.69.0', '{v1.69.0}', NULL),
	(1, '1.70', 107000000000, '2099-01-01', 'v1.70.3', 'v1.70.3', '{}', NULL),
	(1, '1.71', 107100000000, '2099-04-01', 'v1.71.2', 'v1.71.2', '{}', NULL),
	(1, '1.72', 107200000000, '2099-08-01', 'v1.72.0', 'v1.72.0', '{}', NULL),
	(1, '1.73', 107300000000, NULL, NULL, 'v1.73.0', '{v1.73.0}', NULL);


--
-- Data for Name: version_history; Type: TABLE DATA; Schema: changelog; Owner: -
--

INSERT INTO changelog.version_history VALUES
	('prod-eu', 'kubernetes/kubernetes', 'v1.70.3-eks-a737599', 'v1.70.3', '2026-12-31 06:04:34.857705+00', NULL),
	('prod-eu', 'toaster', '3.0.0', NULL, '2026-12-31 06:04:34.857705+00', NULL),
	('prod-us', 'kubernetes/kubernetes', '1.70.1', 'v1.70.1', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00'),
	('lab', 'kubernetes/kubernetes', '1.71.0', 'v1.71.0', '2026-12-31 06:04:34.857705+00', '2026-12-31 06:04:34.985578+00'),
	('prod-us', 'kubernetes/kubernetes', '1.70.2', 'v1.70.2', '2026-12-31 06:04:34.985578+00', NULL);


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
-- Name: fleet_files_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.fleet_files_id_seq', 1, true);


--
-- Name: loads_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.loads_id_seq', 4, true);


--
-- Name: name_events_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.name_events_id_seq', 158, true);


--
-- Name: projects_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.projects_id_seq', 1, true);


--
-- Name: sources_id_seq; Type: SEQUENCE SET; Schema: changelog; Owner: -
--

SELECT pg_catalog.setval('changelog.sources_id_seq', 23, true);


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
-- Name: advisory_doubts advisory_doubts_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.advisory_doubts
    ADD CONSTRAINT advisory_doubts_pkey PRIMARY KEY (project_id, cve);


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
-- Name: cluster_names cluster_names_cluster_project_key; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.cluster_names
    ADD CONSTRAINT cluster_names_cluster_project_key UNIQUE NULLS NOT DISTINCT (cluster, project);


--
-- Name: cluster_versions cluster_versions_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.cluster_versions
    ADD CONSTRAINT cluster_versions_pkey PRIMARY KEY (cluster, project, version);


--
-- Name: clusters clusters_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.clusters
    ADD CONSTRAINT clusters_pkey PRIMARY KEY (name);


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
-- Name: fleet_files fleet_files_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.fleet_files
    ADD CONSTRAINT fleet_files_pkey PRIMARY KEY (id);


--
-- Name: judged_projects judged_projects_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.judged_projects
    ADD CONSTRAINT judged_projects_pkey PRIMARY KEY (project);


--
-- Name: judged_releases judged_releases_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.judged_releases
    ADD CONSTRAINT judged_releases_pkey PRIMARY KEY (project, release);


--
-- Name: known_names known_names_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.known_names
    ADD CONSTRAINT known_names_pkey PRIMARY KEY (project_id, spelling, type);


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
-- Name: name_types name_types_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.name_types
    ADD CONSTRAINT name_types_pkey PRIMARY KEY (name);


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
-- Name: row_stamps row_stamps_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.row_stamps
    ADD CONSTRAINT row_stamps_pkey PRIMARY KEY (id, relation);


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
-- Name: source_dates source_dates_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_dates
    ADD CONSTRAINT source_dates_pkey PRIMARY KEY (source_id, version);


--
-- Name: source_keps source_keps_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_keps
    ADD CONSTRAINT source_keps_pkey PRIMARY KEY (source_id, number);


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
-- Name: stored_minors stored_minors_pkey; Type: CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.stored_minors
    ADD CONSTRAINT stored_minors_pkey PRIMARY KEY (project_id, minor);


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
-- Name: changes_of_proposals; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX changes_of_proposals ON changelog.changes USING btree (project_id) WHERE (keps <> '{}'::integer[]);


--
-- Name: changes_requiring_action; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX changes_requiring_action ON changelog.changes USING btree (project_id) WHERE action_required;


--
-- Name: cluster_acceptances_of_cluster; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX cluster_acceptances_of_cluster ON changelog.cluster_acceptances USING btree (cluster);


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
-- Name: entries_of_guides; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX entries_of_guides ON changelog.entries USING btree (project_id) WHERE ((source_id IS NOT NULL) AND (version_id IS NOT NULL));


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
-- Name: finding_history_open; Type: INDEX; Schema: changelog; Owner: -
--

CREATE UNIQUE INDEX finding_history_open ON changelog.finding_history USING btree (type, cluster, project, id) WHERE (cleared_at IS NULL);


--
-- Name: fleet_news_by_time; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX fleet_news_by_time ON changelog.fleet_news USING btree (at);


--
-- Name: fleet_news_due; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX fleet_news_due ON changelog.fleet_news USING btree (cluster) WHERE (due_on IS NOT NULL);


--
-- Name: judged_findings_of_release; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX judged_findings_of_release ON changelog.judged_findings USING btree (project, release);


--
-- Name: latest_checks; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX latest_checks ON changelog.loads USING btree (project) WHERE ((source_ids <> '{}'::integer[]) AND (NOT is_superseded));


--
-- Name: INDEX latest_checks; Type: COMMENT; Schema: changelog; Owner: -
--

COMMENT ON INDEX changelog.latest_checks IS 'Finds the last check of each source, however long a schedule has run.';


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
-- Name: name_spans_project_id_type_name_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX name_spans_project_id_type_name_idx ON changelog.name_spans USING btree (project_id, type, name);


--
-- Name: name_verdicts_by_spelling; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX name_verdicts_by_spelling ON changelog.name_verdicts USING btree (project_id, spelling);


--
-- Name: row_stamps_load_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX row_stamps_load_id_idx ON changelog.row_stamps USING btree (load_id);


--
-- Name: source_labels_number_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX source_labels_number_idx ON changelog.source_labels USING btree (number);


--
-- Name: source_names_source_id_idx; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX source_names_source_id_idx ON changelog.source_names USING btree (source_id);


--
-- Name: stored_cve_fixes_of_project; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX stored_cve_fixes_of_project ON changelog.stored_cve_fixes USING btree (project_id);


--
-- Name: version_history_open; Type: INDEX; Schema: changelog; Owner: -
--

CREATE UNIQUE INDEX version_history_open ON changelog.version_history USING btree (cluster, project, version) WHERE (cleared_at IS NULL);


--
-- Name: versions_by_name; Type: INDEX; Schema: changelog; Owner: -
--

CREATE INDEX versions_by_name ON changelog.versions USING btree (project_id, version);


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
-- Name: advisory_doubts advisory_doubts_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.advisory_doubts
    ADD CONSTRAINT advisory_doubts_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id) ON DELETE CASCADE;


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
-- Name: cluster_acceptances cluster_acceptances_cluster_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.cluster_acceptances
    ADD CONSTRAINT cluster_acceptances_cluster_fkey FOREIGN KEY (cluster) REFERENCES changelog.clusters(name) ON DELETE CASCADE;


--
-- Name: cluster_names cluster_names_cluster_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.cluster_names
    ADD CONSTRAINT cluster_names_cluster_fkey FOREIGN KEY (cluster) REFERENCES changelog.clusters(name) ON DELETE CASCADE;


--
-- Name: cluster_versions cluster_versions_cluster_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.cluster_versions
    ADD CONSTRAINT cluster_versions_cluster_fkey FOREIGN KEY (cluster) REFERENCES changelog.clusters(name) ON DELETE CASCADE;


--
-- Name: clusters clusters_file_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.clusters
    ADD CONSTRAINT clusters_file_id_fkey FOREIGN KEY (file_id) REFERENCES changelog.fleet_files(id);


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
-- Name: judged_findings judged_findings_project_release_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.judged_findings
    ADD CONSTRAINT judged_findings_project_release_fkey FOREIGN KEY (project, release) REFERENCES changelog.judged_releases(project, release) ON DELETE CASCADE;


--
-- Name: known_names known_names_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.known_names
    ADD CONSTRAINT known_names_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id) ON DELETE CASCADE;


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
-- Name: name_spans name_spans_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.name_spans
    ADD CONSTRAINT name_spans_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id) ON DELETE CASCADE;


--
-- Name: name_verdicts name_verdicts_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.name_verdicts
    ADD CONSTRAINT name_verdicts_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id) ON DELETE CASCADE;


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
-- Name: source_dates source_dates_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_dates
    ADD CONSTRAINT source_dates_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_keps source_keps_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_keps
    ADD CONSTRAINT source_keps_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_labels source_labels_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_labels
    ADD CONSTRAINT source_labels_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


--
-- Name: source_names source_names_source_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.source_names
    ADD CONSTRAINT source_names_source_id_fkey FOREIGN KEY (source_id) REFERENCES changelog.sources(id);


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
-- Name: stored_minors stored_minors_project_id_fkey; Type: FK CONSTRAINT; Schema: changelog; Owner: -
--

ALTER TABLE ONLY changelog.stored_minors
    ADD CONSTRAINT stored_minors_project_id_fkey FOREIGN KEY (project_id) REFERENCES changelog.projects(id) ON DELETE CASCADE;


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


