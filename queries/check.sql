-- What happens to these names on the way?
--
-- The judging half of changelogdb check, which finds the names in your files.
-- severity is breaks for a name that is removed by --to or locked to another value,
-- and review for one that is deprecated, renamed, changes its default, is named by a
-- note that requires action, or whose removal is in doubt: then doubt says why.
-- replacement is one that --to serves. If the way there leads over another that
-- goes too, interim_replacement has that.
--
-- param: from release required: The release you run.
-- param: to upper-release required: The release you go to.
-- param: names json required: An array of objects with type and name, and perhaps file, line, component, command, kind and value.
-- param: all flag: Also give, as info, every other note on the way that names one.
-- example: changelogdb query check --from 1.28.5 --to 1.31.4 --names '[{"type":"feature-gate","name":"SeccompDefault"}]'
WITH used AS MATERIALIZED (
    SELECT
        file COLLATE "C", line, type COLLATE "C", name COLLATE "C", component COLLATE "C", command COLLATE "C", kind COLLATE "C", value,
        jsonb_build_array(type, name, component, command, kind, value)::text COLLATE "C" AS key
    FROM jsonb_to_recordset(@names) AS given (file text, line int, type text, name text, component text, command text, kind text, value text)
), wanted AS MATERIALIZED (
    -- Thousands of manifests use the same few names, so each is judged once.
    SELECT DISTINCT key, type, name, component, command, regexp_replace(kind, '(?<=.)List$', '') AS kind, value FROM used
), spellings AS MATERIALIZED (
    SELECT key, type, lower(spelling) AS spelling
    FROM wanted, LATERAL (
        SELECT CASE WHEN type = 'flag' THEN '--' || replace(ltrim(name, '-'), '_', '-') ELSE name END
        UNION SELECT changelog.metric_spellings(name) WHERE type = 'metric'
    ) AS ways (spelling)
), matches AS MATERIALIZED (
    -- Every event of each name, those after --to as well.
    SELECT w.key, n.*
    FROM spellings s
    JOIN wanted w USING (key)
    JOIN changelog.name_events n ON (n.type::text, lower(n.name)) = (s.type, s.spelling)
    WHERE n.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND CASE w.type
        WHEN 'api' THEN (n.kind = w.kind) IS NOT FALSE
        -- kubeadm has gates of its own. The other components share theirs.
        WHEN 'feature-gate' THEN ((n.component = 'kubeadm') = (w.component = 'kubeadm')) IS NOT FALSE
        WHEN 'flag' THEN (n.component = w.component) IS NOT FALSE AND starts_with(w.command || ' ', n.command || ' ') IS NOT FALSE
        WHEN 'field' THEN n.component = w.component
        WHEN 'value' THEN n.component = w.component
        ELSE true
    END
), reached AS MATERIALIZED (
    SELECT * FROM changelog.events_until(@project, @from, @to) WHERE event_id = ANY (ARRAY(SELECT id FROM matches))
), events AS MATERIALIZED (
    -- An event is reached if --to has it, and new if --from does not have it too.
    SELECT
        m.*, reached.event_id IS NOT NULL AS is_reached, coalesce(reached.is_new, false) AS is_new,
        cardinality(string_to_array(translate(ltrim(m.name, '-'), '.', '-'), '-')) AS flag_words
    FROM matches m
    LEFT JOIN reached ON reached.event_id = m.id
), standing AS (
    -- What has happened by --to, and was not undone by then.
    SELECT * FROM events e
    WHERE is_reached AND NOT EXISTS (
        SELECT FROM events later
        WHERE later.key = e.key AND later.is_reached AND later.version_order > e.version_order
            AND (later.kind = e.kind) IS NOT FALSE AND (later.component = e.component OR e.type <> 'flag') IS NOT FALSE
            -- A list of APIs is overruled by nothing.
            AND e.evidence <> 'api list' AND (e.event::text, later.event::text) IN (
                ('removed', 'added'), ('removed', 'deprecated'), ('deprecated', 'added'), ('renamed', 'added'),
                ('default-on', 'default-off'), ('default-off', 'default-on')
            )
    )
), newest_list AS MATERIALIZED (
    SELECT list.last_minor_order, ARRAY(SELECT DISTINCT lower(name) FROM changelog.source_gates WHERE source_id = list.source_id) AS gates
    FROM changelog.gate_lists(@project) AS list
    WHERE is_newest
), removals AS (
    -- A removal breaks, unless there is a doubt of it.
    SELECT e.key, e.id, e.version_order, e.kind, e.component, e.command, facts.is_one_of_its_kinds, CASE
        WHEN facts.file_names_no_program THEN 'the file does not say whose flag it is'
        WHEN facts.command_is_unknown THEN 'it may be the flag of another command'
        WHEN facts.note_names_no_program AND (e.flag_words = 1 OR e.flag_words = 2 AND NOT e.is_new) THEN 'the note does not say whose flag it was'
        WHEN e.later_notes > 0 AND e.kind IS NULL AND NOT e.is_new THEN 'later notes still name it'
        WHEN facts.may_be_reverted THEN 'only a pre-release says so, and it may have been reverted'
        WHEN facts.a_kind_is_left THEN 'other kinds of this version are still served'
        -- A version in --runtime-config. The alpha ones above all are used again.
        WHEN e.type = 'api' AND w.value = 'true' AND (NOT e.is_new OR e.kind IS NOT NULL AND strpos(e.name, 'alpha') > 0)
            THEN 'new kinds may have taken this version up'
        WHEN e.type = 'api' AND w.value = 'false' THEN 'it is switched off'
        WHEN e.type IN ('field', 'value') AND NOT e.is_new THEN 'it may be another key of that name, in a newer configuration'
    END AS doubt
    FROM standing e
    JOIN wanted w USING (key)
    CROSS JOIN LATERAL (
        SELECT
            -- Another project has one program, and its news is about that unless it names a second.
            e.type = 'flag' AND e.component IS NULL AND (@project = 'kubernetes/kubernetes' OR NOT e.is_new) AS note_names_no_program,
            e.type = 'flag' AND w.component IS NULL AS file_names_no_program,
            e.type = 'flag' AND w.component IN ('kubectl', 'kubeadm') AND (e.command IS NULL OR w.command IS NULL) AS command_is_unknown,
            w.kind IS NULL AND e.kind IS NOT NULL AS is_one_of_its_kinds,
            w.kind IS NULL AND e.kind IS NOT NULL AND EXISTS (
                SELECT FROM events other WHERE other.key = e.key AND other.kind IS NOT NULL
                GROUP BY other.kind
                HAVING NOT bool_or(other.event = 'removed' AND other.is_reached)
            ) AS a_kind_is_left,
            -- Where a .0 repeats what its pre-releases kept; unless --to is one of those, or the gate is gone from the list.
            e.evidence = 'pre-release note' AND strpos(@to, '-') = 0
                AND (SELECT history FROM changelog.projects WHERE name = @project) = 'branches'
                AND NOT (e.type = 'feature-gate' AND EXISTS (SELECT FROM newest_list WHERE lower(e.name) <> ALL (gates))) AS may_be_reverted
    ) AS facts
    WHERE e.event = 'removed' AND CASE
        -- Notes go on naming it, so it came back: the kubelet's --config went in one release, and is now the usual way.
        WHEN e.later_notes >= 3 AND e.kind IS NULL AND (NOT e.is_new OR facts.note_names_no_program) THEN false
        WHEN e.is_new THEN true
        -- A short flag is that of many programs and commands, and one that went long ago was most likely another's.
        WHEN e.flag_words = 1 AND (facts.note_names_no_program OR facts.file_names_no_program) THEN false
        WHEN e.flag_words <= 2 AND facts.command_is_unknown THEN false
        ELSE NOT facts.a_kind_is_left
    END
), verdicts AS (
    (
        -- The first removal; but a whole version goes with the last of its kinds.
        SELECT DISTINCT ON (key) key, id, CASE WHEN doubt IS NULL THEN 'breaks' ELSE 'review' END AS severity, doubt
        FROM removals
        ORDER BY
            key, severity, is_one_of_its_kinds, CASE WHEN is_one_of_its_kinds THEN -version_order ELSE version_order END,
            kind, component, command
    )
    UNION ALL
    (
        SELECT DISTINCT ON (key, e.event) key, e.id,
            CASE WHEN e.event = 'locked' AND e.locked_to IS NOT NULL AND e.evidence <> 'pre-release note' THEN 'breaks' ELSE 'review' END, NULL
        FROM standing e JOIN wanted w USING (key)
        WHERE e.type NOT IN ('field', 'value') AND CASE
            WHEN e.event = 'locked' THEN w.value <> coalesce(e.locked_to, true)::text
            WHEN e.event IN ('default-on', 'default-off') THEN e.is_new
            WHEN e.event IN ('deprecated', 'renamed') THEN
                -- Not the old deprecation of a flag of unknown owner, nor of a name that went and came back.
                (e.is_new OR e.type <> 'flag' OR e.component = w.component OR e.flag_words > 2)
                AND NOT EXISTS (
                    SELECT FROM events gone
                    WHERE gone.key = e.key AND gone.event = 'removed' AND gone.is_reached AND gone.version_order >= e.version_order
                        AND gone.evidence <> 'pre-release note' AND (gone.kind = e.kind) IS NOT FALSE
                )
        END
        ORDER BY key, e.event, e.version_order, e.kind, e.component, e.command
    )
), findings AS MATERIALIZED (
    -- Once a name breaks, that it was also deprecated is no news.
    SELECT v.key, v.severity, v.doubt, d.type, d.kind, d.name, d.event, d.version, d.version_order, d.evidence, d.change_id, d.prs, d.text,
        coalesce(d.replacement, (
            SELECT replacement FROM events e
            WHERE e.key = v.key AND e.is_reached AND e.replacement IS NOT NULL AND (e.kind = d.kind) IS NOT FALSE
                AND e.event IN ('deprecated', 'renamed') AND d.event IN ('deprecated', 'removed')
            ORDER BY e.version_order DESC, e.replacement LIMIT 1
        )) AS replacement
    FROM (
        SELECT *, min(severity) OVER (PARTITION BY key) AS worst FROM verdicts
    ) AS v
    JOIN changelog.event_details d ON d.event_id = v.id
    WHERE v.severity = v.worst
), successors AS (
    -- What replaces an API may be gone by --to as well.
    SELECT f.key, f.event, last.name
    FROM findings f, LATERAL (
        WITH RECURSIVE chain (name, length) AS (
            SELECT f.replacement COLLATE "C", 0
            UNION
            SELECT n.replacement, length + 1
            FROM chain JOIN changelog.name_events n ON lower(n.name) = lower(chain.name)
            WHERE n.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND n.type = 'api' AND n.event = 'removed'
                AND (n.kind = f.kind) IS NOT FALSE AND n.evidence <> 'pre-release note' AND length < 5
                AND n.version_order <= (SELECT version_order FROM changelog.versions WHERE (project_id, version) = (n.project_id, @to))
        )
        SELECT name FROM chain WHERE length > 0 ORDER BY length DESC, name NULLS LAST LIMIT 1
    ) AS last
    WHERE f.type = 'api' AND f.replacement IS NOT NULL
), unlisted AS (
    -- The list has only the gates that still exist, and not those of kubeadm.
    SELECT w.key, w.name
    FROM wanted w, newest_list
    WHERE w.type = 'feature-gate' AND w.component IS DISTINCT FROM 'kubeadm' AND w.name NOT IN ('AllAlpha', 'AllBeta')
        AND lower(w.name) <> ALL (newest_list.gates)
        AND NOT EXISTS (SELECT FROM findings WHERE key = w.key AND severity = 'breaks')
        AND NOT EXISTS (
            SELECT FROM events e
            WHERE e.key = w.key AND (
                e.event IN ('removed', 'renamed') OR e.component = 'kubeadm' OR e.first_order >= newest_list.last_minor_order
                OR NOT e.is_reached AND e.event <> 'added'
            )
        )
        -- With no component and no note, it may be the gate of any program.
        AND (w.component IS NOT NULL OR EXISTS (SELECT FROM changelog.mentions WHERE (type, name) = ('feature-gate', w.name)))
), candidates AS MATERIALIZED (
    -- The few changes that name one of the names, so that only those need to be placed on the way.
    SELECT c.id AS change_id, c.action_required, c.prs, c.text, e.id AS entry_id, lower(name) AS spelling
    FROM changelog.changes c
    CROSS JOIN LATERAL (SELECT id, names FROM changelog.entries WHERE change_id = c.id OFFSET 0) AS e -- by the index, not by a scan
    CROSS JOIN unnest(e.names) AS name
    WHERE c.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND (c.action_required OR @all)
        AND lower(name) IN (SELECT spelling FROM spellings)
), notes AS MATERIALIZED (
    SELECT *
    FROM candidates
    JOIN (
        SELECT * FROM changelog.changes_between(@project, @from, @to) WHERE change_id = ANY (ARRAY(SELECT change_id FROM candidates))
    ) AS way USING (change_id)
), naming AS (
    SELECT DISTINCT ON (w.key, notes.change_id) w.key, notes.*,
        -- The flags that carry other names are named by every note about one of those.
        notes.action_required AND w.type NOT IN ('field', 'value')
            AND w.name NOT IN ('--feature-gates', '--runtime-config', '--enable-admission-plugins', '--disable-admission-plugins')
            AND NOT EXISTS (SELECT FROM findings f WHERE f.key = w.key AND f.severity = 'breaks') AS needs_review
    FROM spellings s
    JOIN wanted w USING (key)
    JOIN notes USING (spelling)
    WHERE NOT EXISTS (SELECT FROM findings f WHERE (f.key, f.change_id) = (w.key, notes.change_id))
        AND (w.kind IS NULL OR strpos(notes.text, w.kind) > 0)
        -- A note that names only other components is not about this one's flag.
        AND (w.type <> 'flag' OR (
            SELECT bool_or(m.name = w.component) FROM changelog.mentions m WHERE m.entry_id = notes.entry_id AND m.type = 'component'
        ) IS NOT FALSE)
        -- Nor is "kubeadm upgrade plan --config" about the kubelet's, though the note names the kubelet.
        AND (substring(notes.text FROM '(kubeadm|kubectl)(?: [a-z][a-z-]*){0,3} ' || notes.spelling || '\M') = w.component) IS NOT FALSE
    ORDER BY w.key, notes.change_id, notes.spelling
), judged AS (
    SELECT
        key, severity, f.name AS spelling, event, version, version_order, evidence, prs, text,
        CASE WHEN s.key IS NULL THEN replacement ELSE s.name END AS replacement, CASE WHEN s.key IS NOT NULL THEN replacement END AS interim_replacement, doubt
    FROM findings f
    LEFT JOIN successors s USING (key, event)
    UNION ALL
    SELECT
        key, 'review', name, 'unlisted', NULL, NULL, 'gate list', '{}',
        (name || ' is not in the list of feature gates. It was removed in a release that no note names, or the list does not cover it.') COLLATE "default",
        NULL, NULL, NULL
    FROM unlisted
    UNION ALL
    SELECT
        key, CASE WHEN needs_review THEN 'review' ELSE 'info' END, spelling,
        CASE WHEN needs_review THEN 'action-required' ELSE (
            SELECT e.event::text FROM events e JOIN changelog.entries note ON note.id = e.entry_id
            WHERE e.key = naming.key AND note.change_id = naming.change_id
            ORDER BY changelog.event_order(e.event) DESC LIMIT 1
        ) END,
        version, version_order, CASE WHEN prerelease_only THEN 'pre-release note' ELSE 'note' END, prs, text, NULL, NULL, NULL
    FROM naming
    WHERE needs_review OR @all
)
SELECT
    j.severity, u.file, u.line, u.type, own.name, j.event, j.version AS release, j.evidence, j.prs, j.text,
    j.replacement, u.component, u.kind, j.interim_replacement, j.doubt
