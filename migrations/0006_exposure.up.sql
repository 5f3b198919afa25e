-- Advisories from OSV records, support dates, and why an entry is in its change.

INSERT INTO changelog.source_kinds VALUES
    ('advisories', 'OSV records of vulnerabilities.'),
    ('support', 'The dates until which each minor is supported.');

ALTER TABLE changelog.entries
    ADD cited_cves text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD bumped_modules text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD linked_by text CONSTRAINT link_is_known CHECK (linked_by IN ('original', 'pr', 'wording', 'similar-wording'));
COMMENT ON COLUMN changelog.entries.cited_cves IS 'The CVEs that its text only refers to, and does not fix.';
COMMENT ON COLUMN changelog.entries.bumped_modules IS 'Each module that its text takes to a version, as example.org/net@v0.5.0.';
COMMENT ON COLUMN changelog.entries.linked_by IS 'Why it is in its change. It is the original; or it is linked to that by its pr, by equal wording, or by similar-wording. NULL until the first load after an upgrade.';
UPDATE changelog.projects SET rules_version = 0; -- so that the next load fills them in
CALL changelog.add_view_column('entry_details', 'linked_by', 'e.linked_by',
    'Why the note is in its change. It is the original; or it is linked to that by its pr, by equal wording, or by similar-wording.');

-- Advisories

CREATE TABLE changelog.source_advisories (
    source_id int NOT NULL REFERENCES changelog.sources,
    record_id text COLLATE "C" NOT NULL,
    modified timestamptz NOT NULL,
    is_withdrawn boolean NOT NULL,
    cves text[] COLLATE "C" NOT NULL,
    aliases text[] COLLATE "C" NOT NULL,
    summary text NOT NULL,
    details text NOT NULL,
    url text,
    rating text,
    vector text,
    ranges jsonb NOT NULL,
    PRIMARY KEY (source_id, record_id)
);
COMMENT ON TABLE changelog.source_advisories IS 'Each OSV record about its project that each file has. Of several copies, the one modified last gives advisories and advisory_ranges, unless it is withdrawn.';
COMMENT ON COLUMN changelog.source_advisories.source_id IS 'The file.';
COMMENT ON COLUMN changelog.source_advisories.record_id IS 'GO-2024-3286.';
COMMENT ON COLUMN changelog.source_advisories.modified IS 'When its publisher last changed it; the year 1 where it does not say.';
COMMENT ON COLUMN changelog.source_advisories.is_withdrawn IS 'Its publisher has taken it back.';
COMMENT ON COLUMN changelog.source_advisories.cves IS 'The CVEs that it is about. There may be none.';
COMMENT ON COLUMN changelog.source_advisories.aliases IS 'Its ids that are no CVE, its own too.';
COMMENT ON COLUMN changelog.source_advisories.summary IS 'Its title.';
COMMENT ON COLUMN changelog.source_advisories.details IS 'Its prose, as written.';
COMMENT ON COLUMN changelog.source_advisories.url IS 'Its page.';
COMMENT ON COLUMN changelog.source_advisories.rating IS 'Low, Medium, High or Critical. The Go database gives none.';
COMMENT ON COLUMN changelog.source_advisories.vector IS 'The CVSS vector. The Go database gives none.';
COMMENT ON COLUMN changelog.source_advisories.ranges IS 'Its ranges for the project''s modules. advisory_ranges has them as rows.';

ALTER TABLE changelog.advisories
    ADD records text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD aliases text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD url text;
COMMENT ON TABLE changelog.advisories IS 'One row for each CVE that has a block or an OSV record, in the words of the highest release that carries a block, else of the record. cve_fixes also has those that only a note names.';
COMMENT ON COLUMN changelog.advisories.id IS 'CVE-2024-5321; for a record with no CVE, its own id.';
COMMENT ON COLUMN changelog.advisories.title IS 'From its block''s heading, else its record''s summary.';
COMMENT ON COLUMN changelog.advisories.fixed_in IS 'The releases that carry a block for it, or that a Fixed Versions list or a record names as fixed, in order.';
COMMENT ON COLUMN changelog.advisories.affected IS 'The Affected Versions list, as written; empty without a block. advisory_ranges has every source''s.';
COMMENT ON COLUMN changelog.advisories.records IS 'The ids of the OSV records about it.';
COMMENT ON COLUMN changelog.advisories.aliases IS 'Its other ids, as those records give them.';
COMMENT ON COLUMN changelog.advisories.url IS 'The page of its first record.';

