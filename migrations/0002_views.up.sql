CREATE FUNCTION changelog.contains(release_order bigint, listed_order bigint) RETURNS boolean
IMMUTABLE PARALLEL SAFE
-- The last four digits of a version_order are the pre-release, and the four before them the patch.
RETURN listed_order <= release_order
    AND (listed_order / 10000 % 10000 = 0 OR listed_order / 100000000 = release_order / 100000000);
COMMENT ON FUNCTION changelog.contains IS 'Whether a release has what another release lists, both given by version_order. It has every .0 and pre-release up to it, and its own minor''s patches up to it.';

CREATE FUNCTION changelog.changes_in(project text, release text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT DISTINCT e.change_id
    FROM changelog.projects p
    JOIN changelog.versions v ON v.project_id = p.id
    JOIN changelog.entries e ON e.version_id = v.id
    WHERE p.name = project AND changelog.contains(changelog.version_order(release), v.version_order);
END;
COMMENT ON FUNCTION changelog.changes_in IS 'The changes that a release contains.';

-- The difference of changes_in, written to read only the releases on the way.
CREATE FUNCTION changelog.changes_between(project text, from_release text, to_release text)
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
COMMENT ON FUNCTION changelog.changes_between IS 'The changes that to_release contains and from_release does not, each with the first final release on the way that lists it, or else the first pre-release.';

CREATE FUNCTION changelog.semver_key(version text) RETURNS bytea
IMMUTABLE STRICT PARALLEL SAFE
RETURN (
    -- Numbers are padded to one width, and "~" puts a final version after its pre-releases.
    SELECT (
        SELECT string_agg(
            decode(CASE WHEN piece ~ '^[0-9]+$' THEN '!' || lpad(piece, 20, '0') ELSE piece END || ' ', 'escape'), '' ORDER BY n)
        FROM unnest(ARRAY[part[1], part[2], coalesce(part[3], '0')] || string_to_array(coalesce(part[4], '~'), '.'))
            WITH ORDINALITY AS pieces (piece, n)
    )
    FROM regexp_match(version, '^v?([0-9]+)\.([0-9]+)(?:\.([0-9]+))?(?:-?([0-9A-Za-z][0-9A-Za-z.-]*))?(?:\+.*)?$') AS part
    WHERE part IS NOT NULL
);
COMMENT ON FUNCTION changelog.semver_key IS 'A value that compares as the versions of a module or of Go do. NULL for a commit, or anything else that is no version.';

CREATE VIEW changelog.entry_details AS
SELECT
    e.id AS entry_id,
    e.change_id,
    p.name AS project,
    v.version,
    v.minor,
    v.version_order,
    v.released_on,
    e.kind::text,
    e.section,
    e.text,
    e.markdown,
    first_pr.number AS pr,
    'https://github.com/' || first_pr.repository || '/pull/' || first_pr.number AS pr_url,
    ARRAY(SELECT number FROM changelog.entry_prs WHERE entry_id = e.id ORDER BY position) AS prs,
    ARRAY(
        SELECT a.login FROM changelog.entry_authors JOIN changelog.authors a ON a.id = author_id
        WHERE entry_id = e.id ORDER BY position
    ) AS authors,
    ARRAY(SELECT sig FROM changelog.entry_sigs WHERE entry_id = e.id ORDER BY sig) AS sigs,
    (SELECT source FROM changelog.entry_sigs WHERE entry_id = e.id LIMIT 1) AS sig_source,
    e.action_required OR EXISTS (
        SELECT FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id AND l.action_required
    ) AS action_required,
    e.introduced_in,
    coalesce(c.regression_evidence IN ('label', 'text'), false) AS is_regression,
    CASE WHEN c.regression_evidence <> 'heading' OR e.kind = 'bug' THEN c.regression_evidence END AS regression_evidence,
    s.name AS source,
    coalesce(v.line, 0) + e.line_offset AS line,
    e.deprecates,
    ARRAY(
        SELECT DISTINCT unnest(l.kinds) FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id ORDER BY 1
    ) AS label_kinds,
    ARRAY(
        SELECT DISTINCT unnest(l.areas) FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id ORDER BY 1
    ) AS areas,
    ARRAY(
        SELECT DISTINCT unnest(l.kep_urls) FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
        WHERE entry_id = e.id ORDER BY 1
    ) AS kep_urls
FROM changelog.entries e
JOIN changelog.projects p ON p.id = e.project_id
LEFT JOIN changelog.changes c ON c.id = e.change_id
LEFT JOIN changelog.versions v ON v.id = e.version_id
LEFT JOIN changelog.sources s ON s.id = coalesce(v.source_id, e.source_id)
LEFT JOIN changelog.entry_prs first_pr ON first_pr.entry_id = e.id AND first_pr.position = 1;
COMMENT ON VIEW changelog.entry_details IS 'One row for each note in each release. A change has several, so count change_id, not rows.';

CREATE VIEW changelog.change_details AS
SELECT
    c.id AS change_id,
    p.name AS project,
    c.text,
    c.kind::text,
    c.sigs,
    ARRAY(
        SELECT DISTINCT a.login
        FROM changelog.entries e
        JOIN changelog.entry_authors ON entry_id = e.id
        JOIN changelog.authors a ON a.id = author_id
        WHERE e.change_id = c.id ORDER BY 1
    ) AS authors,
    c.prs,
    c.versions,
    coalesce(c.regression_evidence IN ('label', 'text'), false) AS is_regression,
    c.regression_evidence,
    c.introduced_in,
    c.action_required,
    c.deprecates,
    c.first_order,
    c.last_order,
    ARRAY(SELECT DISTINCT unnest(label_kinds) FROM changelog.entry_details WHERE change_id = c.id ORDER BY 1) AS label_kinds,
    ARRAY(SELECT DISTINCT unnest(areas) FROM changelog.entry_details WHERE change_id = c.id ORDER BY 1) AS areas,
    ARRAY(SELECT DISTINCT unnest(kep_urls) FROM changelog.entry_details WHERE change_id = c.id ORDER BY 1) AS kep_urls
FROM changelog.changes c
JOIN changelog.projects p ON p.id = c.project_id;
COMMENT ON VIEW changelog.change_details IS 'One row for each piece of work, however many releases list it.';

CREATE VIEW changelog.listings AS
SELECT e.change_id, p.name AS project, v.version, v.minor, v.version_order, v.minor_order, v.is_patch, v.is_prerelease, v.released_on
FROM changelog.entries e
JOIN changelog.versions v ON v.id = e.version_id
JOIN changelog.projects p ON p.id = v.project_id;
COMMENT ON VIEW changelog.listings IS 'One row for each entry that has a release: which releases list which changes.';

CREATE FUNCTION changelog.listed_between(project text, from_release text, to_release text) RETURNS SETOF changelog.listings
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT * FROM changelog.listings l
    WHERE l.project = listed_between.project
        AND (from_release IS NULL OR l.version_order >= changelog.version_order(from_release))
        AND (to_release IS NULL OR l.version_order <= changelog.version_order(to_release));
END;
COMMENT ON FUNCTION changelog.listed_between IS 'The listings from one release to another, both included, and all patch releases that sort between them. NULL leaves an end open.';

CREATE VIEW changelog.change_authors AS
SELECT c.change_id, a.login
FROM (SELECT id AS change_id, unnest(original_author_ids) AS author_id FROM changelog.changes) AS c
JOIN changelog.authors a ON a.id = c.author_id;
COMMENT ON VIEW changelog.change_authors IS 'One row for each change and each author of its original PR, the one with the lowest number.';

CREATE VIEW changelog.cve_fixes AS
SELECT p.name AS project, fix.cve, fix.version, changelog.minor(fix.version) AS minor, fix.version_order, fix.evidence, fix.change_id
FROM (
    SELECT v.project_id, b.cve, v.version, v.version_order, 'block' AS evidence, NULL::bigint AS change_id
    FROM changelog.advisory_blocks b
    JOIN changelog.versions v ON v.id = b.version_id
    UNION ALL
    SELECT a.project_id, a.id, listed, changelog.version_order(listed), 'fixed-list', NULL
    FROM changelog.advisories a, unnest(a.fixed_in) AS listed
    WHERE NOT EXISTS (
        SELECT FROM changelog.advisory_blocks b JOIN changelog.versions v ON v.id = b.version_id
        WHERE (v.project_id, b.cve, v.version) = (a.project_id, a.id, listed)
    )
    UNION ALL
    SELECT DISTINCT e.project_id, m.name, v.version, v.version_order, 'note', e.change_id
    FROM changelog.mentions m
    JOIN changelog.entries e ON e.id = m.entry_id
    LEFT JOIN changelog.versions v ON v.id = e.version_id
    WHERE m.type = 'cve' AND e.kind <> 'known-issue'
) AS fix
JOIN changelog.projects p ON p.id = fix.project_id;
COMMENT ON VIEW changelog.cve_fixes IS 'One row for each sign that a release fixes a CVE. A Fixed Versions list may name a release that is not loaded.';

CREATE VIEW changelog.dependency_details AS
SELECT p.name AS project, v.version, v.minor, v.version_order, v.released_on, d.module, d.change, d.old_version, d.new_version, d.position
FROM changelog.dependency_changes d
JOIN changelog.versions v ON v.id = d.version_id
JOIN changelog.projects p ON p.id = v.project_id;
COMMENT ON VIEW changelog.dependency_details IS 'One row for each change to a Go module in each release.';

-- Views for BI tools: flat, with a date, a column to sort by, and a grain in the name.

CREATE VIEW changelog.bi_changes AS
SELECT
    c.id AS change_id,
    p.name AS project,
    c.kind::text,
    coalesce(c.regression_evidence IN ('label', 'text'), false) AS is_regression,
    c.regression_evidence,
    c.introduced_in,
    changelog.minor(c.introduced_in) AS introduced_minor,
    c.action_required,
    c.deprecates,
    first.version AS first_version,
    first.minor AS first_minor,
    c.first_order,
    (SELECT min(released_on) FROM changelog.listings WHERE change_id = c.id) AS first_released_on,
    array_to_string(c.versions, ', ') AS version_list,
    array_to_string(c.sigs, ', ') AS sig_list,
    pr.number AS pr,
    'https://github.com/' || pr.repository || '/pull/' || pr.number AS pr_url,
    c.text
FROM changelog.changes c
JOIN changelog.projects p ON p.id = c.project_id
LEFT JOIN changelog.versions first ON (first.project_id, first.version_order) = (c.project_id, c.first_order)
LEFT JOIN changelog.entry_prs pr ON pr.entry_id = c.entry_id AND pr.position = 1;
COMMENT ON VIEW changelog.bi_changes IS 'One row for each change. Any count of its rows is a count of changes.';

CREATE VIEW changelog.bi_change_sigs AS
SELECT
    b.change_id, b.project, coalesce(s.sig, '(none)') AS sig, coalesce(s.n = 1, true) AS is_first_sig,
    b.kind, b.is_regression, b.regression_evidence, b.introduced_minor, b.action_required, b.deprecates,
    b.first_version, b.first_minor, b.first_order, b.first_released_on
FROM changelog.bi_changes b
JOIN changelog.changes c ON c.id = b.change_id
LEFT JOIN unnest(c.sigs) WITH ORDINALITY AS s (sig, n) ON true;
COMMENT ON VIEW changelog.bi_change_sigs IS 'One row for each change and SIG. Rows count changes within one SIG; across SIGs, count distinct change_id or keep is_first_sig.';

CREATE VIEW changelog.bi_change_releases AS
SELECT
    b.change_id, b.project, v.version, v.minor, v.version_order, v.minor_order, v.released_on,
    v.is_prerelease, v.is_patch AS is_backport, v.version_order = b.first_order AS is_first_release,
    b.kind, b.is_regression, b.regression_evidence, b.introduced_in, b.action_required, b.deprecates, b.sig_list, b.pr, b.pr_url, b.text
FROM (SELECT DISTINCT change_id, version_id FROM changelog.entries) AS listed
JOIN changelog.bi_changes b USING (change_id)
JOIN changelog.versions v ON v.id = listed.version_id;
COMMENT ON VIEW changelog.bi_change_releases IS 'One row for each change and release that lists it. Rows count changes within one release; across releases, count distinct change_id or keep is_first_release.';

CREATE VIEW changelog.bi_change_release_sigs AS
SELECT
    r.change_id, r.project, coalesce(sig, '(none)') AS sig, r.version, r.minor, r.version_order, r.minor_order, r.released_on,
    r.is_prerelease, r.is_backport, r.kind, r.is_regression, r.regression_evidence, r.introduced_in, r.action_required, r.deprecates,
    r.sig_list, r.pr, r.pr_url, r.text
FROM changelog.bi_change_releases r
JOIN changelog.changes c ON c.id = r.change_id
LEFT JOIN unnest(c.sigs) AS sig ON true;
COMMENT ON VIEW changelog.bi_change_release_sigs IS 'One row for each change, release and SIG, for charts that filter by both. Always count distinct change_id.';

CREATE VIEW changelog.bi_releases AS
SELECT
    p.name AS project, v.version, v.minor, v.version_order, v.minor_order, v.released_on, v.is_patch, v.is_prerelease,
    listed.changes, listed.regressions, listed.actions_required,
    (SELECT count(DISTINCT cve) FROM changelog.cve_fixes f WHERE (f.project, f.version) = (p.name, v.version)) AS cves,
    (SELECT count(*) FROM changelog.dependency_changes WHERE version_id = v.id) AS dependency_changes
FROM changelog.versions v
JOIN changelog.projects p ON p.id = v.project_id
CROSS JOIN LATERAL (
    SELECT
        count(*) AS changes,
        count(*) FILTER (WHERE c.regression_evidence IN ('label', 'text')) AS regressions,
        count(*) FILTER (WHERE c.action_required) AS actions_required
    FROM changelog.changes c
    WHERE c.id IN (SELECT change_id FROM changelog.entries WHERE version_id = v.id)
) AS listed;
COMMENT ON VIEW changelog.bi_releases IS 'One row for each release. Its counts do not add up across releases, which share changes.';

CREATE VIEW changelog.bi_cve_releases AS
SELECT DISTINCT ON (f.project, f.cve, f.version_order)
    f.project, f.cve, f.version, f.minor, f.version_order, changelog.version_order(f.minor) AS minor_order, v.released_on,
    f.evidence, a.rating, a.score, coalesce(a.title, c.text) AS title
FROM changelog.cve_fixes f
JOIN changelog.projects p ON p.name = f.project
LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (p.id, f.version_order)
LEFT JOIN changelog.advisories a ON (a.project_id, a.id) = (p.id, f.cve)
LEFT JOIN changelog.changes c ON c.id = f.change_id
ORDER BY f.project, f.cve, f.version_order, f.evidence COLLATE "C", c.text COLLATE "C";
COMMENT ON VIEW changelog.bi_cve_releases IS 'One row for each CVE and release that fixes it. Across releases, count distinct cve.';

CREATE VIEW changelog.bi_loads AS
SELECT
    l.id AS load_id, l.command, l.project, l.status, l.started_at, l.finished_at,
    round(extract(epoch FROM l.finished_at - l.started_at), 3) AS seconds,
    l.entries_added, l.entries_updated, l.entries_removed,
    (SELECT count(*) FROM changelog.load_warnings WHERE load_id = l.id) AS warnings,
    l.message
FROM changelog.loads l;
COMMENT ON VIEW changelog.bi_loads IS 'One row for each run of load or forget that ended.';

-- A name means the same in every view, so each is explained once.
DO $$
DECLARE
    c record;
BEGIN
    FOR c IN
        SELECT relname, attname, meaning
        FROM pg_class
        JOIN pg_attribute ON attrelid = pg_class.oid
        JOIN (VALUES
            ('action_required', 'A heading, the text or a label says that action is required.'),
            ('actions_required', 'The changes that it lists which require action.'),
            ('areas', 'The area/ labels of its PRs.'),
            ('authors', 'GitHub logins.'),
            ('change', 'added, changed or removed.'),
            ('change_id', 'The change. Stable unless changes merge or split.'),
            ('changes', 'The changes that it lists.'),
            ('command', 'load or forget.'),
            ('cve', 'CVE-2024-5321.'),
            ('cves', 'The CVEs that it fixes or names.'),
            ('dependency_changes', 'The Go modules that it adds, changes or removes.'),
            ('deprecates', 'Something is deprecated, removed, no longer served or now off by default.'),
            ('entries_added', 'Entries that the run added.'),
            ('entries_removed', 'Entries that the run removed.'),
            ('entries_updated', 'Entries that the run updated.'),
            ('entry_id', 'Stays the same across reloads, and across rewording where the note has a PR.'),
            ('evidence', 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. note: a note names the CVE.'),
            ('finished_at', 'When the run ended.'),
            ('first_minor', 'The minor of first_version.'),
            ('first_order', 'The version_order of the lowest release that lists the change.'),
            ('first_released_on', 'The earliest known date of a release that lists the change.'),
            ('first_version', 'The lowest release that lists the change.'),
            ('introduced_in', 'The version that the wording blames, 1.28 or 1.26.7; for a change, the earliest. Mostly NULL.'),
            ('introduced_minor', 'The minor of the earliest version that the wording blames. Mostly NULL.'),
            ('is_backport', 'The release is a patch release.'),
            ('is_first_release', 'True on one row for each change.'),
            ('is_first_sig', 'True on one row for each change.'),
            ('is_patch', 'A patch release, or a pre-release of one.'),
            ('is_prerelease', 'An alpha, a beta or a release candidate.'),
            ('is_regression', 'A label or a note confirms that it fixes a regression.'),
            ('kep_urls', 'The enhancement proposals that the label files link its PRs to.'),
            ('kind', 'api-change, feature, deprecation, bug, cleanup, documentation, design, failing-test, dependency, known-issue, theme or other.'),
            ('label_kinds', 'The kind/ labels of its PRs.'),
            ('last_order', 'The version_order of the highest release that lists the change.'),
            ('line', 'The line of the file where the note starts.'),
            ('load_id', 'The run.'),
            ('login', 'A GitHub login.'),
            ('markdown', 'The note as written, with its attribution.'),
            ('message', 'Why the run was refused or failed.'),
            ('minor', '1.28. Sort by minor_order or version_order.'),
            ('minor_order', 'Sorts as the minors do.'),
            ('module', 'golang.org/x/net.'),
            ('new_version', 'A version or a commit. semver_key compares versions.'),
            ('old_version', 'A version or a commit. semver_key compares versions.'),
            ('position', 'The order within the release, from 1.'),
            ('pr', 'The first PR of the attribution, or NULL.'),
            ('pr_url', 'The address of that PR.'),
            ('project', 'kubernetes/kubernetes.'),
            ('prs', 'PR numbers; empty, never NULL.'),
            ('rating', 'Low, Medium, High or Critical; NULL for a CVE with no block.'),
            ('regression_evidence', 'label or text, which confirm a regression; heading, for a bug that may be one; or NULL.'),
            ('regressions', 'The confirmed regressions that it fixes.'),
            ('released_on', 'The date of the release, or NULL.'),
            ('score', 'The CVSS score; NULL for a CVE with no block.'),
            ('seconds', 'How long the run took.'),
            ('section', 'The headings above the note.'),
            ('sig', 'One SIG of the change, or (none).'),
            ('sig_list', 'The SIGs of the change, to read and not to group by.'),
            ('sig_source', 'suffix, heading, label or inherited; NULL without SIGs.'),
            ('sigs', 'SIG slugs, sorted; empty, never NULL.'),
            ('source', 'The name of the file.'),
            ('started_at', 'When the run started.'),
            ('status', 'ok, refused or failed.'),
            ('text', 'Plain text without the attribution; for a change, the .0 wording where there is one.'),
            ('title', 'The title of its block, or else the text of the note.'),
            ('version', 'v1.28.3; NULL where the input does not say. Sort by version_order.'),
            ('version_list', 'The releases that list the change, to read and not to group by.'),
            ('version_order', 'Sorts as the versions do.'),
            ('versions', 'The releases that list the change, in order.'),
            ('warnings', 'How many warnings the run gave.')
        ) AS glossary (name, meaning) ON name = attname
        WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'v'
    LOOP
        EXECUTE format('COMMENT ON COLUMN changelog.%I.%I IS %L', c.relname, c.attname, c.meaning);
    END LOOP;
END
$$;
