-- The views and routines of schema 8, as Postgres prints them. Its program and the earlier migrations expect them.

ALTER TABLE changelog.schema_migrations DROP definitions;

COMMENT ON TABLE changelog.entry_events IS 'What each note, read alone, says happened to a name. name_events weighs them against each other and the lists.';
COMMENT ON TABLE changelog.source_advisories IS 'Each OSV record about its project that each file has. Of several copies, the one modified last gives advisories and advisory_ranges, unless it is withdrawn.';
COMMENT ON TABLE changelog.source_dates IS 'What each dates file says of each release. release_dates has the winner.';
COMMENT ON TABLE changelog.source_labels IS 'What each label file says of each PR. pr_labels has the winner.';
COMMENT ON TABLE changelog.source_support IS 'What each support file says of each release cycle. support_dates has the winner.';
COMMENT ON TABLE changelog.stored_cve_fixes IS 'The rows of the view cve_fixes, which each load stores so that open_cves need not work them out.';

CREATE OR REPLACE FUNCTION changelog.minor(version text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
RETURN ((ltrim(split_part(version, '.'::text, 1), 'v'::text) || '.'::text) || split_part(version, '.'::text, 2));
COMMENT ON FUNCTION changelog.minor(text) IS 'The minor of a version: 1.28 for v1.28.3.';

CREATE OR REPLACE VIEW changelog.listings AS
 SELECT e.change_id,
    p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.minor_order,
    v.is_patch,
    v.is_prerelease,
    v.released_on
   FROM changelog.entries e
     JOIN changelog.versions v ON v.id = e.version_id
     JOIN changelog.projects p ON p.id = v.project_id;
COMMENT ON VIEW changelog.listings IS 'One row for each entry that has a release: which releases list which changes.';
COMMENT ON COLUMN changelog.listings.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.listings.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.listings.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.listings.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.listings.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.listings.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.listings.is_patch IS 'A patch release, or a pre-release of one.';
COMMENT ON COLUMN changelog.listings.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.listings.released_on IS 'The date of the release, or NULL.';

CREATE OR REPLACE VIEW changelog.bi_changes AS
 SELECT c.id AS change_id,
    p.name AS project,
    c.kind::text AS kind,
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
          WHERE listings.change_id = c.id) AS first_released_on,
    array_to_string(c.versions, ', '::text) AS version_list,
    array_to_string(c.sigs, ', '::text) AS sig_list,
    pr.number AS pr,
    COALESCE(pr.url, (('https://github.com/'::text || pr.repository) || '/pull/'::text) || pr.number) AS pr_url,
    c.text
   FROM changelog.changes c
     JOIN changelog.projects p ON p.id = c.project_id
     LEFT JOIN changelog.versions first ON first.project_id = c.project_id AND first.version_order = c.first_order
     LEFT JOIN changelog.entry_prs pr ON pr.entry_id = c.entry_id AND pr."position" = 1;
COMMENT ON VIEW changelog.bi_changes IS 'One row for each change. Any count of its rows is a count of changes.';
COMMENT ON COLUMN changelog.bi_changes.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_changes.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_changes.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_changes.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_changes.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_changes.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_changes.introduced_minor IS 'The minor of the earliest version that the wording blames. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_changes.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_changes.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_changes.first_version IS 'The lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_changes.first_minor IS 'The minor of first_version.';
COMMENT ON COLUMN changelog.bi_changes.first_order IS 'The version_order of the lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_changes.first_released_on IS 'The earliest known date of a release that lists the change.';
COMMENT ON COLUMN changelog.bi_changes.version_list IS 'The releases that list the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_changes.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_changes.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.bi_changes.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.bi_changes.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';

CREATE OR REPLACE VIEW changelog.bi_change_releases AS
 SELECT b.change_id,
    b.project,
    v.version,
    v.minor,
    v.version_order,
    v.minor_order,
    v.released_on,
    v.is_prerelease,
    v.is_patch AS is_backport,
    v.version_order = b.first_order AS is_first_release,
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
   FROM ( SELECT DISTINCT entries.change_id,
            entries.version_id
           FROM changelog.entries) listed
     JOIN changelog.bi_changes b USING (change_id)
     JOIN changelog.versions v ON v.id = listed.version_id;
COMMENT ON VIEW changelog.bi_change_releases IS 'One row for each change and release that lists it. Rows count changes within one release; across releases, count distinct change_id or keep is_first_release.';
COMMENT ON COLUMN changelog.bi_change_releases.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_change_releases.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_change_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_change_releases.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_change_releases.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_change_releases.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_change_releases.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_change_releases.is_backport IS 'The release is a patch release.';
COMMENT ON COLUMN changelog.bi_change_releases.is_first_release IS 'True on one row for each change.';
COMMENT ON COLUMN changelog.bi_change_releases.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_change_releases.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_change_releases.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_change_releases.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_change_releases.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_change_releases.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.bi_change_releases.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.bi_change_releases.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';

CREATE OR REPLACE VIEW changelog.bi_change_release_sigs AS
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
   FROM changelog.bi_change_releases r
     JOIN changelog.changes c ON c.id = r.change_id
     LEFT JOIN LATERAL unnest(c.sigs) sig(sig) ON true;
COMMENT ON VIEW changelog.bi_change_release_sigs IS 'One row for each change, release and SIG, for charts that filter by both. Always count distinct change_id.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.sig IS 'One SIG of the change, or (none).';
COMMENT ON COLUMN changelog.bi_change_release_sigs.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.is_backport IS 'The release is a patch release.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.bi_change_release_sigs.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';

CREATE OR REPLACE VIEW changelog.bi_change_sigs AS
 SELECT b.change_id,
    b.project,
    COALESCE(s.sig, '(none)'::text) AS sig,
    COALESCE(s.n = 1, true) AS is_first_sig,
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
   FROM changelog.bi_changes b
     JOIN changelog.changes c ON c.id = b.change_id
     LEFT JOIN LATERAL unnest(c.sigs) WITH ORDINALITY s(sig, n) ON true;
COMMENT ON VIEW changelog.bi_change_sigs IS 'One row for each change and SIG. Rows count changes within one SIG; across SIGs, count distinct change_id or keep is_first_sig.';
COMMENT ON COLUMN changelog.bi_change_sigs.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_change_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_change_sigs.sig IS 'One SIG of the change, or (none).';
COMMENT ON COLUMN changelog.bi_change_sigs.is_first_sig IS 'True on one row for each change.';
COMMENT ON COLUMN changelog.bi_change_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_change_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_change_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_change_sigs.introduced_minor IS 'The minor of the earliest version that the wording blames. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_change_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_change_sigs.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_version IS 'The lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_minor IS 'The minor of first_version.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_order IS 'The version_order of the lowest release that lists the change.';
COMMENT ON COLUMN changelog.bi_change_sigs.first_released_on IS 'The earliest known date of a release that lists the change.';