CREATE TABLE changelog.advisory_ranges (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    cve text COLLATE "C" NOT NULL,
    position int NOT NULL,
    evidence text COLLATE "C" NOT NULL CONSTRAINT evidence_is_known CHECK (evidence IN ('block', 'record')),
    record_id text COLLATE "C" CONSTRAINT only_a_record_has_an_id CHECK ((record_id IS NOT NULL) = (evidence = 'record')),
    module text COLLATE "C",
    affected text COLLATE "C" NOT NULL,
    introduced text COLLATE "C",
    fixed text COLLATE "C",
    last_affected text COLLATE "C",
    below text COLLATE "C",
    fixed_order bigint,
    -- What a .0 has, its pre-releases may have too, and "-0" sorts before them all.
    from_key bytea NOT NULL GENERATED ALWAYS AS (
        coalesce(changelog.semver_key(introduced || CASE WHEN introduced ~ '^v[0-9]+[.][0-9]+[.]0$' THEN '-0' ELSE '' END), '')
    ) STORED,
    until_key bytea NOT NULL GENERATED ALWAYS AS (
        coalesce(
            changelog.semver_key(fixed), changelog.semver_key(last_affected) || decode('00', 'hex'),
            changelog.semver_key(below || '-0'), decode('ff', 'hex')
        )
    ) STORED,
    PRIMARY KEY (project_id, cve, position)
);
COMMENT ON TABLE changelog.advisory_ranges IS 'One row for each run of versions that a source says an advisory affects. A block''s range does not leave out the patches that fix it, so ask open_cves about a release.';
COMMENT ON COLUMN changelog.advisory_ranges.project_id IS 'The project.';
COMMENT ON COLUMN changelog.advisory_ranges.cve IS 'The id in advisories.';
COMMENT ON COLUMN changelog.advisory_ranges.position IS 'The order within the advisory, from 1.';
COMMENT ON COLUMN changelog.advisory_ranges.evidence IS 'block, for a line of an Affected Versions list; or record, for a range of an OSV record.';
COMMENT ON COLUMN changelog.advisory_ranges.record_id IS 'The record.';
COMMENT ON COLUMN changelog.advisory_ranges.module IS 'The Go module that the record names.';
COMMENT ON COLUMN changelog.advisory_ranges.affected IS 'The range, to read: a block''s line as written, or ">= v1.29.0, < v1.29.7". A line that is not understood is open at both ends.';
COMMENT ON COLUMN changelog.advisory_ranges.introduced IS 'The first version that is affected; NULL for all before the end.';
COMMENT ON COLUMN changelog.advisory_ranges.fixed IS 'The version that ends the range by fixing it. It may be a pre-release or a commit, and need not be loaded.';
COMMENT ON COLUMN changelog.advisory_ranges.last_affected IS 'The last version that is affected, where the range is given so.';
COMMENT ON COLUMN changelog.advisory_ranges.below IS 'The version that ends the range without being named as a fix: the next minor, or the module''s next major.';
COMMENT ON COLUMN changelog.advisory_ranges.fixed_order IS 'The version_order of fixed; NULL if that is no release.';
COMMENT ON COLUMN changelog.advisory_ranges.from_key IS 'A version is in the range if its semver_key is at least this, and less than until_key.';
COMMENT ON COLUMN changelog.advisory_ranges.until_key IS 'See from_key.';

CREATE INDEX entries_naming_cves ON changelog.entries (project_id) WHERE text ILIKE '%cve-%';

CREATE OR REPLACE VIEW changelog.cve_fixes AS
SELECT p.name AS project, fix.cve, fix.version, changelog.minor(fix.version) AS minor, fix.version_order, fix.evidence, fix.change_id
FROM changelog.projects p
CROSS JOIN LATERAL (
    SELECT b.cve, v.version, v.version_order, 'block' AS evidence, NULL::bigint AS change_id
    FROM changelog.advisory_blocks b
    JOIN changelog.versions v ON v.id = b.version_id
    WHERE v.project_id = p.id
    UNION ALL
    SELECT cve, version, changelog.version_order(version), 'fixed-list', NULL
    FROM (
        SELECT b.cve, named.version
        FROM changelog.advisory_blocks b
        JOIN changelog.versions v ON v.id = b.version_id
        CROSS JOIN unnest(b.fixed_versions || v.version) AS named (version)
        WHERE v.project_id = p.id
        GROUP BY b.cve, named.version
        HAVING NOT bool_or(named.version = v.version)
    ) AS without_a_block
    UNION ALL
    SELECT DISTINCT m.name, v.version, v.version_order, 'note', e.change_id
    FROM changelog.mentions m
    JOIN changelog.entries e ON e.id = m.entry_id
    LEFT JOIN changelog.versions v ON v.id = e.version_id
    WHERE e.project_id = p.id AND m.type = 'cve' AND e.kind <> 'known-issue' AND m.name <> ALL (e.cited_cves)
        AND e.text ILIKE '%cve-%' -- for the sake of entries_naming_cves
    UNION ALL
    SELECT DISTINCT r.cve, r.fixed, r.fixed_order, 'record', NULL::bigint
    FROM changelog.advisory_ranges r
    WHERE r.project_id = p.id AND r.fixed_order IS NOT NULL
) AS fix;
COMMENT ON VIEW changelog.cve_fixes IS 'One row for each sign that a release fixes a CVE. A Fixed Versions list or a record may name a release that is not loaded.';