FROM judged j
JOIN used u USING (key)
CROSS JOIN LATERAL (
    -- A histogram's _bucket is the histogram, but some metrics end in _count by themselves.
    SELECT CASE WHEN u.type = 'metric' AND j.spelling !~ '_(bucket|sum|count)$' THEN regexp_replace(u.name, '_(bucket|sum|count)$', '') ELSE u.name END
) AS own (name)
ORDER BY array_position('{breaks,review,info}', j.severity), u.file, u.line, own.name, u.key, j.version_order, j.event COLLATE "C", j.prs, j.text COLLATE "C";

-- notice: Without its list, a type of name is judged by the notes alone.
SELECT 'No list of ' || what || ' is loaded, and ' || harm || '. Load one with --' || kind || '.'
FROM (VALUES
    ('api', 'apis', 'APIs', 'notes name fewer than half of the APIs that are removed'),
    ('feature-gate', 'feature-gates', 'feature gates', 'notes do not name every gate that is locked or removed')
) AS lists (type, kind, what, harm)
WHERE @project = 'kubernetes/kubernetes' AND @names @> jsonb_build_array(jsonb_build_object('type', type)) AND NOT EXISTS (
    SELECT FROM changelog.sources s JOIN changelog.projects p ON p.id = s.project_id WHERE p.name = @project AND s.kind = lists.kind
);

