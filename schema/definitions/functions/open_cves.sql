-- A CVE is open for either of two reasons:
--
--   in_range  a record, or a block's Affected Versions list, covers the release;
--   needed    a later release's changelog fixes it, this one lacks that fix, and no range rules it out.
--
-- candidates and next_fixes then find the release to go to. docs/security.md has the rules with examples.
CREATE OR REPLACE FUNCTION changelog.open_cves(project text, release text)
RETURNS TABLE (cve text, status text, fixed_in text, evidence text, affected text, rating text, score numeric, title text, url text, change_id bigint)
STABLE PARALLEL SAFE ROWS 20 SET jit = off LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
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

COMMENT ON FUNCTION changelog.open_cves IS 'The CVEs that any source says a release has, each with the next release that fixes it. The status is "fixed in a later patch", "no fix in this minor", "no fix yet", "named again later" for one that it has a fix for and a later note takes up again, or "probably fixed" for one that a later minor fixes by bumping a module which it has bumped as far.';