CREATE OR REPLACE VIEW changelog.bi_cve_releases AS
SELECT DISTINCT ON (f.project, f.cve, f.version_order)
    f.project, f.cve, f.version, f.minor, f.version_order, changelog.version_order(f.minor) AS minor_order, v.released_on,
    f.evidence, a.rating, a.score, coalesce(a.title, e.text) AS title
FROM changelog.cve_fixes f
JOIN changelog.projects p ON p.name = f.project
LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (p.id, f.version_order)
LEFT JOIN changelog.advisories a ON (a.project_id, a.id) = (p.id, f.cve)
-- A backport may bundle two fixes, so the words are the release's own.
LEFT JOIN changelog.entries e ON e.change_id = f.change_id AND e.version_id IS NOT DISTINCT FROM v.id
ORDER BY f.project, f.cve, f.version_order, f.evidence = 'note', f.evidence COLLATE "C", e.text COLLATE "C";

COMMENT ON COLUMN changelog.cve_fixes.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';
COMMENT ON COLUMN changelog.bi_cve_releases.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';
COMMENT ON COLUMN changelog.bi_cve_releases.title IS 'The title of its block or record, or else the text of the note.';
COMMENT ON COLUMN changelog.bi_releases.cves IS 'The CVEs that it fixes.';

CREATE TABLE changelog.stored_cve_fixes (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    cve text COLLATE "C" NOT NULL,
    version text COLLATE "C",
    minor text COLLATE "C",
    version_order bigint,
    evidence text NOT NULL,
    change_id bigint,
    version_key bytea,
    earliest_date date
);
CREATE INDEX stored_cve_fixes_of_project ON changelog.stored_cve_fixes (project_id);
COMMENT ON TABLE changelog.stored_cve_fixes IS 'The rows of the view cve_fixes, which each load stores so that open_cves need not work them out.';
COMMENT ON COLUMN changelog.stored_cve_fixes.project_id IS 'The project.';
COMMENT ON COLUMN changelog.stored_cve_fixes.cve IS 'As in cve_fixes.';
COMMENT ON COLUMN changelog.stored_cve_fixes.version IS 'As in cve_fixes.';
COMMENT ON COLUMN changelog.stored_cve_fixes.minor IS 'As in cve_fixes.';
COMMENT ON COLUMN changelog.stored_cve_fixes.version_order IS 'As in cve_fixes.';
COMMENT ON COLUMN changelog.stored_cve_fixes.evidence IS 'As in cve_fixes.';
COMMENT ON COLUMN changelog.stored_cve_fixes.change_id IS 'As in cve_fixes.';
COMMENT ON COLUMN changelog.stored_cve_fixes.version_key IS 'The semver_key of version.';
COMMENT ON COLUMN changelog.stored_cve_fixes.earliest_date IS 'As in versions; NULL for a release that is not loaded.';

INSERT INTO changelog.stored_cve_fixes
SELECT p.id, f.cve, f.version, f.minor, f.version_order, f.evidence, f.change_id, changelog.semver_key(f.version), v.earliest_date
FROM changelog.cve_fixes f
JOIN changelog.projects p ON p.name = f.project
LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (p.id, f.version_order);

CREATE INDEX entries_bumping_modules ON changelog.entries (project_id) WHERE bumped_modules <> '{}';

CREATE FUNCTION changelog.loaded_release(project text, release text)
RETURNS TABLE (project_id int, history text, version text, minor text, version_order bigint, latest_date date)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT p.id, p.history, v.version, v.minor, v.version_order, v.latest_date
    -- resolve_release is slow, and is not needed for a release's own name.
    FROM coalesce(
        (SELECT v.version FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id WHERE p.name = project AND v.version = release),
        changelog.resolve_release(project, release, 'from')
    ) AS resolved (version)
    LEFT JOIN changelog.projects p ON p.name = project
    LEFT JOIN changelog.versions v ON (v.project_id, v.version) = (p.id, resolved.version);
END;
COMMENT ON FUNCTION changelog.loaded_release IS 'One row with what contains needs to know of the release that a name stands for, as resolve_release reads it. One that is not loaded is an error.';