CREATE OR REPLACE FUNCTION changelog.version_order(version text)
 RETURNS bigint
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (version ~ '^v?[0-9]+\.[0-9]+(?:\.[0-9]+(?:-(?:alpha|beta|rc)\.[0-9]+)?)?$'::text) THEN ((((((ltrim(split_part(version, '.'::text, 1), 'v'::text))::bigint * '100000000000'::bigint) + ((split_part(version, '.'::text, 2))::bigint * 100000000)) + ((('0'::text || split_part(split_part(version, '.'::text, 3), '-'::text, 1)))::bigint * 10000)) + CASE split_part(split_part(version, '.'::text, 3), '-'::text, 2) WHEN 'alpha'::text THEN 1000 WHEN 'beta'::text THEN 2000 WHEN 'rc'::text THEN 3000 ELSE CASE WHEN (split_part(version, '.'::text, 3) = ''::text) THEN 0 ELSE 9000 END END) + (('0'::text || split_part(version, '.'::text, 4)))::bigint) ELSE NULL::bigint END;
COMMENT ON FUNCTION changelog.version_order(text) IS 'A number that sorts as versions do, and fits a JavaScript number. A bare minor such as 1.28 sorts just before its first alpha.';

CREATE OR REPLACE VIEW changelog.cve_fixes AS
 SELECT p.name AS project,
    fix.cve,
    fix.version,
    changelog.minor(fix.version) AS minor,
    fix.version_order,
    fix.evidence,
    fix.change_id
   FROM changelog.projects p
     CROSS JOIN LATERAL ( SELECT b.cve,
            v.version,
            v.version_order,
            'block'::text AS evidence,
            NULL::bigint AS change_id
           FROM changelog.advisory_blocks b
             JOIN changelog.versions v ON v.id = b.version_id
          WHERE v.project_id = p.id
        UNION ALL
         SELECT without_a_block.cve,
            without_a_block.version,
            changelog.version_order(without_a_block.version) AS version_order,
            'fixed-list'::text,
            NULL::bigint
           FROM ( SELECT b.cve,
                    named.version
                   FROM changelog.advisory_blocks b
                     JOIN changelog.versions v ON v.id = b.version_id
                     CROSS JOIN LATERAL unnest(b.fixed_versions || v.version) named(version)
                  WHERE v.project_id = p.id
                  GROUP BY b.cve, named.version
                 HAVING NOT bool_or(named.version = v.version)) without_a_block
        UNION ALL
         SELECT DISTINCT m.name,
            v.version,
            v.version_order,
            'note'::text,
            e.change_id
           FROM changelog.mentions m
             JOIN changelog.entries e ON e.id = m.entry_id
             LEFT JOIN changelog.versions v ON v.id = e.version_id
          WHERE e.project_id = p.id AND m.type = 'cve'::text AND e.kind::text <> 'known-issue'::text AND (m.name <> ALL (e.cited_cves)) AND e.text ~~* '%cve-%'::text
        UNION ALL
         SELECT DISTINCT r.cve,
            r.fixed,
            r.fixed_order,
            'record'::text,
            NULL::bigint AS int8
           FROM changelog.advisory_ranges r
          WHERE r.project_id = p.id AND r.fixed_order IS NOT NULL) fix;
COMMENT ON VIEW changelog.cve_fixes IS 'One row for each sign that a release fixes a CVE. A Fixed Versions list or a record may name a release that is not loaded.';
COMMENT ON COLUMN changelog.cve_fixes.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.cve_fixes.cve IS 'CVE-2024-5321.';
COMMENT ON COLUMN changelog.cve_fixes.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.cve_fixes.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.cve_fixes.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.cve_fixes.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';
COMMENT ON COLUMN changelog.cve_fixes.change_id IS 'The change. Stable unless changes merge or split.';

CREATE OR REPLACE VIEW changelog.bi_cve_releases AS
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
   FROM changelog.cve_fixes f
     JOIN changelog.projects p ON p.name = f.project
     LEFT JOIN changelog.versions v ON v.project_id = p.id AND v.version_order = f.version_order
     LEFT JOIN changelog.advisories a ON a.project_id = p.id AND a.id = f.cve
     LEFT JOIN changelog.entries e ON e.change_id = f.change_id AND NOT e.version_id IS DISTINCT FROM v.id
  ORDER BY f.project, f.cve, f.version_order, (f.evidence = 'note'::text), (f.evidence COLLATE "C"), (e.text COLLATE "C");
COMMENT ON VIEW changelog.bi_cve_releases IS 'One row for each CVE and release that fixes it. Across releases, count distinct cve.';
COMMENT ON COLUMN changelog.bi_cve_releases.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_cve_releases.cve IS 'CVE-2024-5321.';
COMMENT ON COLUMN changelog.bi_cve_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_cve_releases.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_cve_releases.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_cve_releases.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_cve_releases.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_cve_releases.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';
COMMENT ON COLUMN changelog.bi_cve_releases.rating IS 'Low, Medium, High or Critical; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_releases.score IS 'The CVSS score; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_releases.title IS 'The title of its block or record, or else the text of the note.';

CREATE OR REPLACE VIEW changelog.bi_cve_first_fixes AS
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
COMMENT ON VIEW changelog.bi_cve_first_fixes IS 'One row for each CVE and minor that fixes it, as the question cves lists them. Across minors, count distinct cve.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.cve IS 'CVE-2024-5321.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.fixed_in IS 'The first release of this minor that fixes it. An advisory counts before a note, and a final release before a pre-release.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.evidence IS 'What says that this release fixes it: block, fixed-list, record or note.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.rating IS 'Low, Medium, High or Critical; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.score IS 'The CVSS score; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.title IS 'The title of its block or record, or else the text of the note.';

CREATE OR REPLACE FUNCTION changelog.semver_key(version text)
 RETURNS bytea
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE STRICT
RETURN (SELECT (SELECT string_agg(decode((CASE WHEN (pieces.piece ~ '^[0-9]+$'::text) THEN ('!'::text || lpad(pieces.piece, 20, '0'::text)) ELSE pieces.piece END || ' '::text), 'escape'::text), '\x'::bytea ORDER BY pieces.n) AS string_agg FROM unnest((ARRAY[part.part[1], part.part[2], COALESCE(part.part[3], '0'::text)] || string_to_array(COALESCE(part.part[4], '~'::text), '.'::text))) WITH ORDINALITY pieces(piece, n)) AS string_agg FROM regexp_match(semver_key.version, '^v?([0-9]+)\.([0-9]+)(?:\.([0-9]+))?(?:-?([0-9A-Za-z][0-9A-Za-z.-]*))?(?:\+.*)?$'::text) part(part) WHERE (part.part IS NOT NULL));
COMMENT ON FUNCTION changelog.semver_key(text) IS 'A value that compares as the versions of a module or of Go do. NULL for a commit, or anything else that is no version.';

CREATE OR REPLACE FUNCTION changelog.find_release(project text, release text, side text)
 RETURNS TABLE(version text, found_by text)
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 1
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
COMMENT ON FUNCTION changelog.find_release(text, text, text) IS 'One row with the release that a typed name stands for; side is as in resolve_release. found_by is name, minor, alias, or upstream where a vendor''s suffix was left off. It is NULL for a release that is not loaded.';

