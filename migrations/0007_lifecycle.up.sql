-- What happened to each feature gate, flag, metric, API version and admission plugin.

ALTER TABLE changelog.entries
    ADD names text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ALTER names SET STATISTICS 0,
    ADD action_evidence text CONSTRAINT action_evidence_is_known CHECK (action_evidence IN ('heading', 'breaking', 'text'));
COMMENT ON COLUMN changelog.entries.names IS 'The words of its text that look like identifiers, sorted. One that may be a flag has two dashes, written or not.';
COMMENT ON COLUMN changelog.entries.action_evidence IS 'What says that action is required: heading, breaking (a mark of a breaking change) or text. NULL if nothing does.';
COMMENT ON COLUMN changelog.entries.deprecates IS 'Its kind or its text says that something is deprecated, removed, renamed, no longer served or now off by default.';

ALTER TABLE changelog.changes
    ADD action_evidence text CONSTRAINT action_evidence_is_known CHECK (action_evidence IN ('heading', 'breaking', 'text', 'label'));
COMMENT ON COLUMN changelog.changes.action_evidence IS 'The first of heading, breaking, text and label that says that action is required, or NULL.';

CALL changelog.add_view_column('entry_details', 'action_evidence', $$coalesce(e.action_evidence, (
    SELECT 'label' FROM changelog.entry_prs JOIN changelog.pr_labels l USING (number, repository)
    WHERE entry_id = e.id AND l.action_required LIMIT 1
))$$, 'What says that action is required: heading, breaking (a mark of a breaking change), text or label. NULL if nothing does.');
CALL changelog.add_view_column('change_details', 'action_evidence', 'c.action_evidence');

ALTER TABLE changelog.mentions
    DROP CONSTRAINT type_is_known,
    ADD CONSTRAINT type_is_known CHECK (type IN ('component', 'flag', 'feature-gate', 'metric', 'cve', 'kep', 'api', 'admission-plugin')),
    ADD is_inferred boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN changelog.mentions.type IS 'component, flag, feature-gate, metric, api, admission-plugin, cve or kep.';
COMMENT ON COLUMN changelog.mentions.is_inferred IS 'The note has the name, and only another note or a list shows its type.';

CREATE DOMAIN changelog.name_type AS text COLLATE "C" CONSTRAINT type_is_known CHECK (VALUE IN (
    'feature-gate', 'flag', 'metric', 'api', 'admission-plugin', 'field', 'value'
));
COMMENT ON DOMAIN changelog.name_type IS 'What a name is the name of. A field or a value is one of a component''s configuration.';

CREATE DOMAIN changelog.event AS text COLLATE "C" CONSTRAINT event_is_known CHECK (VALUE IN (
    'added', 'beta', 'stable', 'default-on', 'default-off', 'locked', 'deprecated', 'renamed', 'removed'
));
COMMENT ON DOMAIN changelog.event IS 'What happened to a name. added is also for one that is brought back, and deprecated for one whose removal is announced.';

CREATE FUNCTION changelog.event_order(event text) RETURNS int
IMMUTABLE PARALLEL SAFE
RETURN array_position('{added,beta,stable,default-on,default-off,locked,deprecated,renamed,removed}'::text[], event);
COMMENT ON FUNCTION changelog.event_order IS 'Sorts events as they come in a name''s life, which also puts the gravest last.';

CREATE TABLE changelog.entry_events (
    entry_id bigint NOT NULL REFERENCES changelog.entries ON DELETE CASCADE,
    type changelog.name_type,
    name text COLLATE "C" NOT NULL,
    kind text COLLATE "C",
    component text COLLATE "C",
    command text COLLATE "C",
    event changelog.event NOT NULL,
    replacement text COLLATE "C",
    locked_to boolean,
    UNIQUE NULLS NOT DISTINCT (entry_id, type, name, kind, component, command, event)
);
COMMENT ON TABLE changelog.entry_events IS 'What each note, read alone, says happened to a name. name_events weighs them against each other and the lists.';
COMMENT ON COLUMN changelog.entry_events.entry_id IS 'The note.';
COMMENT ON COLUMN changelog.entry_events.type IS 'NULL where the note does not show it.';
COMMENT ON COLUMN changelog.entry_events.name IS 'SidecarContainers, --node-ip, batch/v1beta1. A metric may lack its prefix.';
COMMENT ON COLUMN changelog.entry_events.kind IS 'For an API, the kind, or NULL for the whole version.';
COMMENT ON COLUMN changelog.entry_events.component IS 'The program that has the name, where that is known.';
COMMENT ON COLUMN changelog.entry_events.command IS 'For a flag of kubectl or kubeadm, its command, where that is known: run, upgrade apply.';
COMMENT ON COLUMN changelog.entry_events.event IS 'added, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';
COMMENT ON COLUMN changelog.entry_events.replacement IS 'The name to use instead, where that is known.';
COMMENT ON COLUMN changelog.entry_events.locked_to IS 'For a gate that is locked, its only value, where that is known.';

