-- Which gates, flags, metrics and APIs are added, promoted, deprecated or removed on the way?
--
-- One row for each event, from the notes and from the lists of APIs and gates. With
-- --sig and --event beta,stable, it says what a SIG took to beta or to stable.
-- An API's replacement is one that --to serves.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- param: event choice(added,alpha,beta,stable,default-on,default-off,locked,deprecated,renamed,removed)[]: Only these events.
-- param: type name-type[]: Only these types. Without it, all but field and value.
-- param: sig sig[]: Only events of these SIGs.
-- param: component component[]: Only events that are known to be of these components.
-- needs: apis when @type IS NULL OR 'api' = ANY (@type)
-- needs: feature-gates when @type IS NULL OR 'feature-gate' = ANY (@type)
-- needs: labels when @sig IS NOT NULL
-- example: changelogdb query lifecycle --from 1.30 --to 1.31 --sig node --event beta,stable
WITH events AS MATERIALIZED (
    SELECT d.*
    FROM changelog.events_until(@project, @from, @to) AS way
    JOIN changelog.event_details d USING (event_id)
    WHERE way.is_new
        AND (@event IS NULL OR d.event = ANY (@event))
        AND (d.type = ANY (@type) OR @type IS NULL AND d.type NOT IN (SELECT name FROM changelog.name_types WHERE is_common_word))
        AND (@sig IS NULL OR d.sigs && @sig)
        AND (@component IS NULL OR d.component = ANY (@component))
), advice AS (
    -- The API that a source names may come after --to, or go before it.
    SELECT v.event_id, min(v.replacement) AS replacement
    FROM (
        SELECT jsonb_agg(jsonb_build_object('type', type, 'name', name, 'kind', kind)) AS names
        FROM events WHERE type = 'api' AND replacement IS NOT NULL
    ) AS replaced, changelog.verdicts_on(@project, @from, @to, replaced.names) AS v
    GROUP BY v.event_id
)
SELECT
    d.version AS release, d.type, d.name, d.event, nullif(concat_ws(' ', d.component, d.command), '') AS component, d.kind,
    d.evidence, CASE WHEN advice.event_id IS NULL THEN d.replacement ELSE advice.replacement END AS replacement,
    d.prs, d.sigs, d.text, d.minor, d.prerelease_only, d.change_id
FROM events d LEFT JOIN advice USING (event_id)
ORDER BY d.version_order, changelog.event_order(d.event) DESC, d.type, d.name, d.kind, d.component, d.command;

-- notice: A list from before --to cannot know of it.
SELECT 'The list of feature gates says nothing of ' || changelog.minor(@to) || ' or later, and may be out of date.'
WHERE (@type IS NULL OR 'feature-gate' = ANY (@type)) AND changelog.list_reach(@project, 'feature-gates') < changelog.version_order(changelog.minor(@to));

-- notice: A list names no SIG.
SELECT 'Events on the way that have no known SIG, and are left out: ' || count(*) || '.'
FROM changelog.events_until(@project, @from, @to) AS way
JOIN changelog.name_events n ON n.id = way.event_id
WHERE @sig IS NOT NULL AND way.is_new AND n.sigs = '{}'
    AND (@event IS NULL OR n.event = ANY (@event))
    AND (n.type = ANY (@type) OR @type IS NULL AND n.type NOT IN (SELECT name FROM changelog.name_types WHERE is_common_word))
HAVING count(*) > 0;

-- notice when empty: Silence is no all-clear.
SELECT 'That is no all-clear: a note may say it in words that are not understood. The question upgrade has every note on the way.';
