-- What happened to this feature gate, flag, metric, API or admission plugin?
--
-- Its events, oldest first, from the notes and from the lists of APIs and gates.
-- Letter case does not matter, nor a flag's dashes, nor a metric's prefix. An API
-- is found by its version (batch/v1beta1) or by its kind (CronJob).
--
-- param: name text required: The name, such as SidecarContainers or cloud-provider.
-- param: all flag: Also the notes that only name it, whose event is empty.
-- needs: apis when @name ~ '/'
-- needs: feature-gates when @name ~ '^[A-Z]'
-- example: changelogdb query history --name SidecarContainers
WITH ours AS (
    SELECT * FROM changelog.projects WHERE name = @project
), written AS (
    SELECT (changelog.name_spellings('flag', btrim(@name)) || changelog.name_spellings('metric', btrim(@name))) COLLATE "C" AS names
), spellings AS (
    SELECT unnest(names) FROM written
    -- A note may leave out a metric's prefix, and so may the question.
    UNION SELECT unnest(ARRAY[spelling, short_name]) FROM changelog.known_names, written
    WHERE project_id = (SELECT id FROM ours) AND (spelling = ANY (names) OR short_name = ANY (names))
), found AS (
    SELECT n.id
    FROM changelog.name_events n
    WHERE n.project_id = (SELECT id FROM ours) AND (lower(n.name) = ANY (ARRAY(TABLE spellings)) OR lower(n.kind) = lower(btrim(@name) COLLATE "C"))
), events AS (
    SELECT * FROM changelog.event_details WHERE event_id = ANY (ARRAY(TABLE found))
), naming AS (
    SELECT * FROM changelog.mentions
    WHERE @all AND type IN (SELECT name FROM changelog.name_types) AND lower(name) = ANY (ARRAY(TABLE spellings))
), other_notes AS (
    SELECT DISTINCT ON (e.change_id) m.type, m.name, v.version, v.version_order, v.released_on, v.is_prerelease, c.prs, e.text
    FROM naming m
    JOIN changelog.entries named ON named.id = m.entry_id
    JOIN changelog.entries e ON e.change_id = named.change_id -- a backport may not have the name
    JOIN changelog.changes c ON c.id = e.change_id
    LEFT JOIN changelog.versions v ON v.id = e.version_id
    WHERE e.project_id = (SELECT id FROM ours) AND NOT EXISTS (SELECT FROM events WHERE change_id = e.change_id)
    ORDER BY e.change_id, v.is_prerelease, v.version_order, m.type, m.name, e.identity
)
SELECT type, name, event, version AS release, component, evidence, prs, text, replacement, kind, released_on, prerelease_only
FROM (
    SELECT
        type, name, event, version, nullif(concat_ws(' ', component, command), '') AS component, evidence, prs, text,
        replacement, kind, released_on, prerelease_only, version_order
    FROM events
    UNION ALL
    SELECT
        type, name, NULL, version, NULL, CASE WHEN is_prerelease THEN 'pre-release note' ELSE 'note' END, prs, text,
        NULL, NULL, released_on, coalesce(is_prerelease, false), version_order
    FROM other_notes
) AS life
ORDER BY version_order, changelog.event_order(event), type, name, kind, component COLLATE "C", prs, text COLLATE "C";

-- notice when empty: No event is not the same as no change.
SELECT CASE
    WHEN count(*) > 0 THEN 'Notes name ' || @name || ', but none says what happened to it in words that are understood. Ask with --all to read them.'
    ELSE 'No loaded note or list has an event for ' || @name || '. Not every change gets a note; try the question search.'
END
FROM changelog.mentions m
JOIN changelog.entries e ON e.id = m.entry_id
WHERE NOT @all AND e.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    AND m.type IN (SELECT name FROM changelog.name_types)
    AND ltrim(lower(m.name), '-') = ltrim(lower(btrim(@name) COLLATE "C"), '-');

-- notice when empty: The name may be mistyped. Two names are alike if they share most of their pairs of letters.
WITH asked AS (
    SELECT left(ltrim(lower(btrim(@name) COLLATE "C"), '-'), 100) AS name
), pairs AS MATERIALIZED (
    SELECT ARRAY(SELECT DISTINCT substr(name, i, 2) FROM generate_series(1, length(name) - 1) AS i) AS letters, length(name) AS size
    FROM asked
), known AS (
    SELECT DISTINCT spelling AS name, ltrim(lower(spelling), '-') AS plain
    FROM changelog.name_events n, unnest(ARRAY[n.name, n.kind]) AS spelling
    WHERE n.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND spelling IS NOT NULL
), scored AS MATERIALIZED (
    SELECT
        known.name,
        2.0 * (SELECT count(*) FROM unnest(letters) AS pair WHERE strpos(plain, pair) > 0) / (length(plain) + cardinality(letters)) AS likeness
    FROM known, pairs
    WHERE length(plain) BETWEEN size / 2 AND size * 2 AND size > 0
)
SELECT 'The nearest names with events: ' || string_agg(name, ', ' ORDER BY likeness DESC, name) || '.'
FROM (SELECT * FROM scored WHERE likeness >= 0.6 ORDER BY likeness DESC, name LIMIT 3) AS nearest;

-- notice: A list drops a gate without saying when.
SELECT min(n.name) || ' is not in the list of feature gates, so it was probably removed, in a release that no note names.'
FROM changelog.name_verdicts v
JOIN changelog.name_events n ON (n.project_id, lower(n.name), n.type) = (v.project_id, v.spelling, v.type)
WHERE v.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND v.spelling = lower(btrim(@name) COLLATE "C")
    AND v.type = 'feature-gate' AND v.event_id IS NULL AND v.owner = '' AND v.until_orders = '{}'
HAVING count(*) > 0;