CREATE OR REPLACE VIEW changelog.bi_releases AS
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
          WHERE f.project = p.name AND f.version = v.version) AS cves,
    ( SELECT count(*) AS count
           FROM changelog.dependency_changes
          WHERE dependency_changes.version_id = v.id) AS dependency_changes,
    v.is_yanked,
    v.alias
   FROM changelog.versions v
     JOIN changelog.projects p ON p.id = v.project_id
     CROSS JOIN LATERAL ( SELECT count(*) AS changes,
            count(*) FILTER (WHERE c.is_regression) AS regressions,
            count(*) FILTER (WHERE c.action_required) AS actions_required
           FROM changelog.changes c
          WHERE (c.id IN ( SELECT entries.change_id
                   FROM changelog.entries
                  WHERE entries.version_id = v.id))) listed;
COMMENT ON VIEW changelog.bi_releases IS 'One row for each release. Its counts do not add up across releases, which share changes.';
COMMENT ON COLUMN changelog.bi_releases.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_releases.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_releases.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_releases.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_releases.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_releases.is_patch IS 'A patch release, or a pre-release of one.';
COMMENT ON COLUMN changelog.bi_releases.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_releases.changes IS 'The changes that it lists.';
COMMENT ON COLUMN changelog.bi_releases.regressions IS 'The confirmed regressions that it fixes.';
COMMENT ON COLUMN changelog.bi_releases.actions_required IS 'The changes that it lists which require action.';
COMMENT ON COLUMN changelog.bi_releases.cves IS 'The CVEs that it fixes.';
COMMENT ON COLUMN changelog.bi_releases.dependency_changes IS 'The Go modules that it adds, changes or removes.';
COMMENT ON COLUMN changelog.bi_releases.is_yanked IS 'The release was shipped, and then withdrawn.';
COMMENT ON COLUMN changelog.bi_releases.alias IS 'The other name of the release, where its heading gives two.';

CREATE OR REPLACE FUNCTION changelog.resolve_release(project text, release text, side text)
 RETURNS text
 LANGUAGE plpgsql
 STABLE PARALLEL SAFE
AS $function$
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
$function$;
COMMENT ON FUNCTION changelog.resolve_release(text, text, text) IS 'The loaded release that a name stands for, as on the command line, or else an error. A bare minor is its .0 where side is ''from'', and its newest release where side is ''to''. Use it for the arguments of changes_between.';

CREATE OR REPLACE FUNCTION changelog.loaded_release(project text, release text)
 RETURNS TABLE(project_id integer, history text, version text, minor text, version_order bigint, latest_date date)
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 1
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
COMMENT ON FUNCTION changelog.loaded_release(text, text) IS 'One row with what contains needs to know of the release that a name stands for, as resolve_release reads it. One that is not loaded is an error.';

CREATE OR REPLACE FUNCTION changelog.contains(release_order bigint, listed_order bigint)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
RETURN ((listed_order <= release_order) AND ((((listed_order / 10000) % (10000)::bigint) = 0) OR ((listed_order / 100000000) = (release_order / 100000000))));
COMMENT ON FUNCTION changelog.contains(bigint, bigint) IS 'Whether a release has what another release lists, both given by version_order, where the history is branches. It has every .0 and pre-release up to it, and its own minor''s patches up to it.';

CREATE OR REPLACE FUNCTION changelog.contains(history text, release_order bigint, release_date date, listed_order bigint, listed_date date)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (history = 'branches'::text) THEN changelog.contains(release_order, listed_order) WHEN (history = 'linear'::text) THEN ((listed_order = release_order) OR ((listed_order < release_order) AND ((listed_date > release_date) IS NOT TRUE))) ELSE NULL::boolean END;
COMMENT ON FUNCTION changelog.contains(text, bigint, date, bigint, date) IS 'Whether a release has what another release lists, under a project''s history. A date may be NULL.';

CREATE OR REPLACE FUNCTION changelog.open_cves(project text, release text)
 RETURNS TABLE(cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 20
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
COMMENT ON FUNCTION changelog.open_cves(text, text) IS 'The CVEs that any source says a release has, each with the next release that fixes it. The status is "fixed in a later patch", "no fix in this minor", "no fix yet", "named again later" for one that it has a fix for and a later note takes up again, or "probably fixed" for one that a later minor fixes by bumping a module which it has bumped as far.';

CREATE OR REPLACE FUNCTION changelog.cves_by_minor(project text, only_minor text DEFAULT NULL::text)
 RETURNS TABLE(cve text, minor text, minor_order bigint, status text, fixed_in text, rating text, score numeric, title text)
 LANGUAGE sql
 STABLE PARALLEL SAFE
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
COMMENT ON FUNCTION changelog.cves_by_minor(text, text) IS 'The rows of bi_cve_minors for one project, or for one minor of it.';

CREATE OR REPLACE VIEW changelog.bi_cve_minors AS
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
COMMENT ON VIEW changelog.bi_cve_minors IS 'One row for each CVE and loaded minor: where that minor stands. Across minors, count distinct cve.';
COMMENT ON COLUMN changelog.bi_cve_minors.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_cve_minors.cve IS 'CVE-2024-5321.';
COMMENT ON COLUMN changelog.bi_cve_minors.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_cve_minors.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_cve_minors.status IS 'fixed, by a release of this minor; inherited, if it branched after a fix; no fix, if its newest release has the CVE, or is only probably fixed; or not affected.';
COMMENT ON COLUMN changelog.bi_cve_minors.fixed_in IS 'The first release of this minor with the fix: its .0 where that is inherited. NULL without one.';
COMMENT ON COLUMN changelog.bi_cve_minors.rating IS 'Low, Medium, High or Critical; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_minors.score IS 'The CVSS score; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_minors.title IS 'The title of its block or record, or else the text of the note.';

CREATE OR REPLACE VIEW changelog.bi_deprecation_sigs AS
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
   FROM changelog.projects p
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
           FROM changelog.changes c
             JOIN changelog.entries e ON e.change_id = c.id
             JOIN changelog.versions v ON v.id = e.version_id
          WHERE c.project_id = p.id AND c.deprecates AND NOT (EXISTS ( SELECT
                   FROM changelog.entries again
                     JOIN changelog.versions earlier ON earlier.id = again.version_id
                  WHERE again.change_id = c.id AND earlier.minor_order < v.minor_order AND changelog.contains(p.history, v.version_order, v.latest_date, earlier.version_order, earlier.earliest_date)))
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
            concat(listed.name, ' '::text || string_agg(listed.kind, ', '::text ORDER BY listed.kind),
                CASE
                    WHEN listed.event::text = 'default-off'::text THEN ' is off by default.'::text
                    WHEN count(listed.kind) > 1 THEN ' are no longer served.'::text
                    ELSE ' is no longer served.'::text
                END, (' Use '::text || listed.replacement) || '.'::text) COLLATE "default" AS concat
           FROM changelog.name_events listed
          WHERE listed.project_id = p.id AND (listed.event::text = ANY (ARRAY['removed'::text, 'default-off'::text])) AND listed.entry_id IS NULL AND (changelog.minor(listed.version) IN ( SELECT versions.minor
                   FROM changelog.versions
                  WHERE versions.project_id = p.id)) AND NOT (EXISTS ( SELECT
                   FROM changelog.name_events noted
                  WHERE noted.project_id = p.id AND noted.name = listed.name AND noted.event::text = listed.event::text AND noted.version = listed.version AND noted.kind IS NULL AND noted.entry_id IS NOT NULL))
          GROUP BY listed.version, listed.version_order, listed.name, listed.event, listed.replacement, listed.sigs, listed.evidence) d
     LEFT JOIN LATERAL unnest(d.sigs) sig(sig) ON true;