-- A CVE is open for either of two reasons:
--
--   in_range  a record, or a block's Affected Versions list, covers the release;
--   needed    a later release's changelog fixes it, this one lacks that fix, and no range rules it out.
--
-- candidates and next_fixes then find the release to go to. docs/security.md has the rules with examples.
CREATE FUNCTION changelog.open_cves(project text, release text)
RETURNS TABLE (cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
STABLE PARALLEL SAFE ROWS 20
BEGIN ATOMIC
    WITH mine AS MATERIALIZED (
        SELECT *, split_part(version, '.', 1) AS major, changelog.semver_key(version) AS key
        FROM changelog.loaded_release(project, release)
    ), fixes AS MATERIALIZED (
        -- Every fix of every CVE, and whether my release has it.
        SELECT
            f.*,
            f.minor = mine.minor AS in_my_minor,
            f.version_order > mine.version_order AS is_later,
            changelog.contains(mine.history, mine.version_order, mine.latest_date, f.version_order, f.earliest_date) AS have
        FROM mine, changelog.stored_cve_fixes f
        WHERE f.project_id = (SELECT project_id FROM mine)
    ), ranges AS MATERIALIZED (
        SELECT
            r.*,
            r.from_key <= mine.key AND mine.key < r.until_key AS covers,
            r.from_key > mine.key AS starts_later,
            changelog.minor(r.introduced) = mine.minor AS starts_in_my_minor,
            -- Prometheus 3.11 is v0.311 as a module, and such a record says nothing of 3.x.
            mine.major IN (split_part(r.introduced, '.', 1), split_part(coalesce(r.fixed, r.last_affected), '.', 1)) AS names_my_major
        FROM mine JOIN changelog.advisory_ranges r USING (project_id)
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
                had.change_id = f.change_id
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
    ), my_bumps AS MATERIALIZED (
        SELECT DISTINCT split_part(bump, '@', 1) AS module, split_part(bump, '@', 2) AS version
        FROM mine, changelog.entries e, unnest(e.bumped_modules) AS bump
        WHERE e.project_id = (SELECT project_id FROM mine) AND e.bumped_modules <> '{}' AND (
            SELECT changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date)
            FROM changelog.versions v WHERE v.id = e.version_id
        )
    ), already_bumped AS (
        -- The needed changes that bump modules, all of which my release has at that version or a higher one.
        SELECT e.change_id
        FROM changelog.entries e, unnest(e.bumped_modules) AS bump
        WHERE e.change_id = ANY (ARRAY(SELECT change_id FROM needed WHERE NOT in_my_minor))
        GROUP BY e.change_id
        HAVING bool_and(EXISTS (
            SELECT FROM my_bumps had
            WHERE had.module = split_part(bump, '@', 1) AND changelog.semver_key(had.version) >= changelog.semver_key(split_part(bump, '@', 2))
        ))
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
        FROM in_range r, mine, LATERAL (
            SELECT * FROM changelog.versions v
            WHERE v.project_id = mine.project_id AND v.version_order > mine.version_order AND NOT v.is_prerelease
                AND changelog.semver_key(v.version) >= r.until_key
            ORDER BY v.version_order
            LIMIT 1
        ) AS next
        WHERE r.evidence = 'record' AND (r.fixed_order IS NULL OR r.fixed LIKE '%-%') AND coalesce(r.fixed, r.last_affected) IS NOT NULL
    ), next_fixes AS (
        -- The nearest of them: in my minor if there is one, and a final release before a pre-release.
        SELECT DISTINCT ON (c.cve) c.cve, c.version, c.minor = mine.minor AS in_my_minor, c.change_id
        FROM mine, candidates c
        -- Where sources differ, go to the release that all of them call fixed.
        WHERE NOT EXISTS (SELECT FROM ranges r WHERE r.cve = c.cve AND r.evidence = 'record' AND r.from_key <= c.version_key AND c.version_key < r.until_key)
        ORDER BY c.cve, c.minor <> mine.minor, c.version LIKE '%-%', c.version_order, c.change_id IS NULL,
            (SELECT prs FROM changelog.changes WHERE id = c.change_id), (SELECT text FROM changelog.changes WHERE id = c.change_id) COLLATE "C"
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
            WHEN o.only_notes AND EXISTS (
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
        coalesce(a.url, CASE WHEN o.cve LIKE 'CVE-%' THEN 'https://www.cve.org/CVERecord?id=' || o.cve END),
        n.change_id
    FROM open o
    LEFT JOIN next_fixes n USING (cve)
    LEFT JOIN changelog.advisories a ON a.project_id = (SELECT project_id FROM mine) AND a.id = o.cve;
END;
COMMENT ON FUNCTION changelog.open_cves IS 'The CVEs that any source says a release has, each with the next release that fixes it. The status is "fixed in a later patch", "no fix in this minor", "no fix yet", "named again later" for one that it has a fix for and a later note takes up again, or "probably fixed" for one that a later minor fixes by bumping a module which it has bumped as far.';

CREATE FUNCTION changelog.open_regressions(project text, release text)
RETURNS TABLE (change_id bigint, entry_id bigint, status text, fixed_in text, introduced_in text, evidence text, prs int[])
STABLE PARALLEL SAFE ROWS 20
BEGIN ATOMIC
    WITH mine AS MATERIALIZED (
        -- Without its last four digits, an order makes no difference between a release and its pre-releases.
        SELECT *, version_order / 10000 AS patch_order
        FROM changelog.loaded_release(project, release)
    ), fixes AS (
        SELECT
            c.id AS change_id, c.first_order, c.introduced_in, c.regression_evidence, c.prs,
            v.version, v.minor, v.version_order, v.is_prerelease, e.id AS entry_id, e.line_offset, e.introduced_in AS blamed,
            bool_or(changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date))
                OVER (PARTITION BY c.id) AS have
        FROM mine
        CROSS JOIN changelog.changes c
        JOIN changelog.entries e ON e.change_id = c.id
        JOIN changelog.versions v ON v.id = e.version_id
        WHERE c.project_id = (SELECT project_id FROM mine) AND c.is_regression AND c.last_order > (SELECT version_order FROM mine)
    ), next_fixes AS (
        SELECT DISTINCT ON (f.change_id) f.*, f.minor = mine.minor AS in_my_minor
        FROM fixes f, mine
        WHERE NOT f.have AND f.version_order > mine.version_order
        ORDER BY f.change_id, f.minor <> mine.minor, f.is_prerelease, f.version_order, f.blamed, f.line_offset
    )
    SELECT
        f.change_id, f.entry_id, CASE WHEN f.in_my_minor THEN 'fixed in a later patch' ELSE 'no fix in this minor' END, f.version,
        CASE WHEN f.in_my_minor THEN coalesce(f.blamed, f.introduced_in) ELSE f.introduced_in END, f.regression_evidence, f.prs
    FROM next_fixes f, mine
    WHERE CASE
        WHEN f.in_my_minor THEN (changelog.minor(f.blamed) = mine.minor AND changelog.version_order(f.blamed) / 10000 > mine.patch_order) IS NOT TRUE
        -- If a lower minor needed the fix, the regression is older than this one.
        ELSE changelog.version_order(f.introduced_in) / 10000 <= mine.patch_order OR f.first_order < mine.version_order
    END;
END;
COMMENT ON FUNCTION changelog.open_regressions IS 'The confirmed regressions that a release has, each with the next release that fixes it and the note there. The status is "fixed in a later patch" or "no fix in this minor".';

CREATE FUNCTION changelog.cves_closed(project text, from_release text, to_release text)
RETURNS TABLE (cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
STABLE PARALLEL SAFE ROWS 20
BEGIN ATOMIC
    WITH open AS MATERIALIZED (
        -- Planning open_cves takes longer than running it, so one mention serves both releases.
        SELECT ends.is_from, o.*
        FROM (VALUES (true, from_release), (false, to_release)) AS ends (is_from, release), changelog.open_cves(project, ends.release) AS o
    ), start AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, from_release)
    ), way AS MATERIALIZED (
        SELECT v.version, v.version_order
        FROM changelog.loaded_release(project, to_release) AS target JOIN changelog.versions v USING (project_id)
        WHERE v.version_order > (SELECT version_order FROM start)
            AND changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date)
    ), arrivals AS (
        -- A minor that branched after the last fix has it from its start, and no source names it.
        SELECT f.cve, coalesce(min(f.version_order) FILTER (WHERE f.version_order IN (SELECT version_order FROM way)), max(f.version_order)) AS version_order
        FROM changelog.stored_cve_fixes f
        WHERE f.project_id = (SELECT project_id FROM start) AND f.version_order <= (SELECT max(version_order) FROM way)
        GROUP BY f.cve
    )
    SELECT
        o.cve, o.status,
        coalesce((
            SELECT version FROM way WHERE way.version_order >= arrivals.version_order ORDER BY version LIKE '%-%', version_order LIMIT 1
        ), o.fixed_in),
        o.evidence, o.affected, o.rating, o.score, o.title, o.url, o.change_id
    FROM open o
    LEFT JOIN arrivals USING (cve)
    WHERE o.is_from AND o.status <> 'probably fixed' AND o.cve NOT IN (SELECT cve FROM open WHERE NOT is_from);
