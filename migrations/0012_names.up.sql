-- One model of names: what each source says, and what holds for each name in each span of releases.

ALTER TABLE changelog.projects
    ADD published_sources text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD programs text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD programs_with_commands text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD carrier_flags text[] COLLATE "C" NOT NULL DEFAULT '{}',
    ADD reference_files jsonb NOT NULL DEFAULT '[]';
COMMENT ON COLUMN changelog.projects.published_sources IS 'The kinds of source that are known to be published for it, loaded or not.';
COMMENT ON COLUMN changelog.projects.programs IS 'Its programs, if it is known to make several.';
COMMENT ON COLUMN changelog.projects.programs_with_commands IS 'Those whose flags belong to their commands.';
COMMENT ON COLUMN changelog.projects.carrier_flags IS 'Its flags that take other names as values, such as --feature-gates.';
COMMENT ON COLUMN changelog.projects.reference_files IS 'The files that are published for each of its minors, and the names that each speaks of.';

INSERT INTO changelog.source_kinds (name, description, ages_by) VALUES
    ('reference', 'What exists in one minor: its API kinds and fields, its metrics, its labels, or the flags of a program.', 'never'),
    ('reference-index', 'The gates that upstream names, and the references that it does not publish.', 'never');

ALTER TABLE changelog.name_events ADD detail text;
COMMENT ON COLUMN changelog.name_events.detail IS 'For a fact of the built-in list, what confirms it.';

ALTER DOMAIN changelog.event DROP CONSTRAINT event_is_known;
ALTER DOMAIN changelog.event ADD CONSTRAINT event_is_known CHECK (VALUE IN (
    'added', 'alpha', 'beta', 'stable', 'default-on', 'default-off', 'locked', 'deprecated', 'renamed', 'removed'
));

-- A new type of name, or a new source of them, needs no migration.
ALTER DOMAIN changelog.name_type DROP CONSTRAINT type_is_known;
ALTER TABLE changelog.mentions DROP CONSTRAINT type_is_known;
ALTER TABLE changelog.name_events DROP CONSTRAINT evidence_is_known;
COMMENT ON COLUMN changelog.mentions.type IS 'component, cve, kep, or a row of name_types.';
COMMENT ON COLUMN changelog.name_events.type IS 'A row of name_types.';
COMMENT ON COLUMN changelog.name_events.evidence IS 'note; pre-release note, if no final release says so and it may have been reverted; or the name of a list.';

CREATE TABLE changelog.name_types (
    name text COLLATE "C" PRIMARY KEY,
    description text NOT NULL,
    is_common_word boolean NOT NULL,
    is_key boolean NOT NULL DEFAULT false
);
COMMENT ON TABLE changelog.name_types IS 'One row for each type of name that check judges.';
COMMENT ON COLUMN changelog.name_types.name IS 'feature-gate.';
COMMENT ON COLUMN changelog.name_types.description IS 'What such a name is the name of.';
COMMENT ON COLUMN changelog.name_types.is_common_word IS 'Other things often have the same name, so only a removal counts.';
COMMENT ON COLUMN changelog.name_types.is_key IS 'No rule reads it from notes, so a grave note that has it in its text calls for a review.';

