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
    SELECT id AS entry_id, change_id, fingerprint, length(search) AS size, ARRAY(
        -- A stem of five letters is rarely part of another word by chance, so it finds PersistentVolumeClaim and status.resize.
        SELECT word FROM terms
        WHERE search @@ said_by OR length(stem) >= 5 AND strpos(lower(left(text, 2000) COLLATE "C"), stem COLLATE "C") > 0
    ) AS words
    FROM all_notes
    -- One pass finds those with any term, so that only they are tried for each.
    WHERE search @@ (SELECT string_agg(said_by::text, ' | ')::tsquery FROM terms)
        OR lower(text COLLATE "C") LIKE ANY (ARRAY(SELECT '%' || stem || '%' FROM terms WHERE length(stem) >= 5))
), word_sets AS MATERIALIZED (
    -- Thousands of notes match in the same few ways.
    SELECT words, count(*) AS notes FROM notes GROUP BY words
), rarities AS MATERIALIZED (
    SELECT t.word, t.place, t.weight * ln(1 + (SELECT count(*) FROM all_notes) / greatest(sum(notes), 3.0))::float8 AS rarity
    FROM terms t LEFT JOIN word_sets ON t.word = ANY (words)
    GROUP BY t.word, t.place, t.weight, t.stem
), shares AS MATERIALIZED (
    SELECT words, sum(rarity) AS shared FROM word_sets JOIN rarities ON word = ANY (words) GROUP BY words
), best_notes AS (
    -- As in BM25, a long note has many words by chance, and counts for less. The usual note has 14.
    SELECT DISTINCT ON (change_id) change_id, entry_id, words, shared, round(10000 * shared / (0.85 + 0.15 * size::float8 / 14)) AS likeness
    FROM notes JOIN shares USING (words)
    ORDER BY change_id, likeness DESC, fingerprint
), candidates AS MATERIALIZED (
    SELECT found.*, c.kind, c.is_regression, c.versions, c.prs, c.last_order, c.text
    -- For speed. One that is this far down is not lifted to the top by what follows.
    FROM (SELECT * FROM best_notes ORDER BY likeness DESC FETCH FIRST 1500 ROWS WITH TIES) AS found
    CROSS JOIN LATERAL (SELECT * FROM changelog.changes WHERE id = found.change_id OFFSET 0) AS c -- by its key, not by a scan
), releases AS MATERIALIZED (
    -- Those that mine contains, and the later ones, each with how many minors it is ahead.
    SELECT *, dense_rank() OVER (PARTITION BY is_later AND NOT in_its_minor ORDER BY version_order / 100000000) AS distance
    FROM changelog.releases_seen_from(@project, @release)
    WHERE @release IS NOT NULL AND (is_contained OR is_later)
), standings AS (
    -- The listing that matters to my release: one that it has, else the nearest after it.
    SELECT DISTINCT ON (change_id)
        change_id, version, distance,
        CASE WHEN is_contained THEN 'already fixed' WHEN in_its_minor THEN 'fixed in a later patch' ELSE 'no fix in this minor' END AS status
    FROM (SELECT change_id, unnest(versions) AS version FROM candidates) AS listings
    JOIN releases USING (version)
    ORDER BY change_id, is_contained DESC, in_its_minor DESC, is_prerelease, version_order
), ranked AS (
    SELECT c.*, s.status, s.version AS fixed_in, likeness::bigint
        * CASE WHEN c.is_regression THEN 1.35 WHEN c.kind IN ('bug', 'security', 'known-issue') THEN 1.2 ELSE 1 END
        * CASE
            -- Without a release: a fix that was backported hurt many people.
            WHEN @release IS NULL THEN CASE WHEN changelog.minor(c.versions[1]) <> changelog.minor(c.versions[cardinality(c.versions)]) THEN 1.2 ELSE 1 END
            WHEN s.status = 'fixed in a later patch' THEN 1.5
            -- The later a fix, the likelier that its fault came after my release too.
            WHEN s.status = 'no fix in this minor' THEN greatest(1.1 - 0.1 * s.distance, 0.7)
            ELSE 0.6
        END AS score
    FROM candidates c LEFT JOIN standings s USING (change_id)
    ORDER BY score DESC, c.last_order DESC NULLS LAST, c.prs, c.text COLLATE "C"
    LIMIT 25
)
SELECT
    -- Good is over a third of what was said, or as much as four rare words.
    CASE WHEN shared >= least((SELECT sum(rarity) FROM rarities) * 0.36, 25) THEN 'good' ELSE 'weak' END AS match,
    CASE WHEN @release IS NOT NULL THEN coalesce(status, 'not listed') END AS status, fixed_in, kind, versions, prs,
    ARRAY(SELECT word FROM rarities WHERE word = ANY (words) ORDER BY place, length(word) DESC, word COLLATE "C") AS words,
    (SELECT text FROM changelog.entries WHERE id = r.entry_id) AS text
FROM ranked r
ORDER BY score DESC, last_order DESC NULLS LAST, prs, r.text COLLATE "C";

-- notice when empty: Silence is no all-clear.
SELECT 'No loaded note has any of these words. The fix may have other words, or no note, or be in a release that is not loaded.';