END;
COMMENT ON FUNCTION changelog.cves_closed IS 'The open_cves of from_release that to_release does not have, but for those that are probably fixed already. fixed_in is the first release on the way with the fix.';

CREATE FUNCTION changelog.lost_fixes(project text, from_release text, to_release text)
RETURNS TABLE (back_in text, kind text, prs int[], text text, cve text, rating text, score numeric, change_id bigint)
STABLE PARALLEL SAFE ROWS 20
BEGIN ATOMIC
    WITH start AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, from_release)
    ), target AS MATERIALIZED (
        SELECT * FROM changelog.loaded_release(project, to_release)
    ), releases AS MATERIALIZED (
        SELECT
            v.id,
            changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date) AS in_start,
            changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date) AS in_target
        FROM start JOIN target USING (project_id) JOIN changelog.versions v USING (project_id)
    ), left_behind AS (
        -- The changes of the releases that only from_release contains. A backport may bundle two fixes, so the words are theirs.
        SELECT DISTINCT ON (e.change_id) e.change_id, e.text
        FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id
        WHERE e.version_id = ANY (ARRAY(SELECT id FROM releases WHERE in_start AND NOT in_target))
        ORDER BY e.change_id, v.version_order DESC, e.line_offset
    ), changes AS (
        SELECT l.change_id, listed.back_in AS version, c.kind::text, c.prs, l.text
        FROM target
        CROSS JOIN left_behind l
        CROSS JOIN LATERAL (SELECT kind, prs FROM changelog.changes WHERE id = l.change_id LIMIT 1) AS c -- by its key, and not by a scan of them all
        CROSS JOIN LATERAL (
            SELECT
                bool_or(changelog.contains(target.history, target.version_order, target.latest_date, v.version_order, v.earliest_date)) AS is_kept,
                -- A later patch brings it back. In a linear history, any higher release may be the first to.
                (array_agg(v.version ORDER BY v.is_prerelease, v.version_order) FILTER (
                    WHERE v.version_order > target.version_order AND (v.minor = target.minor OR target.history = 'linear')
                ))[1] AS back_in
            FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id
            WHERE e.change_id = l.change_id
        ) AS listed
        WHERE NOT listed.is_kept AND listed.back_in IS NOT NULL
    ), may_reopen AS MATERIALIZED (
        -- A CVE that only came in after from_release is new, and no lost fix. And to_release can
        -- have one only if a fix comes after it, or if a record's range ends at no release.
        SELECT f.cve
        FROM changelog.stored_cve_fixes f
        WHERE f.project_id = (SELECT project_id FROM start)
        GROUP BY f.cve
        HAVING min(f.version_order) <= (SELECT version_order FROM start) AND (
            max(f.version_order) > (SELECT version_order FROM target)
            OR f.cve IN (
                SELECT r.cve FROM changelog.advisory_ranges r
                WHERE r.project_id = (SELECT project_id FROM start) AND r.evidence = 'record' AND r.fixed_order IS NULL
            )
        )
    ), open AS MATERIALIZED (
        -- Planning open_cves takes longer than running it. So one mention serves both releases,
        -- and WITH ORDINALITY keeps it from being inlined, so that it is planned only if it is needed.
        SELECT ends.is_from, o.*
        FROM (VALUES (true, from_release), (false, to_release)) AS ends (is_from, release),
            changelog.open_cves(project, ends.release) WITH ORDINALITY AS o
        WHERE EXISTS (TABLE may_reopen) AND o.status <> 'named again later'
    ), reopened AS (
        SELECT o.*
        FROM open o
        WHERE NOT o.is_from AND o.cve IN (TABLE may_reopen) AND o.cve NOT IN (SELECT cve FROM open WHERE is_from)
    )
    SELECT
        coalesce(r.fixed_in, c.version), coalesce(c.kind, 'cve'), coalesce(c.prs, '{}'), coalesce(c.text, r.title),
        r.cve, r.rating, r.score, change_id
    FROM changes c FULL JOIN reopened r USING (change_id);
