-- What happens to these names on the way?
--
-- The judging half of changelogdb check, which finds the names in your files.
-- severity is breaks for a name that is removed by --to or locked to another value,
-- and review for one that is deprecated, renamed, changes its default, is named by a
-- note that requires action, is unlisted in --to, or whose removal is in doubt: then doubt says why.
-- replacement is one that --to serves. If the way there leads over another that
-- goes too, interim_replacement has that.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- param: names json required: An array of objects with type and name, and perhaps file, line, component, command, kind, value and emulates.
-- param: all flag: Also give, as info, every other note on the way that names one.
-- needs: apis when @names @> '[{"type": "api"}]'
-- needs: feature-gates when @names @> '[{"type": "feature-gate"}]'
-- not a gap: newer-release
-- example: changelogdb query check --from 1.28.5 --to 1.31.4 --names '[{"type":"feature-gate","name":"SeccompDefault"}]'
WITH verdicts AS (
    -- The first event of each sort. Once a name breaks, that it was also deprecated is no news.
    SELECT DISTINCT ON (v.key, d.event)
        v.key, v.severity, d.name AS spelling, coalesce(d.event, 'unlisted') AS event, d.version, d.version_order,
        coalesce(d.evidence, v.evidence COLLATE "default") AS evidence, coalesce(d.prs, '{}') AS prs, d.text, v.lack,
        v.replacement, v.interim_replacement, v.doubt, d.change_id
    FROM (SELECT *, min(severity) OVER (PARTITION BY key) AS worst FROM changelog.verdicts_on(@project, @from, @to, @names)) AS v
    LEFT JOIN changelog.event_details d USING (event_id)
    WHERE v.severity = v.worst
    ORDER BY v.key, d.event, d.version_order, d.kind, d.component, d.command, d.name
), notes AS (
    SELECT *, calls_for_review AND key NOT IN (SELECT key FROM verdicts WHERE severity = 'breaks') AS needs_review
    FROM changelog.notes_on(@project, @from, @to, @names, only_actions => NOT @all) AS note
    WHERE NOT EXISTS (SELECT FROM verdicts v WHERE (v.key, v.change_id) = (note.key, note.change_id))
), judged AS (
    TABLE verdicts
    UNION ALL
    SELECT
        key, CASE WHEN needs_review THEN 'review' ELSE 'info' END, spelling,
        CASE WHEN needs_review THEN 'action-required' ELSE gravest_event END, version, version_order,
        CASE WHEN prerelease_only THEN 'pre-release note' ELSE 'note' END, c.prs, c.text, NULL, NULL, NULL, NULL, change_id
    FROM notes JOIN changelog.changes c ON c.id = change_id
    WHERE needs_review OR @all
)
SELECT
    j.severity, u.file, u.line, u.type, own.name, j.event, j.version AS release, j.evidence, j.prs,
    concat_ws(' ', coalesce(j.text, concat_ws(' ', u.name, u.kind)), j.lack) AS text,
    j.replacement, u.component, u.kind, j.interim_replacement, j.doubt
FROM judged j
JOIN changelog.name_uses(@names) u USING (key)
CROSS JOIN LATERAL (
    -- A histogram's _bucket is the histogram, but some metrics end in _count by themselves.
    SELECT CASE WHEN u.type = 'metric' AND j.spelling !~ '_(bucket|sum|count)$' THEN regexp_replace(u.name, '_(bucket|sum|count)$', '') ELSE u.name END
) AS own (name)
ORDER BY
    array_position('{breaks,review,info}', j.severity), u.file COLLATE "C", u.line, own.name COLLATE "C", u.key COLLATE "C",
    j.version_order, j.event COLLATE "C", j.prs, j.text COLLATE "C";

-- gap feature-gates: Every minor locks and removes some gates, which an older list cannot know.
SELECT 'The feature gates that are loaded say nothing of ' || changelog.minor(@to) || '. Load a newer list with --feature-gates.'
WHERE @names @> '[{"type": "feature-gate"}]' AND strpos(@to, '-') = 0
    AND changelog.list_reach(@project, 'feature-gates') < changelog.version_order(changelog.minor(@to));

-- notice: The list of APIs may be behind.
SELECT 'The list of APIs says nothing of ' || changelog.minor(@to) || ' or later, and may be out of date.'
WHERE changelog.list_reach(@project, 'apis') < changelog.version_order(changelog.minor(@to))
    AND 'swagger.json' IN (SELECT file FROM changelog.missing_references(@project, changelog.minor(@to), @names));

-- notice: A name that nothing knows is not known to be safe.
SELECT 'No note or list knows these feature gates: ' || string_agg(DISTINCT name COLLATE "C", ', ' ORDER BY name COLLATE "C") || '.'
FROM jsonb_to_recordset(@names) AS given (type text, name text)
WHERE type = 'feature-gate' AND NOT EXISTS (
    SELECT FROM changelog.known_names k
    WHERE (k.project_id, k.spelling, k.type) = ((SELECT id FROM changelog.projects WHERE name = @project), lower(given.name COLLATE "C"), given.type)
);

