-- What exists in each minor.

INSERT INTO changelog.source_kinds (name, description, ages_by) VALUES
    ('reference', 'What exists in one minor: its API kinds and fields, its metrics, its labels, or the flags of a program.', 'never'),
    ('reference-index', 'The gates that upstream names, and the references that it does not publish.', 'never');
UPDATE changelog.source_kinds SET ages_by = 'newest' WHERE name = 'feature-gates';

ALTER TABLE changelog.projects ADD reference_files jsonb NOT NULL DEFAULT '[]';
COMMENT ON COLUMN changelog.projects.reference_files IS 'The files that are published for each of its minors, and the names that each speaks of.';

ALTER TABLE changelog.name_types ADD is_key boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN changelog.name_types.is_key IS 'No rule reads it from notes, so a grave note that has it in its text calls for a review.';

ALTER TABLE changelog.name_events ADD detail text;
COMMENT ON COLUMN changelog.name_events.detail IS 'For a fact of the built-in list, what confirms it.';

ALTER DOMAIN changelog.event DROP CONSTRAINT event_is_known;
ALTER DOMAIN changelog.event ADD CONSTRAINT event_is_known CHECK (VALUE IN (
    'added', 'alpha', 'beta', 'stable', 'default-on', 'default-off', 'locked', 'deprecated', 'renamed', 'removed'
));

-- A gate that was added at no later stage was alpha.
INSERT INTO changelog.source_names (source_id, type, name, minor, says, evidence)
SELECT source_id, type, name, minor, 'alpha', evidence
FROM changelog.source_names
WHERE evidence = 'gate list'
GROUP BY source_id, type, name, minor, evidence
HAVING bool_or(says = 'added') AND NOT bool_or(says IN ('beta', 'stable', 'deprecated'));

-- A list of gates is known by the last minor that it names.
UPDATE changelog.sources s SET name = regexp_replace(s.name, '[^/]+$', list.minor || '/\&')
FROM (SELECT DISTINCT source_id, minor FROM changelog.source_names WHERE evidence = 'gate list' AND says = 'listed') AS list
WHERE s.id = list.source_id;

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
COMMENT ON TABLE changelog.name_spans IS 'One row for each name and run of minors in which a loaded list has it. A run also ends where the loaded lists do.';
COMMENT ON COLUMN changelog.name_spans.project_id IS 'The project.';
COMMENT ON COLUMN changelog.name_spans.type IS 'A row of name_types.';
COMMENT ON COLUMN changelog.name_spans.name IS '--node-ip, batch/v1, spec.volumes[].name.';
COMMENT ON COLUMN changelog.name_spans.kind IS 'For an API or a field, the kind of object.';
COMMENT ON COLUMN changelog.name_spans.component IS 'For a flag, its program.';
COMMENT ON COLUMN changelog.name_spans.first_minor IS 'The first minor of the run.';
COMMENT ON COLUMN changelog.name_spans.last_minor IS 'Its last.';
COMMENT ON COLUMN changelog.name_spans.first_minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.name_spans.last_minor_order IS 'Likewise.';

UPDATE changelog.projects SET rules_version = 0;