END;
COMMENT ON FUNCTION changelog.lost_fixes IS 'What from_release has and to_release lacks: changes that a later patch of its minor brings back (in a linear history, any higher release), and CVEs that are open again. A CVE with no note of its own has the kind cve.';

-- Support

CREATE TABLE changelog.source_support (
    source_id int NOT NULL REFERENCES changelog.sources,
    cycle text COLLATE "C" NOT NULL,
    released_on date,
    end_of_active_support date,
    active_support_ended boolean NOT NULL,
    end_of_life date,
    life_ended boolean NOT NULL,
    newest_release text COLLATE "C",
    url text,
    PRIMARY KEY (source_id, cycle)
);
COMMENT ON TABLE changelog.source_support IS 'What each support file says of each release cycle. support_dates has the winner.';
COMMENT ON COLUMN changelog.source_support.source_id IS 'The file.';
COMMENT ON COLUMN changelog.source_support.cycle IS 'A minor, 1.28; or a major, where a project supports those.';
COMMENT ON COLUMN changelog.source_support.released_on IS 'The date of its first release.';
COMMENT ON COLUMN changelog.source_support.end_of_active_support IS 'The day after which it gets only critical fixes.';
COMMENT ON COLUMN changelog.source_support.active_support_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.source_support.end_of_life IS 'The day after which it gets no fixes; NULL if that is not set, or not known.';
COMMENT ON COLUMN changelog.source_support.life_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.source_support.newest_release IS 'Its newest release that the file knows.';
COMMENT ON COLUMN changelog.source_support.url IS 'The page of endoflife.date that the file makes.';