-- notice: A list from before --to cannot know of it.
SELECT 'The list of ' || what || ' says nothing of ' || changelog.minor(@to) || ' or later, and may be out of date.'
FROM (
    SELECT 'api' AS type, 'APIs' AS what, max(changelog.version_order(coalesce(a.removed_in, a.deprecated_in))) AS last_minor_order
    FROM changelog.source_apis a
    JOIN changelog.sources s ON s.id = a.source_id
    WHERE s.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    UNION ALL
    SELECT 'feature-gate', 'feature gates', last_minor_order FROM changelog.gate_lists(@project) WHERE is_newest
) AS lists
WHERE @names @> jsonb_build_array(jsonb_build_object('type', type)) AND last_minor_order < changelog.version_order(changelog.minor(@to));

-- notice: A name that nothing knows is not known to be safe.
SELECT 'No note or list knows these feature gates: ' || string_agg(DISTINCT name COLLATE "C", ', ' ORDER BY name COLLATE "C") || '.'
FROM jsonb_to_recordset(@names) AS given (type text, name text)
WHERE type = 'feature-gate' AND name NOT IN ('AllAlpha', 'AllBeta')
    AND NOT EXISTS (
        SELECT FROM changelog.mentions m
        WHERE (m.type, m.name) = ('feature-gate', given.name)
            AND (SELECT project_id FROM changelog.entries WHERE id = m.entry_id) = (SELECT id FROM changelog.projects WHERE name = @project)
    )
    AND NOT EXISTS (
        SELECT FROM changelog.source_gates g JOIN changelog.sources s ON s.id = g.source_id
        WHERE g.name = given.name AND s.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    );