INSERT INTO changelog.source_kinds VALUES
    ('apis', 'When API versions were deprecated and removed.'),
    ('feature-gates', 'The stage, default and lock of each feature gate that still exists.');

CREATE TABLE changelog.source_apis (
    source_id int NOT NULL REFERENCES changelog.sources,
    name text COLLATE "C" NOT NULL,
    kind text COLLATE "C",
    deprecated_in text COLLATE "C",
    removed_in text COLLATE "C",
    replacement text COLLATE "C",
    UNIQUE NULLS NOT DISTINCT (source_id, name, kind, deprecated_in, removed_in, replacement)
);
COMMENT ON TABLE changelog.source_apis IS 'What each list of APIs says.';
COMMENT ON COLUMN changelog.source_apis.source_id IS 'The list.';
COMMENT ON COLUMN changelog.source_apis.name IS 'batch/v1beta1.';
COMMENT ON COLUMN changelog.source_apis.kind IS 'CronJob, or NULL for the whole version.';
COMMENT ON COLUMN changelog.source_apis.deprecated_in IS 'A minor, or NULL.';
COMMENT ON COLUMN changelog.source_apis.removed_in IS 'A minor, or NULL.';
COMMENT ON COLUMN changelog.source_apis.replacement IS 'The API version to use instead, or NULL.';

CREATE TABLE changelog.source_gates (
    source_id int NOT NULL REFERENCES changelog.sources,
    name text COLLATE "C" NOT NULL,
    minor text COLLATE "C" NOT NULL,
    stage text NOT NULL CONSTRAINT stage_is_known CHECK (stage IN ('alpha', 'beta', 'stable', 'deprecated')),
    is_on boolean NOT NULL,
    is_locked boolean NOT NULL,
    PRIMARY KEY (source_id, name, minor)
);
COMMENT ON TABLE changelog.source_gates IS 'What each list of feature gates says of each gate, from each minor on. A removed gate is simply absent.';
COMMENT ON COLUMN changelog.source_gates.source_id IS 'The list.';
COMMENT ON COLUMN changelog.source_gates.name IS 'SidecarContainers.';
COMMENT ON COLUMN changelog.source_gates.minor IS 'The first minor for which this row holds. 1.0 stands for always.';
COMMENT ON COLUMN changelog.source_gates.stage IS 'alpha, beta, stable or deprecated.';
COMMENT ON COLUMN changelog.source_gates.is_on IS 'Its default.';
COMMENT ON COLUMN changelog.source_gates.is_locked IS 'It cannot be set to anything else.';

CREATE FUNCTION changelog.gate_lists(project text) RETURNS TABLE (source_id int, last_minor_order bigint, is_newest boolean)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT id, last_minor_order, row_number() OVER (ORDER BY last_minor_order DESC, name DESC) = 1
    FROM (
        SELECT s.id, s.name, max(changelog.version_order(g.minor)) AS last_minor_order
        FROM changelog.projects p
        JOIN changelog.sources s ON s.project_id = p.id
        JOIN changelog.source_gates g ON g.source_id = s.id
        WHERE p.name = project
        GROUP BY s.id
    ) AS lists;
END;
COMMENT ON FUNCTION changelog.gate_lists IS 'A project''s lists of feature gates, each with the last minor that it speaks of. The newest says which gates still exist.';