CREATE VIEW changelog.support_dates AS
SELECT DISTINCT ON (p.name, d.cycle)
    p.name AS project, d.cycle, d.released_on, d.end_of_active_support, d.active_support_ended, d.end_of_life, d.life_ended, d.newest_release, d.url
FROM changelog.source_support d
JOIN changelog.sources s ON s.id = d.source_id
JOIN changelog.projects p ON p.id = s.project_id
ORDER BY p.name, d.cycle, s.precedence DESC;
COMMENT ON VIEW changelog.support_dates IS 'One row for each release cycle that a support file lists. Of several files, the one with the highest sources.precedence wins.';
COMMENT ON COLUMN changelog.support_dates.cycle IS 'A minor, 1.28; or a major, where a project supports those.';
COMMENT ON COLUMN changelog.support_dates.released_on IS 'The date of its first release.';
COMMENT ON COLUMN changelog.support_dates.end_of_active_support IS 'The day after which it gets only critical fixes.';
COMMENT ON COLUMN changelog.support_dates.active_support_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.support_dates.end_of_life IS 'The day after which it gets no fixes; NULL if that is not set, or not known.';
COMMENT ON COLUMN changelog.support_dates.life_ended IS 'The file says that this day has passed, and gives no date.';
COMMENT ON COLUMN changelog.support_dates.newest_release IS 'Its newest release that the file knows.';
COMMENT ON COLUMN changelog.support_dates.url IS 'The page of endoflife.date that the file makes.';
CALL changelog.comment_view_columns('support_dates');

CREATE FUNCTION changelog.support_on(project text, day date)
RETURNS TABLE (
    minor text, status text, end_of_life date, newest_release text, released_on date,
    end_of_active_support date, newest_loaded text, minor_order bigint, url text
)
STABLE PARALLEL SAFE ROWS 40
BEGIN ATOMIC
    WITH ours AS (
        SELECT id FROM changelog.projects WHERE name = project
    ), listed AS MATERIALIZED (
        SELECT d.*, changelog.version_order(d.cycle || CASE WHEN d.cycle LIKE '%.%' THEN '' ELSE '.0' END) AS minor_order
        FROM changelog.support_dates d
        WHERE d.project = support_on.project
    ), loaded AS MATERIALIZED (
        SELECT
            v.minor, min(v.minor_order) AS minor_order, min(v.released_on) FILTER (WHERE NOT v.is_patch AND NOT v.is_prerelease) AS released_on,
            (array_agg(v.version ORDER BY v.is_prerelease, v.is_yanked, v.version_order DESC))[1] AS newest
        FROM changelog.versions v
        WHERE v.project_id = (TABLE ours)
        GROUP BY v.minor
    ), heard_of AS MATERIALIZED (
        -- The newest final release of each minor that any source names.
        SELECT DISTINCT ON (1) changelog.minor(version) AS minor, version
        FROM (
            SELECT newest_release FROM listed
            UNION SELECT version FROM changelog.release_dates WHERE project_id = (TABLE ours)
            UNION SELECT unnest(fixed_in) FROM changelog.advisories WHERE project_id = (TABLE ours)
            UNION SELECT newest FROM loaded
            -- Of the loaded releases only the newest can win, and it is slow to work out the order of them all.
            EXCEPT SELECT version FROM changelog.versions WHERE project_id = (TABLE ours) AND (is_yanked OR version NOT IN (SELECT newest FROM loaded))
        ) AS named (version)
        WHERE version NOT LIKE '%-%'
        ORDER BY 1, changelog.version_order(version) DESC NULLS LAST
    ), minors AS (
        SELECT l.minor, l.minor_order, l.released_on, l.newest, (
            SELECT cycle FROM listed WHERE cycle IN (l.minor, split_part(l.minor, '.', 1)) ORDER BY cycle DESC LIMIT 1
        ) AS cycle
        FROM loaded l
        UNION ALL
        SELECT cycle, minor_order, NULL, NULL, cycle FROM listed
        WHERE NOT EXISTS (SELECT FROM loaded l WHERE cycle IN (l.minor, split_part(l.minor, '.', 1)))
    ), oldest AS (
        SELECT * FROM listed ORDER BY minor_order LIMIT 1
    )
    SELECT
        m.minor,
        CASE
            WHEN d.life_ended OR d.end_of_life < day THEN 'end-of-life'
            WHEN d.released_on > day THEN 'unreleased'
            WHEN d.active_support_ended OR d.end_of_active_support < day THEN 'maintenance'
            WHEN d.cycle IS NOT NULL THEN 'supported'
            -- The oldest minors are not listed, and did not outlive the first that is.
            WHEN m.minor_order < oldest.minor_order AND (oldest.life_ended OR oldest.end_of_life < day) THEN 'end-of-life'
            ELSE 'unknown'
        END,
        d.end_of_life, coalesce((SELECT h.version FROM heard_of h WHERE h.minor = m.minor), m.newest, d.newest_release),
        coalesce(m.released_on, d.released_on), d.end_of_active_support, m.newest, m.minor_order, coalesce(d.url, oldest.url)
    FROM minors m
    LEFT JOIN listed d USING (cycle)
    LEFT JOIN oldest ON true;
