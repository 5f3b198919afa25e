-- Which change fixes what I am seeing?
--
-- Describe the problem in your own words, or paste the error. The 25 changes that
-- share its rarest words come best first, and words lists the ones that matched.
-- A match is weak if it shares little of what you said: read it with doubt.
--
-- With --release, the fixes that it lacks come first, those of its own minor before
-- all. status says whether it has each fix, and fixed_in which release brings it.
--
-- Names in camelCase match by their parts too, and short forms such as PVC by their
-- long ones. Of a long text, the first 40 different words count.
--
-- param: text text required: What goes wrong, or the error.
-- param: release release: The release you run.
-- example: changelogdb query symptom "kube-proxy high CPU" --release 1.32.1
WITH terms AS MATERIALIZED (
    SELECT * FROM changelog.symptom_terms(@text)
), all_notes AS NOT MATERIALIZED (
    SELECT * FROM changelog.entries WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
), notes AS MATERIALIZED (
    -- One pass finds those with any term, so that only they are tried for each.
    SELECT id, change_id, fingerprint, search, lower(left(text, 2000) COLLATE "C") AS plain
    FROM all_notes
    WHERE coalesce( -- with a bare condition, the planner would expect a handful, and join them by loops
        search @@ (SELECT string_agg(said_by::text, ' | ')::tsquery FROM terms)
            OR lower(text COLLATE "C") LIKE ANY (ARRAY(SELECT '%' || stem || '%' FROM terms WHERE length(stem) >= 5)),
        false
    )
), hits AS MATERIALIZED (
    -- A stem of five letters is rarely part of another word by chance, so it finds PersistentVolumeClaim and status.resize.
    SELECT n.id AS entry_id, n.change_id, n.fingerprint, length(n.search) AS size, t.word
    FROM notes n JOIN terms t ON n.search @@ t.said_by OR length(t.stem) >= 5 AND strpos(n.plain, t.stem COLLATE "C") > 0
), rarities AS MATERIALIZED (
    SELECT t.word, t.place, t.weight * ln(1 + (SELECT count(*) FROM all_notes) / greatest(found.notes, 3.0))::float8 AS rarity
    FROM terms t LEFT JOIN (SELECT word, count(*) AS notes FROM hits GROUP BY word) AS found USING (word)
), best_notes AS (
    -- As in BM25, a long note has many words by chance, and counts for less. The usual note has 14.
    SELECT DISTINCT ON (change_id) *
    FROM (
        SELECT
            change_id, entry_id, fingerprint, sum(rarity) AS shared, round((sum(rarity) / (0.85 + 0.15 * size / 14))::numeric, 4) AS likeness
        FROM hits JOIN rarities USING (word)
        GROUP BY change_id, entry_id, fingerprint, size
    ) AS scored
    ORDER BY change_id, likeness DESC, fingerprint
), candidates AS MATERIALIZED (
    -- For speed. One that is this far down is not lifted to the top by what follows.
    SELECT * FROM best_notes ORDER BY likeness DESC FETCH FIRST 1500 ROWS WITH TIES
), mine AS MATERIALIZED (
    SELECT * FROM changelog.loaded_release(@project, @release) WHERE @release IS NOT NULL
), standings AS (
    -- The listing that matters to my release: one that it has, else the nearest after it.
    SELECT DISTINCT ON (e.change_id)
        e.change_id, v.version, v.minor_order,
        CASE WHEN has_it THEN 'already fixed' WHEN v.minor = mine.minor THEN 'fixed in a later patch' ELSE 'no fix in this minor' END AS status
    FROM mine
    CROSS JOIN changelog.entries e
    JOIN changelog.versions v ON v.id = e.version_id
    CROSS JOIN changelog.contains(mine.history, mine.version_order, mine.latest_date, v.version_order, v.earliest_date) AS has_it
    WHERE e.change_id = ANY (ARRAY(SELECT change_id FROM candidates)) AND (has_it OR v.version_order > mine.version_order)
    ORDER BY e.change_id, has_it DESC, v.minor <> mine.minor, v.is_prerelease, v.version_order
), later_minors AS (
    SELECT minor_order, row_number() OVER (ORDER BY minor_order) AS distance
    FROM changelog.versions
    WHERE project_id = (SELECT project_id FROM mine) AND minor_order > (SELECT version_order FROM mine)
    GROUP BY minor_order
), ranked AS (
    SELECT found.*, c.kind, c.versions, c.prs, c.last_order, c.text, s.status, s.version AS fixed_in, likeness
        * CASE WHEN c.is_regression THEN 1.35 WHEN c.kind IN ('bug', 'security', 'known-issue') THEN 1.2 ELSE 1 END
        * CASE
            -- Without a release: a fix that was backported hurt many people.
            WHEN @release IS NULL THEN CASE WHEN changelog.minor(c.versions[1]) <> changelog.minor(c.versions[cardinality(c.versions)]) THEN 1.2 ELSE 1 END
            WHEN s.status = 'fixed in a later patch' THEN 1.5
            -- The later a fix, the likelier that its fault came after my release too.
            WHEN s.status = 'no fix in this minor' THEN greatest(1.1 - 0.1 * later.distance, 0.7)
            ELSE 0.6
        END AS score
    FROM candidates found
    JOIN changelog.changes c ON c.id = found.change_id
    LEFT JOIN standings s USING (change_id)
    LEFT JOIN later_minors later USING (minor_order)
    ORDER BY score DESC, c.last_order DESC NULLS LAST, c.prs, c.text COLLATE "C"
    LIMIT 25
)
SELECT
    -- Good is over a third of what was said, or as much as four rare words.
    CASE WHEN shared >= least((SELECT sum(rarity) FROM rarities) * 0.36, 25) THEN 'good' ELSE 'weak' END AS match,
    CASE WHEN @release IS NOT NULL THEN coalesce(status, 'not listed') END AS status, fixed_in, kind, versions, prs,
    ARRAY(SELECT word FROM hits JOIN rarities USING (word) WHERE entry_id = r.entry_id ORDER BY place, length(word) DESC, word COLLATE "C") AS words,
    (SELECT text FROM changelog.entries WHERE id = r.entry_id) AS text
FROM ranked r
ORDER BY score DESC, last_order DESC NULLS LAST, prs, r.text COLLATE "C";

-- notice when empty: Silence is no all-clear.
SELECT 'No loaded note has any of these words. The fix may have other words, or no note, or be in a release that is not loaded.';