COMMENT ON VIEW changelog.bi_deprecation_sigs IS 'One row for each deprecation or removal, minor that brings it and SIG, as the question deprecations lists them. Always count distinct (change_id, event_id).';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.change_id IS 'The change whose note says so. NULL where only a list of APIs or gates does.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.event_id IS 'Its first row in event_details, where only a list says so. Otherwise NULL.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.sig IS 'One SIG of the change, or (none).';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.version IS 'The first final release of this minor that brings it, or else its first pre-release.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.evidence IS 'note, pre-release note, api list or gate list.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.pr_list IS 'The PRs of the change, joined by commas.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_deprecation_sigs.text IS 'The note as plain text, or a sentence made from the list.';

CREATE OR REPLACE VIEW changelog.bi_entry_sigs AS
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
    c.kind::text AS kind,
    c.is_regression,
    c.regression_evidence,
    e.introduced_in,
    c.action_required,
    array_to_string(c.versions, ', '::text) AS version_list,
    array_to_string(c.prs, ', '::text) AS pr_list,
    array_to_string(c.sigs, ', '::text) AS sig_list,
    e.text,
    c.text AS change_text
   FROM changelog.projects p
     JOIN changelog.changes c ON c.project_id = p.id
     JOIN changelog.entries e ON e.change_id = c.id AND e.project_id = p.id
     LEFT JOIN changelog.versions v ON v.id = e.version_id
     LEFT JOIN LATERAL unnest(c.sigs) sig(sig) ON true;
COMMENT ON VIEW changelog.bi_entry_sigs IS 'One row for each note in each release and each SIG of its change, in that release''s words. Always count distinct change_id.';
COMMENT ON COLUMN changelog.bi_entry_sigs.entry_id IS 'Stays the same across reloads, and across rewording where the note has a PR.';
COMMENT ON COLUMN changelog.bi_entry_sigs.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.bi_entry_sigs.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_entry_sigs.sig IS 'One SIG of the change, or (none).';
COMMENT ON COLUMN changelog.bi_entry_sigs.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_entry_sigs.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_entry_sigs.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_entry_sigs.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_entry_sigs.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.is_prerelease IS 'An alpha, a beta or a release candidate.';
COMMENT ON COLUMN changelog.bi_entry_sigs.is_backport IS 'The release is a patch release.';
COMMENT ON COLUMN changelog.bi_entry_sigs.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.bi_entry_sigs.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.bi_entry_sigs.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.introduced_in IS 'The version that this note blames. A backport may blame another. Mostly NULL.';
COMMENT ON COLUMN changelog.bi_entry_sigs.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.bi_entry_sigs.version_list IS 'The releases that list the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_entry_sigs.pr_list IS 'The PRs of the change, joined by commas.';
COMMENT ON COLUMN changelog.bi_entry_sigs.sig_list IS 'The SIGs of the change, to read and not to group by.';
COMMENT ON COLUMN changelog.bi_entry_sigs.text IS 'This note, as plain text.';
COMMENT ON COLUMN changelog.bi_entry_sigs.change_text IS 'The note that stands for the change, as in bi_changes.text.';

CREATE OR REPLACE FUNCTION changelog.source_checks(project text)
 RETURNS TABLE(source_id integer, source text, kind text, last_good_check_at timestamp with time zone, trouble text, first_failed_at timestamp with time zone)
 LANGUAGE sql
 STABLE PARALLEL SAFE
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
COMMENT ON FUNCTION changelog.source_checks(text) IS 'Each source of a project: when it was last loaded or found unchanged, and its trouble if the last run that tried its kind could not load it.';

CREATE OR REPLACE VIEW changelog.bi_freshness AS
 SELECT named.project,
    stalest.as_of AS last_good_load_at,
    stalest.source AS stalest_source,
    last_load.finished_at AS last_load_at,
    last_load.status AS last_load_status,
    last_load.entries_added,
    last_load.entries_updated,
    last_load.entries_removed,
    last_load.message
   FROM ( SELECT projects.name AS project
           FROM changelog.projects
        UNION
         SELECT loads.project
           FROM changelog.loads
          WHERE loads.status <> 'ok'::text) named
     LEFT JOIN changelog.projects p ON p.name = named.project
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
          WHERE loads.project = named.project AND loads.command = 'load'::text
          ORDER BY loads.id DESC
         LIMIT 1) last_load
     LEFT JOIN LATERAL ( SELECT s.id
           FROM changelog.sources s
             LEFT JOIN changelog.versions v ON v.source_id = s.id AND v.project_id = p.id
          WHERE s.project_id = p.id AND s.kind = 'changelog'::text
          ORDER BY (v.line > 0) DESC NULLS LAST, v.version_order DESC, s.load_id DESC
         LIMIT 1) newest ON true
     LEFT JOIN LATERAL ( SELECT COALESCE(c.last_good_check_at, c.first_failed_at) AS as_of,
            c.source
           FROM changelog.source_checks(named.project) c(source_id, source, kind, last_good_check_at, trouble, first_failed_at)
          WHERE newest.id IS NOT NULL AND (c.source_id = newest.id OR c.trouble IS NOT NULL AND (c.kind = ANY (ARRAY['changelog'::text, 'index'::text])))
          ORDER BY (COALESCE(c.last_good_check_at, c.first_failed_at)), (c.source COLLATE "C")
         LIMIT 1) stalest ON true
  WHERE p.id IS NOT NULL OR last_load.status <> 'ok'::text AND NOT (EXISTS ( SELECT
           FROM changelog.loads
          WHERE loads.project = named.project AND loads.id > last_load.id AND loads.status = 'ok'::text));
COMMENT ON VIEW changelog.bi_freshness IS 'One row for each project: how old its changelogs are, and how its last load went. status --max-age judges by it.';
COMMENT ON COLUMN changelog.bi_freshness.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_freshness.last_good_load_at IS 'The oldest last good check of the changelog with its newest release, and of any changelog in trouble. NULL without changelogs.';
COMMENT ON COLUMN changelog.bi_freshness.stalest_source IS 'The source that last_good_load_at is of.';
COMMENT ON COLUMN changelog.bi_freshness.last_load_at IS 'When its last load ended, however it went.';
COMMENT ON COLUMN changelog.bi_freshness.last_load_status IS 'ok, partial, refused or failed.';
COMMENT ON COLUMN changelog.bi_freshness.entries_added IS 'Entries that the run added.';
COMMENT ON COLUMN changelog.bi_freshness.entries_updated IS 'Entries that the run updated.';
COMMENT ON COLUMN changelog.bi_freshness.entries_removed IS 'Entries that the run removed.';
COMMENT ON COLUMN changelog.bi_freshness.message IS 'Why the run was refused or failed.';