-- notice: An alpha version may go without a word, and a list may know only some kinds of a version that went.
SELECT 'No note or list says whether these are still served: ' || string_agg(api, ', ' ORDER BY api) || '.'
FROM (
    SELECT concat_ws(' ', name, kind) COLLATE "C" AS api
    FROM (
        SELECT DISTINCT name, regexp_replace(kind, '(?<=.)List$', '') AS kind
        FROM jsonb_to_recordset(@names) AS given (type text, name text, kind text)
        -- Kubernetes' own groups have no dot, or end in .k8s.io. Those of configuration files stay alpha for years.
        WHERE type = 'api' AND name ~ '^([^./]+|[^/]+[.]k8s[.]io)/v[0-9]+(alpha|beta)' AND name !~ 'config[.]'
            AND 'swagger.json' IN (SELECT file FROM changelog.missing_references(@project, changelog.minor(@to), @names))
    ) AS given
    CROSS JOIN LATERAL (
        SELECT bool_or(n.event = 'removed') AS some_kind_went, bool_or(n.event = 'removed' AND (n.kind = given.kind) IS NOT FALSE) AS is_known
        FROM changelog.name_events n
        WHERE n.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND lower(n.name) = lower(given.name COLLATE "C")
    ) AS removals
    WHERE is_known IS NOT TRUE AND (some_kind_went OR strpos(name, 'alpha') > 0)
) AS unknown
HAVING count(*) > 0;

-- gap reference: Without it, a name that went without a note passes.
SELECT 'The reference of ' || changelog.minor(@to) || ' is not loaded for ' || string_agg(file, ', ' ORDER BY file COLLATE "C")
    || ', and notes do not name all that is removed. A plain load fetches it, or give --reference.'
FROM changelog.missing_references(@project, changelog.minor(@to), @names)
WHERE is_published
HAVING count(*) > 0;

-- gap feature-gates: The pages of some gates say nothing of the others.
SELECT 'Only pages of feature gates are loaded, and none of ' || min(name) || '. Load the list with --feature-gates.'
FROM jsonb_to_recordset(@names) AS given (type text, name text), (
    SELECT array_agg(s.name) AS files
    FROM changelog.sources s JOIN changelog.projects p ON p.id = s.project_id
    WHERE p.name = @project AND s.kind = 'feature-gates'
    HAVING bool_and(s.name LIKE '%.md')
) AS pages
WHERE type = 'feature-gate' AND name || '.md' <> ALL (files)
HAVING count(*) > 0;

-- gap feature-gates: The reference shows that a list is cut off, or too new to have the gates of that minor.
WITH gates AS (
    SELECT s.kind, s.name AS source, said.name
    FROM changelog.sources s JOIN changelog.source_names said ON said.source_id = s.id AND said.type = 'feature-gate'
    WHERE s.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND (s.kind = 'feature-gates' OR s.kind = 'reference' AND starts_with(s.name, changelog.minor(@to) || '/'))
), listed AS (
    SELECT DISTINCT name FROM gates WHERE kind = 'feature-gates'
)
SELECT format('The feature gates that are loaded lack %s, and many that %s has. Load the whole list and the gates'' pages with --feature-gates.', min(name), changelog.minor(@to))
FROM jsonb_to_recordset(@names) AS given (type text, name text)
WHERE @names @> '[{"type": "feature-gate"}]' AND type = 'feature-gate' AND name NOT IN (SELECT name FROM gates) AND EXISTS (TABLE listed)
HAVING count(*) > 0 AND (SELECT count(*) FILTER (WHERE name NOT IN (TABLE listed)) * 5 > count(*) FROM gates WHERE kind = 'reference');

-- notice: Upstream has none for older minors, nor for one that is not out.
SELECT 'There is no reference of ' || changelog.minor(@to) || ' for ' || string_agg(file, ', ' ORDER BY file COLLATE "C") || ', so those names are judged without it.'
FROM changelog.missing_references(@project, changelog.minor(@to), @names)
WHERE NOT is_published
HAVING count(*) > 0;

-- notice: Any program may have a metric, so only an earlier list shows that one was Kubernetes' own.
SELECT 'No list of the metrics of ' || changelog.minor(@from) || ' is loaded, so one that went without a note since then may be missed.'
FROM changelog.missing_references(@project, changelog.minor(@from), @names) AS earlier
WHERE file = 'metrics.md' AND file NOT IN (SELECT file FROM changelog.missing_references(@project, changelog.minor(@to), @names));

-- notice: Only Kubernetes has lists, and its notes are the ones that the rules were measured on.
SELECT 'Names are judged by the notes of ' || @project || ' alone, which may not name all that is removed. Read its breaking changes too: '
    || format('changelogdb query upgrade --project %s --from %s --to %s --action-required', @project, @from, @to)
FROM changelog.projects
WHERE name = @project AND published_sources = '{}';

-- notice: A component with a typing error matches no event.
SELECT 'These are no programs of Kubernetes, so their names were not judged as those of one: '
    || string_agg(DISTINCT component COLLATE "C", ', ' ORDER BY component COLLATE "C") || '. The programs are ' || array_to_string(programs, ', ') || '.'
FROM jsonb_to_recordset(@names) AS given (component text), changelog.projects
WHERE name = @project AND programs <> '{}' AND component <> ALL (programs)
GROUP BY programs;

-- notice: A cluster's files have the flags of other projects too.
SELECT 'Only the names of Kubernetes were checked. For those of another loaded project, such as ' || min(name) || ', give --project and its releases.'
FROM changelog.projects p
WHERE name <> @project AND EXISTS (SELECT FROM changelog.versions WHERE project_id = p.id)
    AND (SELECT programs <> '{}' FROM changelog.projects WHERE name = @project)
HAVING count(*) > 0;

-- gap unread-files: A name that cannot be judged must not pass for one that is fine.
SELECT 'Names that were not judged, because they lack a name or a known type: ' || count(*) || '. Mend them in --names.'
FROM jsonb_to_recordset(@names) AS given (type text, name text)
WHERE name IS NULL OR (type IN (SELECT t.name FROM changelog.name_types t)) IS NOT TRUE
HAVING count(*) > 0;