END;
COMMENT ON FUNCTION changelog.support_on IS 'Each minor that is loaded or has support dates, with its status on a day: unreleased, supported, maintenance, end-of-life, or unknown. newest_release is the newest that any source names, whatever the day.';

-- Views for BI tools

CREATE FUNCTION changelog.cves_by_minor(project text, only_minor text DEFAULT NULL)
RETURNS TABLE (cve text, minor text, minor_order bigint, status text, fixed_in text, rating text, score numeric, title text)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH minors AS MATERIALIZED (
        SELECT
            v.minor, min(v.minor_order) AS minor_order,
            (array_agg(v.version ORDER BY v.is_prerelease, v.version_order))[1] AS first,
            (array_agg(v.version ORDER BY v.version_order DESC))[1] AS newest
        FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id
        WHERE p.name = project AND (only_minor IS NULL OR v.minor = only_minor)
        GROUP BY v.minor
    ), fixes AS MATERIALIZED (
        SELECT DISTINCT ON (f.cve, f.minor) *
        FROM changelog.bi_cve_releases f
        WHERE f.project = cves_by_minor.project
        ORDER BY f.cve, f.minor, f.evidence = 'note', f.version LIKE '%-%', f.version_order
    ), cves AS (
        SELECT cve, min(rating) AS rating, min(score) AS score, min(title COLLATE "C") AS title, min(version_order) AS first_fix
        FROM (
            SELECT cve, rating, score, title, version_order FROM fixes
            UNION ALL
            SELECT a.id, a.rating, a.score, a.title, NULL
            FROM changelog.advisories a JOIN changelog.projects p ON p.id = a.project_id
            WHERE p.name = project
        ) AS signs
        GROUP BY cve
    ), unfixed AS MATERIALIZED (
        SELECT m.minor, o.cve
        FROM minors m, changelog.open_cves(project, m.newest) AS o
        WHERE o.status IN ('no fix in this minor', 'no fix yet', 'probably fixed')
    ), statuses AS (
        SELECT c.*, m.*, f.version, CASE
            WHEN unfixed.cve IS NOT NULL THEN 'no fix'
            WHEN f.version IS NOT NULL THEN 'fixed'
            WHEN c.first_fix < m.minor_order THEN 'inherited'
            ELSE 'not affected'
        END AS status
        FROM cves c
        CROSS JOIN minors m
        LEFT JOIN fixes f USING (cve, minor)
        LEFT JOIN unfixed USING (cve, minor)
    )
    SELECT cve, minor, minor_order, status, CASE status WHEN 'fixed' THEN version WHEN 'inherited' THEN first END, rating, score, title
    FROM statuses;
END;
COMMENT ON FUNCTION changelog.cves_by_minor IS 'The rows of bi_cve_minors for one project, or for one minor of it.';

CREATE VIEW changelog.bi_cve_minors AS
SELECT p.name AS project, c.cve, c.minor, c.minor_order, c.status, c.fixed_in, c.rating, c.score, c.title
FROM changelog.projects p, changelog.cves_by_minor(p.name) AS c;
COMMENT ON VIEW changelog.bi_cve_minors IS 'One row for each CVE and loaded minor: where that minor stands. Across minors, count distinct cve.';
COMMENT ON COLUMN changelog.bi_cve_minors.status IS 'fixed, by a release of this minor; inherited, if it branched after a fix; no fix, if its newest release has the CVE, or is only probably fixed; or not affected.';
COMMENT ON COLUMN changelog.bi_cve_minors.fixed_in IS 'The first release of this minor with the fix: its .0 where that is inherited. NULL without one.';
CALL changelog.comment_view_columns('bi_cve_minors');