-- notice: An alpha version may go without a word, and a list may know only some kinds of a version that went.
SELECT 'No note or list says whether these are still served: ' || string_agg(api, ', ' ORDER BY api) || '.'
FROM (
    SELECT concat_ws(' ', name, kind) COLLATE "C" AS api
    FROM (
        SELECT DISTINCT name, regexp_replace(kind, '(?<=.)List$', '') AS kind
        FROM jsonb_to_recordset(@names) AS given (type text, name text, kind text)
        -- Kubernetes' own groups have no dot, or end in .k8s.io. Those of configuration files stay alpha for years.
        WHERE @project = 'kubernetes/kubernetes' AND type = 'api' AND name ~ '^([^./]+|[^/]+[.]k8s[.]io)/v[0-9]+(alpha|beta)' AND name !~ 'config[.]'
    ) AS given
    CROSS JOIN LATERAL (
        SELECT bool_or(n.event = 'removed') AS some_kind_went, bool_or(n.event = 'removed' AND (n.kind = given.kind) IS NOT FALSE) AS is_known
        FROM changelog.name_events n
        WHERE n.project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND lower(n.name) = lower(given.name COLLATE "C")
    ) AS removals
    WHERE is_known IS NOT TRUE AND (some_kind_went OR strpos(name, 'alpha') > 0)
) AS unknown
HAVING count(*) > 0;