CREATE OR REPLACE VIEW changelog.bi_loads AS
 SELECT l.id AS load_id,
    l.command,
    l.project,
    l.status,
    l.started_at,
    l.finished_at,
    round(EXTRACT(epoch FROM l.finished_at - l.started_at), 3) AS seconds,
    l.entries_added,
    l.entries_updated,
    l.entries_removed,
    ( SELECT count(*) AS count
           FROM changelog.load_warnings
          WHERE load_warnings.load_id = l.id) AS warnings,
    l.message
   FROM changelog.loads l;
COMMENT ON VIEW changelog.bi_loads IS 'One row for each run of load or forget that ended.';
COMMENT ON COLUMN changelog.bi_loads.load_id IS 'The run.';
COMMENT ON COLUMN changelog.bi_loads.command IS 'load or forget.';
COMMENT ON COLUMN changelog.bi_loads.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_loads.status IS 'ok, partial, refused or failed.';
COMMENT ON COLUMN changelog.bi_loads.started_at IS 'When the run started.';
COMMENT ON COLUMN changelog.bi_loads.finished_at IS 'When the run ended.';
COMMENT ON COLUMN changelog.bi_loads.seconds IS 'How long the run took.';
COMMENT ON COLUMN changelog.bi_loads.entries_added IS 'Entries that the run added.';
COMMENT ON COLUMN changelog.bi_loads.entries_updated IS 'Entries that the run updated.';
COMMENT ON COLUMN changelog.bi_loads.entries_removed IS 'Entries that the run removed.';
COMMENT ON COLUMN changelog.bi_loads.warnings IS 'How many warnings the run gave.';
COMMENT ON COLUMN changelog.bi_loads.message IS 'Why the run was refused or failed.';

CREATE OR REPLACE VIEW changelog.change_authors AS
 SELECT c.change_id,
    a.login
   FROM ( SELECT changes.id AS change_id,
            unnest(changes.original_author_ids) AS author_id
           FROM changelog.changes) c
     JOIN changelog.authors a ON a.id = c.author_id;
COMMENT ON VIEW changelog.change_authors IS 'One row for each change and each author of its original PR, the one with the lowest number.';
COMMENT ON COLUMN changelog.change_authors.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.change_authors.login IS 'A GitHub login.';

CREATE OR REPLACE VIEW changelog.entry_details AS
 SELECT e.id AS entry_id,
    e.change_id,
    p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.released_on,
    e.kind::text AS kind,
    e.section,
    e.text,
    e.markdown,
    first_pr.number AS pr,
    COALESCE(first_pr.url, (('https://github.com/'::text || first_pr.repository) || '/pull/'::text) || first_pr.number) AS pr_url,
    ARRAY( SELECT entry_prs.number
           FROM changelog.entry_prs
          WHERE entry_prs.entry_id = e.id
          ORDER BY entry_prs."position") AS prs,
    ARRAY( SELECT a.login
           FROM changelog.entry_authors
             JOIN changelog.authors a ON a.id = entry_authors.author_id
          WHERE entry_authors.entry_id = e.id
          ORDER BY entry_authors."position") AS authors,
    ARRAY( SELECT entry_sigs.sig
           FROM changelog.entry_sigs
          WHERE entry_sigs.entry_id = e.id
          ORDER BY entry_sigs.sig) AS sigs,
    ( SELECT entry_sigs.source
           FROM changelog.entry_sigs
          WHERE entry_sigs.entry_id = e.id
         LIMIT 1) AS sig_source,
    e.action_required OR (EXISTS ( SELECT
           FROM changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository)
          WHERE entry_prs.entry_id = e.id AND l.action_required)) AS action_required,
    e.introduced_in,
    c.is_regression,
        CASE
            WHEN c.regression_evidence <> 'heading'::text OR e.kind::text = 'bug'::text THEN c.regression_evidence
            ELSE NULL::text
        END AS regression_evidence,
    s.name AS source,
    COALESCE(v.line, 0) + e.line_offset AS line,
    e.deprecates,
    ARRAY( SELECT DISTINCT unnest(l.kinds) AS unnest
           FROM changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository)
          WHERE entry_prs.entry_id = e.id
          ORDER BY (unnest(l.kinds))) AS label_kinds,
    ARRAY( SELECT DISTINCT unnest(l.areas) AS unnest
           FROM changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository)
          WHERE entry_prs.entry_id = e.id
          ORDER BY (unnest(l.areas))) AS areas,
    ARRAY( SELECT DISTINCT unnest(l.kep_urls) AS unnest
           FROM changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository)
          WHERE entry_prs.entry_id = e.id
          ORDER BY (unnest(l.kep_urls))) AS kep_urls,
    e.kind::text = 'security'::text OR ('security'::text = ANY (e.marks)) AS is_security,
    COALESCE(v.is_yanked, false) AS is_yanked,
    e.linked_by,
    COALESCE(e.action_evidence, ( SELECT 'label'::text
           FROM changelog.entry_prs
             JOIN changelog.pr_labels l USING (number, repository)
          WHERE entry_prs.entry_id = e.id AND l.action_required
         LIMIT 1)) AS action_evidence
   FROM changelog.entries e
     JOIN changelog.projects p ON p.id = e.project_id
     LEFT JOIN changelog.changes c ON c.id = e.change_id
     LEFT JOIN changelog.versions v ON v.id = e.version_id
     LEFT JOIN changelog.sources s ON s.id = COALESCE(v.source_id, e.source_id)
     LEFT JOIN changelog.entry_prs first_pr ON first_pr.entry_id = e.id AND first_pr."position" = 1;