CREATE TABLE changelog.source_names (
    source_id int NOT NULL REFERENCES changelog.sources,
    type changelog.name_type NOT NULL,
    name text COLLATE "C" NOT NULL,
    kind text COLLATE "C",
    component text COLLATE "C",
    command text COLLATE "C",
    minor text COLLATE "C" NOT NULL,
    says text COLLATE "C" NOT NULL,
    replacement text COLLATE "C",
    locked_to boolean,
    evidence text COLLATE "C" NOT NULL
);
CREATE INDEX ON changelog.source_names (source_id);
COMMENT ON TABLE changelog.source_names IS 'What each source other than a changelog says of each name. name_events weighs it against the notes.';
COMMENT ON COLUMN changelog.source_names.source_id IS 'The source.';
COMMENT ON COLUMN changelog.source_names.type IS 'A row of name_types.';
COMMENT ON COLUMN changelog.source_names.name IS 'SidecarContainers, batch/v1beta1.';
COMMENT ON COLUMN changelog.source_names.kind IS 'For an API, the kind, or NULL for the whole version.';
COMMENT ON COLUMN changelog.source_names.component IS 'The program that has the name, where the source says.';
COMMENT ON COLUMN changelog.source_names.command IS 'For a flag, the command that has it, where the source says.';
COMMENT ON COLUMN changelog.source_names.minor IS 'The minor that it is said of.';
COMMENT ON COLUMN changelog.source_names.says IS 'An event, or listed: the list of that minor has the name.';
COMMENT ON COLUMN changelog.source_names.replacement IS 'The name to use instead, or NULL.';
COMMENT ON COLUMN changelog.source_names.locked_to IS 'For a gate that is locked, its only value.';
COMMENT ON COLUMN changelog.source_names.evidence IS 'What answers call this source, such as api list.';

INSERT INTO changelog.source_names (source_id, type, name, kind, minor, says, replacement, evidence)
SELECT DISTINCT source_id, 'api', name, kind, minor, says, replacement, 'api list'
FROM changelog.source_apis, LATERAL (VALUES ('deprecated', deprecated_in), ('removed', removed_in)) AS said (says, minor)
WHERE minor IS NOT NULL;

INSERT INTO changelog.source_names (source_id, type, name, minor, says, locked_to, evidence)
SELECT source_id, 'feature-gate', name, minor, says, CASE WHEN says = 'locked' THEN is_on END, 'gate list'
FROM (
    SELECT *, lag(stage) OVER life AS stage_before, lag(is_on, 1, false) OVER life AS was_on, lag(is_locked, 1, false) OVER life AS was_locked
    FROM changelog.source_gates
    WINDOW life AS (PARTITION BY source_id, name ORDER BY string_to_array(minor, '.')::int[])
) AS steps, LATERAL (VALUES
    ('added', stage_before IS NULL),
    (stage, stage_before IS NULL OR stage <> 'alpha' AND stage <> stage_before),
    ('default-on', is_on AND NOT was_on),
    ('default-off', was_on AND NOT is_on),
    ('locked', is_locked AND NOT was_locked)
) AS possible (says, happened)
WHERE happened AND minor <> '1.0'
UNION ALL
SELECT DISTINCT source_id, 'feature-gate', name, first_value(minor) OVER list, 'listed', NULL::boolean, 'gate list'
FROM changelog.source_gates
WINDOW list AS (PARTITION BY source_id ORDER BY string_to_array(minor, '.')::int[] DESC);

-- A list of gates is known by the last minor that it names.
UPDATE changelog.sources s SET name = regexp_replace(s.name, '[^/]+$', list.minor || '/\&')
FROM (SELECT DISTINCT source_id, minor FROM changelog.source_names WHERE evidence = 'gate list' AND says = 'listed') AS list
WHERE s.id = list.source_id;

DROP FUNCTION IF EXISTS changelog.gate_lists, changelog.metric_spellings;
DROP TABLE changelog.source_apis, changelog.source_gates;

CREATE TABLE changelog.known_names (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    type changelog.name_type NOT NULL,
    spelling text COLLATE "C" NOT NULL,
    short_name text COLLATE "C",
    owners text[] COLLATE "C" NOT NULL,
    PRIMARY KEY (project_id, spelling, type)
);
COMMENT ON TABLE changelog.known_names IS 'Internal: One row for each way to write a name that some source has.';
COMMENT ON COLUMN changelog.known_names.project_id IS 'The project.';
COMMENT ON COLUMN changelog.known_names.type IS 'A row of name_types.';
COMMENT ON COLUMN changelog.known_names.spelling IS 'In lower case. * stands for every other name of the type.';
COMMENT ON COLUMN changelog.known_names.short_name IS 'For a metric, the name that notes give it without its prefix.';
COMMENT ON COLUMN changelog.known_names.owners IS 'The programs, commands or kinds that have verdicts of their own. ? stands for one that a file does not say.';