-- notice: Flags and metrics have no list.
SELECT 'Flags and metrics are judged by the notes alone, which name most flags that are removed, but few metrics.'
WHERE @project = 'kubernetes/kubernetes' AND (@names @> '[{"type": "flag"}]' OR @names @> '[{"type": "metric"}]');

-- notice: Only Kubernetes has lists, and its notes are the ones that the rules were measured on.
SELECT 'Names are judged by the notes of ' || @project || ' alone, which may not name all that is removed. Read its breaking changes too: '
    || format('changelogdb query upgrade --project %s --from %s --to %s --action-required', @project, @from, @to)
WHERE @project <> 'kubernetes/kubernetes';

-- notice: A component with a typing error matches no event.
SELECT 'These are no programs of Kubernetes, so their names were not judged as those of one: '
    || string_agg(DISTINCT component COLLATE "C", ', ' ORDER BY component COLLATE "C") || '. The programs are ' || array_to_string(programs, ', ') || '.'
FROM jsonb_to_recordset(@names) AS given (component text), (VALUES (ARRAY[
    'cloud-controller-manager', 'kube-apiserver', 'kube-controller-manager', 'kube-proxy', 'kube-scheduler', 'kubeadm', 'kubectl', 'kubelet'
])) AS known (programs)
WHERE @project = 'kubernetes/kubernetes' AND component <> ALL (programs)
GROUP BY programs;

-- notice: A cluster's files have the flags of other projects too.
SELECT 'Only the names of Kubernetes were checked. For those of another loaded project, such as ' || min(name) || ', give --project and its releases.'
FROM changelog.projects p
WHERE @project = 'kubernetes/kubernetes' AND name <> @project AND EXISTS (SELECT FROM changelog.versions WHERE project_id = p.id)
HAVING count(*) > 0;

-- notice: A name that cannot be judged must not pass for one that is fine.
SELECT 'Names that were not judged, because they lack a name or a known type: ' || count(*) || '.'
FROM jsonb_to_recordset(@names) AS given (type text, name text)
WHERE name IS NULL OR (type IN ('feature-gate', 'flag', 'metric', 'api', 'admission-plugin', 'field', 'value')) IS NOT TRUE
HAVING count(*) > 0;