COMMENT ON VIEW changelog.entry_details IS 'One row for each note in each release. A change has several, so count change_id, not rows.';
COMMENT ON COLUMN changelog.entry_details.entry_id IS 'Stays the same across reloads, and across rewording where the note has a PR.';
COMMENT ON COLUMN changelog.entry_details.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.entry_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.entry_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.entry_details.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.entry_details.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.entry_details.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.entry_details.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.entry_details.section IS 'The headings above the note.';
COMMENT ON COLUMN changelog.entry_details.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
COMMENT ON COLUMN changelog.entry_details.markdown IS 'The note as written, with its attribution.';
COMMENT ON COLUMN changelog.entry_details.pr IS 'The first PR of the attribution, or NULL.';
COMMENT ON COLUMN changelog.entry_details.pr_url IS 'The address of that PR.';
COMMENT ON COLUMN changelog.entry_details.prs IS 'PR numbers; empty, never NULL.';
COMMENT ON COLUMN changelog.entry_details.authors IS 'GitHub logins.';
COMMENT ON COLUMN changelog.entry_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';
COMMENT ON COLUMN changelog.entry_details.sig_source IS 'suffix, heading, label or inherited; NULL without SIGs.';
COMMENT ON COLUMN changelog.entry_details.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.entry_details.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';
COMMENT ON COLUMN changelog.entry_details.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.entry_details.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.entry_details.source IS 'The name of the file.';
COMMENT ON COLUMN changelog.entry_details.line IS 'The line of the file where the note starts.';
COMMENT ON COLUMN changelog.entry_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.entry_details.label_kinds IS 'The kind/ labels of its PRs.';
COMMENT ON COLUMN changelog.entry_details.areas IS 'The area/ labels of its PRs.';
COMMENT ON COLUMN changelog.entry_details.kep_urls IS 'The enhancement proposals that the label files link its PRs to.';
COMMENT ON COLUMN changelog.entry_details.is_security IS 'A heading or a tag says that it is about security.';
COMMENT ON COLUMN changelog.entry_details.is_yanked IS 'The release was shipped, and then withdrawn.';
COMMENT ON COLUMN changelog.entry_details.linked_by IS 'Why the note is in its change. It is the original; or it is linked to that by its pr, by equal wording, or by similar-wording.';
COMMENT ON COLUMN changelog.entry_details.action_evidence IS 'What says that action is required: heading, breaking (a mark of a breaking change), text or label. NULL if nothing does.';

CREATE OR REPLACE VIEW changelog.change_details AS
 SELECT c.id AS change_id,
    p.name AS project,
    c.text,
    c.kind::text AS kind,
    c.sigs,
    ARRAY( SELECT DISTINCT a.login
           FROM changelog.entries e
             JOIN changelog.entry_authors ON entry_authors.entry_id = e.id
             JOIN changelog.authors a ON a.id = entry_authors.author_id
          WHERE e.change_id = c.id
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
          WHERE entry_details.change_id = c.id
          ORDER BY (unnest(entry_details.label_kinds))) AS label_kinds,
    ARRAY( SELECT DISTINCT unnest(entry_details.areas) AS unnest
           FROM changelog.entry_details
          WHERE entry_details.change_id = c.id
          ORDER BY (unnest(entry_details.areas))) AS areas,
    ARRAY( SELECT DISTINCT unnest(entry_details.kep_urls) AS unnest
           FROM changelog.entry_details
          WHERE entry_details.change_id = c.id
          ORDER BY (unnest(entry_details.kep_urls))) AS kep_urls,
    (EXISTS ( SELECT
           FROM changelog.entry_details
          WHERE entry_details.change_id = c.id AND entry_details.is_security)) AS is_security,
    c.action_evidence
   FROM changelog.changes c
     JOIN changelog.projects p ON p.id = c.project_id;
COMMENT ON VIEW changelog.change_details IS 'One row for each piece of work, however many releases list it.';
COMMENT ON COLUMN changelog.change_details.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.change_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.change_details.text IS 'Plain text without the attribution; for a change, the .0 wording where there is one.';
COMMENT ON COLUMN changelog.change_details.kind IS 'api-change, feature, deprecation, bug, security, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.';
COMMENT ON COLUMN changelog.change_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';
COMMENT ON COLUMN changelog.change_details.authors IS 'GitHub logins.';
COMMENT ON COLUMN changelog.change_details.prs IS 'PR numbers; empty, never NULL.';
COMMENT ON COLUMN changelog.change_details.versions IS 'The releases that list the change, in order.';
COMMENT ON COLUMN changelog.change_details.is_regression IS 'A label or a note confirms that it fixes a regression.';
COMMENT ON COLUMN changelog.change_details.regression_evidence IS 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.';
COMMENT ON COLUMN changelog.change_details.introduced_in IS 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.';
COMMENT ON COLUMN changelog.change_details.action_required IS 'A heading, the text or a label says that action is required.';
COMMENT ON COLUMN changelog.change_details.deprecates IS 'Something is deprecated, removed, no longer served or now off by default.';
COMMENT ON COLUMN changelog.change_details.first_order IS 'The version_order of the lowest release that lists the change.';
COMMENT ON COLUMN changelog.change_details.last_order IS 'The version_order of the highest release that lists the change.';
COMMENT ON COLUMN changelog.change_details.label_kinds IS 'The kind/ labels of its PRs.';
COMMENT ON COLUMN changelog.change_details.areas IS 'The area/ labels of its PRs.';
COMMENT ON COLUMN changelog.change_details.kep_urls IS 'The enhancement proposals that the label files link its PRs to.';
COMMENT ON COLUMN changelog.change_details.is_security IS 'A heading or a tag says that it is about security.';
COMMENT ON COLUMN changelog.change_details.action_evidence IS 'What says that action is required: heading, breaking (a mark of a breaking change), text or label. NULL if nothing does.';

CREATE OR REPLACE FUNCTION changelog.release_place(project text, release text)
 RETURNS TABLE(project_id integer, history text, version_order bigint, latest_date date)
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 1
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
COMMENT ON FUNCTION changelog.release_place(text, text) IS 'One row with what contains needs to know of a release, loaded or not, by either of its names. No row for a project that is not loaded.';

CREATE OR REPLACE FUNCTION changelog.changes_between(project text, from_release text, to_release text)
 RETURNS TABLE(change_id bigint, version text, version_order bigint, prerelease_only boolean)
 LANGUAGE sql
 STABLE PARALLEL SAFE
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
COMMENT ON FUNCTION changelog.changes_between(text, text, text) IS 'The changes that to_release contains and from_release does not, each with the first final release on the way that lists it, or else the first pre-release.';

CREATE OR REPLACE FUNCTION changelog.releases_in(project text, release text)
 RETURNS TABLE(version_id integer, version text, version_order bigint)
 LANGUAGE sql
 STABLE PARALLEL SAFE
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
COMMENT ON FUNCTION changelog.releases_in(text, text) IS 'The loaded releases whose notes a release contains, itself too, by the project''s history.';

CREATE OR REPLACE FUNCTION changelog.changes_in(project text, release text)
 RETURNS TABLE(change_id bigint)
 LANGUAGE sql
 STABLE PARALLEL SAFE
BEGIN ATOMIC
 SELECT DISTINCT e.change_id
    FROM changelog.entries e
   WHERE (e.version_id = ANY (ARRAY( SELECT releases_in.version_id
            FROM changelog.releases_in(changes_in.project, changes_in.release) releases_in(version_id, version, version_order))));
END;
COMMENT ON FUNCTION changelog.changes_in(text, text) IS 'The changes that a release contains.';

CREATE OR REPLACE FUNCTION changelog.changes_saying(project text, words text)
 RETURNS TABLE(change_id bigint, match text, rank real, text text)
 LANGUAGE sql
 STABLE PARALLEL SAFE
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
COMMENT ON FUNCTION changelog.changes_saying(text, text) IS 'The changes that a search finds, each with its wording that matched best. match is exact for the string in any letter case, kep for a link or label to the KEP that was asked for, or words for all the words in some form.';