CREATE TABLE changelog.name_verdicts (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    type changelog.name_type NOT NULL,
    spelling text COLLATE "C" NOT NULL,
    owner text COLLATE "C" NOT NULL,
    value text COLLATE "C",
    since_order bigint NOT NULL,
    until_orders bigint[] NOT NULL,
    event_id bigint,
    is_new boolean,
    severity text COLLATE "C" NOT NULL,
    doubt text,
    replacement text COLLATE "C",
    interim_replacement text COLLATE "C",
    evidence text COLLATE "C",
    lack text
);
CREATE INDEX name_verdicts_by_spelling ON changelog.name_verdicts (project_id, spelling);
COMMENT ON TABLE changelog.name_verdicts IS 'Internal: What holds for each use of a name in each span of releases. The question check looks it up.';
COMMENT ON COLUMN changelog.name_verdicts.project_id IS 'The project.';
COMMENT ON COLUMN changelog.name_verdicts.type IS 'A row of name_types.';
COMMENT ON COLUMN changelog.name_verdicts.spelling IS 'A row of known_names.';
COMMENT ON COLUMN changelog.name_verdicts.owner IS 'One of its owners, or empty for any other.';
COMMENT ON COLUMN changelog.name_verdicts.value IS 'The value that the use must set: true, false, or ? for none. NULL for any.';
COMMENT ON COLUMN changelog.name_verdicts.since_order IS 'It holds for a release that contains this version_order.';
COMMENT ON COLUMN changelog.name_verdicts.until_orders IS 'Unless that release contains one of these.';
COMMENT ON COLUMN changelog.name_verdicts.event_id IS 'The row of name_events that it rests on. NULL if it rests on what a list lacks.';
COMMENT ON COLUMN changelog.name_verdicts.is_new IS 'The event must be new to the release that the user runs, or must not be. NULL for either.';
COMMENT ON COLUMN changelog.name_verdicts.severity IS 'breaks or review.';
COMMENT ON COLUMN changelog.name_verdicts.doubt IS 'Why a removal is only to review.';
COMMENT ON COLUMN changelog.name_verdicts.replacement IS 'A name to use instead that is still there.';
COMMENT ON COLUMN changelog.name_verdicts.interim_replacement IS 'The one that the source names, if that has gone too.';
COMMENT ON COLUMN changelog.name_verdicts.evidence IS 'Where there is no event, the list that lacks the name.';
COMMENT ON COLUMN changelog.name_verdicts.lack IS 'And what to say of that, after the name.';

CREATE TABLE changelog.name_spans (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    type changelog.name_type NOT NULL,
    name text COLLATE "C" NOT NULL,
    kind text COLLATE "C",
    component text COLLATE "C",
    first_minor text COLLATE "C" NOT NULL,
    last_minor text COLLATE "C" NOT NULL,
    first_minor_order bigint NOT NULL,
    last_minor_order bigint NOT NULL
);
CREATE INDEX ON changelog.name_spans (project_id, type, name);
COMMENT ON TABLE changelog.name_spans IS 'Internal: One row for each name and run of minors in which a loaded list has it. A run also ends where the loaded lists do.';
COMMENT ON COLUMN changelog.name_spans.project_id IS 'The project.';
COMMENT ON COLUMN changelog.name_spans.type IS 'A row of name_types.';
COMMENT ON COLUMN changelog.name_spans.name IS '--node-ip, batch/v1, spec.volumes[].name.';
COMMENT ON COLUMN changelog.name_spans.kind IS 'For an API or a field, the kind of object.';
COMMENT ON COLUMN changelog.name_spans.component IS 'For a flag, its program.';
COMMENT ON COLUMN changelog.name_spans.first_minor IS 'The first minor of the run.';
COMMENT ON COLUMN changelog.name_spans.last_minor IS 'Its last.';
COMMENT ON COLUMN changelog.name_spans.first_minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.name_spans.last_minor_order IS 'Likewise.';

-- The upgrade fills the rest from what is stored.
UPDATE changelog.projects SET rules_version = 0;