CREATE TABLE changelog.name_events (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    project_id int NOT NULL REFERENCES changelog.projects,
    type changelog.name_type NOT NULL,
    name text COLLATE "C" NOT NULL,
    kind text COLLATE "C",
    component text COLLATE "C",
    command text COLLATE "C",
    event changelog.event NOT NULL,
    replacement text COLLATE "C",
    locked_to boolean,
    version text COLLATE "C" NOT NULL,
    version_order bigint NOT NULL,
    first_order bigint NOT NULL,
    evidence text NOT NULL CONSTRAINT evidence_is_known CHECK (evidence IN ('note', 'pre-release note', 'api list', 'gate list')),
    entry_id bigint REFERENCES changelog.entries ON DELETE CASCADE,
    sigs text[] COLLATE "C" NOT NULL,
    later_notes int NOT NULL,
    CONSTRAINT only_a_note_has_an_entry CHECK ((entry_id IS NOT NULL) = (evidence IN ('note', 'pre-release note')))
);
CREATE INDEX name_events_by_name ON changelog.name_events (project_id, lower(name));
CREATE INDEX ON changelog.name_events (entry_id);
COMMENT ON TABLE changelog.name_events IS 'One row for each thing that happened to a name, however many notes and lists say so. Each load derives it. event_details adds the words.';
COMMENT ON COLUMN changelog.name_events.id IS 'Changes whenever the row does.';
COMMENT ON COLUMN changelog.name_events.project_id IS 'The project.';
COMMENT ON COLUMN changelog.name_events.type IS 'feature-gate, flag, metric, api, admission-plugin; or a field or a value of a component''s configuration.';
COMMENT ON COLUMN changelog.name_events.name IS 'SidecarContainers, --node-ip, batch/v1beta1. A metric may lack its prefix.';
COMMENT ON COLUMN changelog.name_events.kind IS 'For an API, the kind, or NULL for the whole version.';
COMMENT ON COLUMN changelog.name_events.component IS 'The program that has the name, where that is known.';
COMMENT ON COLUMN changelog.name_events.command IS 'For a flag of kubectl or kubeadm, its command, where that is known: run, upgrade apply.';
COMMENT ON COLUMN changelog.name_events.event IS 'added, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';
COMMENT ON COLUMN changelog.name_events.replacement IS 'The name to use instead, where that is known.';
COMMENT ON COLUMN changelog.name_events.locked_to IS 'For a gate that is locked, its only value, where that is known.';
COMMENT ON COLUMN changelog.name_events.version IS 'The first final release of its minor that says so, or else the first pre-release. For a list, the .0, loaded or not.';
COMMENT ON COLUMN changelog.name_events.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.name_events.first_order IS 'The version_order from which it holds, which may be that of a pre-release.';
COMMENT ON COLUMN changelog.name_events.evidence IS 'note; pre-release note, if no final release says so and it may have been reverted; api list; or gate list.';
COMMENT ON COLUMN changelog.name_events.entry_id IS 'The note, or NULL if only a list says so.';
COMMENT ON COLUMN changelog.name_events.sigs IS 'The SIGs of the note''s change. For a gate in a list, those of the nearest note about it, or else of one that names it.';
COMMENT ON COLUMN changelog.name_events.later_notes IS 'For a note''s removal, how many changes still name it two minors on, or later. Many mean that it came back.';

CREATE VIEW changelog.event_details AS
SELECT
    n.id AS event_id,
    p.name AS project,
    n.type::text,
    n.name,
    n.kind,
    n.component,
    n.command,
    n.event::text,
    n.replacement,
    n.locked_to,
    n.version,
    changelog.minor(n.version) AS minor,
    n.version_order,
    v.released_on,
    n.evidence,
    n.evidence = 'pre-release note' AS prerelease_only,
    e.change_id,
    coalesce(c.prs, '{}') AS prs,
    n.sigs,
    coalesce(e.text, concat(
        n.name, ' ' || n.kind,
        CASE n.event
            WHEN 'added' THEN ' is new'
            WHEN 'default-on' THEN ' is on by default'
            WHEN 'default-off' THEN ' is off by default'
            WHEN 'locked' THEN ' is locked to ' || n.locked_to
            WHEN 'removed' THEN ' is no longer served'
            ELSE ' is ' || n.event
        END,
        '.', ' Use ' || n.replacement || '.'
    )) COLLATE "default" AS text