CREATE OR REPLACE FUNCTION changelog.cves_closed(project text, from_release text, to_release text)
 RETURNS TABLE(cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 20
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
COMMENT ON FUNCTION changelog.cves_closed(text, text, text) IS 'The open_cves of from_release that to_release does not have, but for those that are probably fixed already. fixed_in is the first release on the way with the fix.';

CREATE OR REPLACE FUNCTION changelog.default_history(project text)
 RETURNS text
 LANGUAGE sql
 STABLE PARALLEL SAFE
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
COMMENT ON FUNCTION changelog.default_history(text) IS 'The history of a project that was given none: branches for Kubernetes and where a .0 says that it lists all since the .0 before, and otherwise linear.';

CREATE OR REPLACE VIEW changelog.dependency_details AS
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
   FROM changelog.dependency_changes d
     JOIN changelog.versions v ON v.id = d.version_id
     JOIN changelog.projects p ON p.id = v.project_id;
COMMENT ON VIEW changelog.dependency_details IS 'One row for each change to a Go module in each release.';
COMMENT ON COLUMN changelog.dependency_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.dependency_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.dependency_details.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.dependency_details.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.dependency_details.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.dependency_details.module IS 'golang.org/x/net.';
COMMENT ON COLUMN changelog.dependency_details.change IS 'added, changed or removed.';
COMMENT ON COLUMN changelog.dependency_details.old_version IS 'A version or a commit. semver_key compares versions.';
COMMENT ON COLUMN changelog.dependency_details.new_version IS 'A version or a commit. semver_key compares versions.';
COMMENT ON COLUMN changelog.dependency_details.position IS 'The order within the release, from 1.';

CREATE OR REPLACE VIEW changelog.event_details AS
 SELECT n.id AS event_id,
    p.name AS project,
    n.type::text AS type,
    n.name,
    n.kind,
    n.component,
    n.command,
    n.event::text AS event,
    n.replacement,
    n.locked_to,
    n.version,
    changelog.minor(n.version) AS minor,
    n.version_order,
    v.released_on,
    n.evidence,
    n.evidence = 'pre-release note'::text AS prerelease_only,
    e.change_id,
    COALESCE(c.prs, '{}'::integer[]) AS prs,
    n.sigs,
    COALESCE(e.text, concat(n.name, ' '::text || n.kind,
        CASE n.event
            WHEN 'added'::text THEN ' is new'::text
            WHEN 'default-on'::text THEN ' is on by default'::text
            WHEN 'default-off'::text THEN ' is off by default'::text
            WHEN 'locked'::text THEN ' is locked to '::text || n.locked_to
            WHEN 'removed'::text THEN ' is no longer served'::text
            ELSE ' is '::text || n.event::text
        END, '.', (' Use '::text || n.replacement) || '.'::text)) COLLATE "default" AS text
   FROM changelog.name_events n
     JOIN changelog.projects p ON p.id = n.project_id
     LEFT JOIN changelog.versions v ON v.project_id = n.project_id AND v.version_order = n.version_order
     LEFT JOIN changelog.entries e ON e.id = n.entry_id
     LEFT JOIN changelog.changes c ON c.id = e.change_id;
COMMENT ON VIEW changelog.event_details IS 'One row for each thing that happened to a feature gate, flag, metric, API version or admission plugin, with the words that say so.';
COMMENT ON COLUMN changelog.event_details.event_id IS 'The row of name_events.';
COMMENT ON COLUMN changelog.event_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.event_details.type IS 'feature-gate, flag, metric, api, admission-plugin; or a field or a value of a component''s configuration.';
COMMENT ON COLUMN changelog.event_details.name IS 'SidecarContainers, --node-ip, batch/v1beta1. A metric may lack its prefix.';
COMMENT ON COLUMN changelog.event_details.kind IS 'For an API, the kind, or NULL for the whole version.';
COMMENT ON COLUMN changelog.event_details.component IS 'The program that has the name, where that is known.';
COMMENT ON COLUMN changelog.event_details.command IS 'For a flag of kubectl or kubeadm, its command, where that is known.';
COMMENT ON COLUMN changelog.event_details.event IS 'added, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';
COMMENT ON COLUMN changelog.event_details.replacement IS 'The name to use instead, where that is known.';
COMMENT ON COLUMN changelog.event_details.locked_to IS 'For a gate that is locked, its only value, where that is known.';
COMMENT ON COLUMN changelog.event_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.event_details.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.event_details.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.event_details.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.event_details.evidence IS 'note, pre-release note, api list or gate list.';
COMMENT ON COLUMN changelog.event_details.prerelease_only IS 'No final release says so, and it may have been reverted.';
COMMENT ON COLUMN changelog.event_details.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.event_details.prs IS 'PR numbers; empty, never NULL.';
COMMENT ON COLUMN changelog.event_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';
COMMENT ON COLUMN changelog.event_details.text IS 'The note, or a sentence of ours for what a list says.';

CREATE OR REPLACE FUNCTION changelog.event_order(event text)
 RETURNS integer
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
RETURN array_position('{added,beta,stable,default-on,default-off,locked,deprecated,renamed,removed}'::text[], event);
COMMENT ON FUNCTION changelog.event_order(text) IS 'Sorts events as they come in a name''s life, which also puts the gravest last.';

CREATE OR REPLACE FUNCTION changelog.events_until(project text, from_release text, to_release text)
 RETURNS TABLE(event_id bigint, is_new boolean)
 LANGUAGE sql
 STABLE PARALLEL SAFE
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
COMMENT ON FUNCTION changelog.events_until(text, text, text) IS 'The events that to_release contains. One is new if from_release contains neither it nor the change that it comes from.';

CREATE OR REPLACE FUNCTION changelog.gate_lists(project text)
 RETURNS TABLE(source_id integer, last_minor_order bigint, is_newest boolean)
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 1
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
COMMENT ON FUNCTION changelog.gate_lists(text) IS 'A project''s lists of feature gates, each with the last minor that it speaks of. The newest says which gates still exist.';

CREATE OR REPLACE FUNCTION changelog.listed_between(project text, from_release text, to_release text)
 RETURNS SETOF changelog.listings
 LANGUAGE sql
 STABLE PARALLEL SAFE
AS $function$
    SELECT * FROM changelog.listings l
    WHERE l.project = listed_between.project
        AND (from_release IS NULL OR l.version_order >= (SELECT version_order FROM changelog.release_place(listed_between.project, from_release)))
        AND (to_release IS NULL OR l.version_order <= (SELECT version_order FROM changelog.release_place(listed_between.project, to_release)))
$function$;
COMMENT ON FUNCTION changelog.listed_between(text, text, text) IS 'The listings from one release to another, both included, and all patch releases that sort between them. NULL leaves an end open.';

CREATE OR REPLACE FUNCTION changelog.lost_fixes(project text, from_release text, to_release text)
 RETURNS TABLE(back_in text, kind text, prs integer[], text text, cve text, rating text, score numeric, change_id bigint)
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 20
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
COMMENT ON FUNCTION changelog.lost_fixes(text, text, text) IS 'What from_release has and to_release lacks: changes that a later patch of its minor brings back (in a linear history, any higher release), and CVEs that are open again. A CVE with no note of its own has the kind cve.';

CREATE OR REPLACE FUNCTION changelog.metric_spellings(metric text)
 RETURNS SETOF text
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE ROWS 2
BEGIN ATOMIC
 SELECT DISTINCT spelling.spelling
    FROM ( VALUES ('^(apiserver_flowcontrol|apiserver|kubelet|scheduler|kubeproxy|node_collector)_'::text)) component(prefix),
     unnest(ARRAY[metric_spellings.metric, regexp_replace(metric_spellings.metric, '_(bucket|sum|count)$'::text, ''::text)]) whole(whole),
     LATERAL unnest(ARRAY[whole.whole, regexp_replace(whole.whole, component.prefix, ''::text)]) spelling(spelling)
   WHERE ((spelling.spelling = whole.whole) OR (spelling.spelling !~ component.prefix));
END;
COMMENT ON FUNCTION changelog.metric_spellings(text) IS 'The ways in which a note may write a metric: as it is, without _bucket, _sum or _count, and without its component''s prefix.';

CREATE OR REPLACE FUNCTION changelog.open_regressions(project text, release text)
 RETURNS TABLE(change_id bigint, entry_id bigint, status text, fixed_in text, introduced_in text, evidence text, prs integer[])
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 20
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
COMMENT ON FUNCTION changelog.open_regressions(text, text) IS 'The confirmed regressions that a release has, each with the next release that fixes it and the note there. The status is "fixed in a later patch" or "no fix in this minor".';

CREATE OR REPLACE FUNCTION changelog.security_changes(project text)
 RETURNS TABLE(change_id bigint)
 LANGUAGE sql
 STABLE PARALLEL SAFE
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
COMMENT ON FUNCTION changelog.security_changes(text) IS 'The changes that a heading or a tag says are about security, and those that name a CVE, whatever their kind.';

CREATE OR REPLACE VIEW changelog.support_dates AS
 SELECT DISTINCT ON (p.name, d.cycle) p.name AS project,
    d.cycle,
    d.released_on,
    d.end_of_active_support,
    d.active_support_ended,
    d.end_of_life,
    d.life_ended,
    d.newest_release,
    d.url
   FROM changelog.source_support d
     JOIN changelog.sources s ON s.id = d.source_id
     JOIN changelog.projects p ON p.id = s.project_id
  ORDER BY p.name, d.cycle, s.precedence DESC;
COMMENT ON VIEW changelog.support_dates IS 'One row for each release cycle that a support file lists. Of several files, the one with the highest sources.precedence wins.';
COMMENT ON COLUMN changelog.support_dates.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.support_dates.cycle IS 'A minor, 1.28; or a major, where a project supports those.';
COMMENT ON COLUMN changelog.support_dates.released_on IS 'The date of its first release.';
COMMENT ON COLUMN changelog.support_dates.end_of_active_support IS 'The day after which it gets only critical fixes.';
COMMENT ON COLUMN changelog.support_dates.active_support_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.support_dates.end_of_life IS 'The day after which it gets no fixes; NULL if that is not set, or not known.';
COMMENT ON COLUMN changelog.support_dates.life_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.support_dates.newest_release IS 'Its newest release that the file knows.';
COMMENT ON COLUMN changelog.support_dates.url IS 'The page of endoflife.date that the file makes.';

CREATE OR REPLACE FUNCTION changelog.support_on(project text, day date)
 RETURNS TABLE(minor text, status text, end_of_life date, newest_release text, released_on date, end_of_active_support date, newest_loaded text, minor_order bigint, url text)
 LANGUAGE sql
 STABLE PARALLEL SAFE ROWS 40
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
COMMENT ON FUNCTION changelog.support_on(text, date) IS 'Each minor that is loaded or has support dates, with its status on a day: unreleased, supported, maintenance, end-of-life, or unknown. newest_release is the newest that any source names, whatever the day.';

CREATE OR REPLACE FUNCTION changelog.view_parts(view_name text, OUT select_list text[], OUT from_onward text)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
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
$function$;
COMMENT ON FUNCTION changelog.view_parts(text) IS 'For migrations: the text of each column of a view, and of the rest of its query.';

CREATE OR REPLACE FUNCTION changelog.view_column_number(view_name text, column_name text)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
AS $function$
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
$function$;
COMMENT ON FUNCTION changelog.view_column_number(text, text) IS 'For migrations: the place of a column that is to be replaced or dropped.';

CREATE OR REPLACE PROCEDURE changelog.comment_view_columns(IN view_name text)
 LANGUAGE plpgsql
AS $procedure$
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
$procedure$;
COMMENT ON PROCEDURE changelog.comment_view_columns(text) IS 'For migrations: gives each column of a view that has no comment the one that its name has in the other views.';

CREATE OR REPLACE PROCEDURE changelog.add_view_column(IN view_name text, IN column_name text, IN expression text, IN comment text DEFAULT NULL::text)
 LANGUAGE plpgsql
AS $procedure$
DECLARE
    parts record := changelog.view_parts(view_name);
BEGIN
    EXECUTE format('CREATE OR REPLACE VIEW changelog.%I AS %s, %s AS %I %s',
        view_name, array_to_string(parts.select_list, ','), expression, column_name, parts.from_onward);
    EXECUTE format('COMMENT ON COLUMN changelog.%I.%I IS %L', view_name, column_name, comment);
    CALL changelog.comment_view_columns(view_name);
END
$procedure$;
COMMENT ON PROCEDURE changelog.add_view_column(text, text, text, text) IS 'For migrations: appends a column to a view. Without a comment, it takes the one that its name has in the other views.';

CREATE OR REPLACE PROCEDURE changelog.replace_view_column(IN view_name text, IN column_name text, IN expression text)
 LANGUAGE plpgsql
AS $procedure$
DECLARE
    parts record := changelog.view_parts(view_name);
    select_list text[] := parts.select_list;
BEGIN
    select_list[changelog.view_column_number(view_name, column_name)] := format('%s AS %I', expression, column_name);
    EXECUTE format('CREATE OR REPLACE VIEW changelog.%I AS %s %s', view_name, array_to_string(select_list, ','), parts.from_onward);
END
$procedure$;
COMMENT ON PROCEDURE changelog.replace_view_column(text, text, text) IS 'For migrations: gives a column of a view another expression of the same type.';

CREATE OR REPLACE FUNCTION changelog.view_dependents(view_name text)
 RETURNS TABLE(depth integer, kind text, name text, definition text, restore text[])
 LANGUAGE sql
 STABLE
AS $function$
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
$function$;
COMMENT ON FUNCTION changelog.view_dependents(text) IS 'For migrations: a view, at depth 0, and our views and functions that rest on it, each with the statements that make it again.';

CREATE OR REPLACE PROCEDURE changelog.drop_view_column(IN view_name text, IN column_name text)
 LANGUAGE plpgsql
 SET check_function_bodies TO 'off'
AS $procedure$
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
$procedure$;
COMMENT ON PROCEDURE changelog.drop_view_column(text, text) IS 'For migrations: undoes add_view_column. It fails if a view outside this schema rests on the view.';
