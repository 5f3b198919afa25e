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

-- The older schema has no place for references or pages of gates, and knows a list of gates by a name with no minor.
CREATE TEMP TABLE gate_lists ON COMMIT DROP AS
SELECT DISTINCT ON (s.project_id, plain_name) s.id, regexp_replace(s.name, '[0-9.]+/(?=[^/]+$)', '') AS plain_name
FROM changelog.sources s JOIN changelog.source_names ON source_id = s.id
WHERE evidence = 'gate list'
ORDER BY s.project_id, plain_name, string_to_array(minor, '.')::int[] DESC;

CREATE TEMP TABLE newer_sources ON COMMIT DROP AS
SELECT id FROM changelog.sources WHERE kind IN ('reference', 'reference-index', 'feature-gates')
EXCEPT SELECT id FROM gate_lists;

DELETE FROM changelog.source_names WHERE source_id IN (TABLE newer_sources);
DELETE FROM changelog.sources WHERE id IN (TABLE newer_sources);
DELETE FROM changelog.source_kinds WHERE name IN ('reference', 'reference-index');
UPDATE changelog.sources s SET name = plain_name FROM gate_lists WHERE s.id = gate_lists.id;

INSERT INTO changelog.source_apis (source_id, name, kind, deprecated_in, removed_in, replacement)
SELECT source_id, name, kind, min(minor) FILTER (WHERE says = 'deprecated'), min(minor) FILTER (WHERE says = 'removed'), replacement
FROM changelog.source_names
WHERE evidence = 'api list'
GROUP BY source_id, name, kind, replacement;

-- A gate's state in a minor is what its events up to then leave. One that was never added is from 1.0, which stands for always.
WITH said AS (
    SELECT *, string_to_array(minor, '.')::int[] AS place FROM changelog.source_names WHERE evidence = 'gate list'
), steps AS (
    SELECT source_id, name, minor, place FROM said WHERE says <> 'listed'
    UNION
    SELECT source_id, name, '1.0', '{1,0}' FROM said GROUP BY source_id, name HAVING NOT bool_or(says = 'added')
)
INSERT INTO changelog.source_gates (source_id, name, minor, stage, is_on, is_locked)
SELECT
    source_id, name, steps.minor,
    coalesce((array_agg(says ORDER BY said.place DESC) FILTER (WHERE is_past AND says IN ('beta', 'stable', 'deprecated')))[1], 'alpha'),
    coalesce(
        (array_agg(says = 'default-on' ORDER BY said.place DESC) FILTER (WHERE is_past AND says LIKE 'default-%'))[1],
        (array_agg(says = 'default-off' ORDER BY said.place) FILTER (WHERE says LIKE 'default-%'))[1],
        bool_or(locked_to), false
    ),
    bool_or(is_past AND says = 'locked')
FROM steps JOIN said USING (source_id, name), LATERAL (SELECT said.place <= steps.place AS is_past) AS past
GROUP BY source_id, name, steps.minor;

-- The next load reads the lists again, and the next upgrade or load derives the events.
UPDATE changelog.sources SET parser_version = 0 WHERE id IN (SELECT source_id FROM changelog.source_names);
UPDATE changelog.projects SET rules_version = 0;

DROP TABLE changelog.name_spans, changelog.name_verdicts, changelog.known_names, changelog.source_names, changelog.name_types;

-- The older program derives the notes' events again, but would leave those of names that it spells otherwise.
DELETE FROM changelog.name_events WHERE event = 'alpha' OR evidence NOT IN ('api list', 'gate list');
ALTER DOMAIN changelog.event DROP CONSTRAINT event_is_known;
ALTER DOMAIN changelog.event ADD CONSTRAINT event_is_known CHECK (VALUE IN (
    'added', 'beta', 'stable', 'default-on', 'default-off', 'locked', 'deprecated', 'renamed', 'removed'
));
ALTER TABLE changelog.name_events
    DROP detail,
    ADD CONSTRAINT evidence_is_known CHECK (evidence IN ('note', 'pre-release note', 'api list', 'gate list'));
ALTER TABLE changelog.mentions
    ADD CONSTRAINT type_is_known CHECK (type IN ('component', 'flag', 'feature-gate', 'metric', 'cve', 'kep', 'api', 'admission-plugin'));
ALTER DOMAIN changelog.name_type
    ADD CONSTRAINT type_is_known CHECK (VALUE IN ('feature-gate', 'flag', 'metric', 'api', 'admission-plugin', 'field', 'value'));
COMMENT ON COLUMN changelog.mentions.type IS 'component, flag, feature-gate, metric, api, admission-plugin, cve or kep.';
COMMENT ON COLUMN changelog.name_events.type IS 'feature-gate, flag, metric, api, admission-plugin; or a field or a value of a component''s configuration.';
COMMENT ON COLUMN changelog.name_events.evidence IS 'note; pre-release note, if no final release says so and it may have been reverted; api list; or gate list.';

ALTER TABLE changelog.projects DROP published_sources, DROP programs, DROP programs_with_commands, DROP carrier_flags, DROP reference_files;