FROM changelog.name_events n
JOIN changelog.projects p ON p.id = n.project_id
LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (n.project_id, n.version_order)
LEFT JOIN changelog.entries e ON e.id = n.entry_id
LEFT JOIN changelog.changes c ON c.id = e.change_id;
COMMENT ON VIEW changelog.event_details IS 'One row for each thing that happened to a feature gate, flag, metric, API version or admission plugin, with the words that say so.';
CALL changelog.comment_view_columns('event_details');
COMMENT ON COLUMN changelog.event_details.event_id IS 'The row of name_events.';
COMMENT ON COLUMN changelog.event_details.type IS 'feature-gate, flag, metric, api, admission-plugin; or a field or a value of a component''s configuration.';
COMMENT ON COLUMN changelog.event_details.name IS 'SidecarContainers, --node-ip, batch/v1beta1. A metric may lack its prefix.';
COMMENT ON COLUMN changelog.event_details.kind IS 'For an API, the kind, or NULL for the whole version.';
COMMENT ON COLUMN changelog.event_details.component IS 'The program that has the name, where that is known.';
COMMENT ON COLUMN changelog.event_details.command IS 'For a flag of kubectl or kubeadm, its command, where that is known.';
COMMENT ON COLUMN changelog.event_details.event IS 'added, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';
COMMENT ON COLUMN changelog.event_details.replacement IS 'The name to use instead, where that is known.';
COMMENT ON COLUMN changelog.event_details.locked_to IS 'For a gate that is locked, its only value, where that is known.';
COMMENT ON COLUMN changelog.event_details.evidence IS 'note, pre-release note, api list or gate list.';
COMMENT ON COLUMN changelog.event_details.prerelease_only IS 'No final release says so, and it may have been reverted.';
COMMENT ON COLUMN changelog.event_details.text IS 'The note, or a sentence of ours for what a list says.';

CREATE FUNCTION changelog.events_until(project text, from_release text, to_release text) RETURNS TABLE (event_id bigint, is_new boolean)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH start AS MATERIALIZED (
        SELECT * FROM changelog.release_place(project, from_release)
    ), finish AS MATERIALIZED (
        SELECT * FROM changelog.release_place(project, to_release)
    ), had AS (
        SELECT v.id
        FROM start JOIN changelog.versions v USING (project_id)
        WHERE changelog.contains(start.history, start.version_order, start.latest_date, v.version_order, v.earliest_date)
    )
    SELECT n.id, CASE
        WHEN changelog.contains(start.history, start.version_order, start.latest_date, n.version_order, v.earliest_date) THEN false
        -- from_release may have the same change from another release, as a backport or as its original.
        ELSE NOT EXISTS (
            SELECT FROM changelog.entries twin
            WHERE twin.change_id = (SELECT change_id FROM changelog.entries WHERE id = n.entry_id)
                AND twin.version_id = ANY (ARRAY(TABLE had))
        )
    END
    FROM start
    JOIN finish USING (project_id)
    JOIN changelog.name_events n USING (project_id)
    LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (n.project_id, n.version_order)
    WHERE changelog.contains(finish.history, finish.version_order, finish.latest_date, n.first_order, v.earliest_date);
END;
COMMENT ON FUNCTION changelog.events_until IS 'The events that to_release contains. One is new if from_release contains neither it nor the change that it comes from.';

CREATE FUNCTION changelog.metric_spellings(metric text) RETURNS SETOF text
IMMUTABLE PARALLEL SAFE ROWS 2
BEGIN ATOMIC
    SELECT DISTINCT spelling
    FROM (VALUES ('^(apiserver_flowcontrol|apiserver|kubelet|scheduler|kubeproxy|node_collector)_')) AS component (prefix),
        unnest(ARRAY[metric, regexp_replace(metric, '_(bucket|sum|count)$', '')]) AS whole,
        unnest(ARRAY[whole, regexp_replace(whole, prefix, '')]) AS spelling
    -- Without its prefix, scheduler_scheduler_goroutines would be another metric.
    WHERE spelling = whole OR spelling !~ prefix;
END;
COMMENT ON FUNCTION changelog.metric_spellings IS 'The ways in which a note may write a metric: as it is, without _bucket, _sum or _count, and without its component''s prefix.';

-- The next load of each project fills all of this from its stored notes.
UPDATE changelog.projects SET rules_version = 0;
