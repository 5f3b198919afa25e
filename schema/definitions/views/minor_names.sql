CREATE OR REPLACE VIEW changelog.minor_names AS
SELECT p.name AS project, m.minor, m.minor_order, s.type::text, s.name, s.kind, s.component
FROM changelog.name_spans s
JOIN changelog.projects p ON p.id = s.project_id
JOIN changelog.stored_minors m ON m.project_id = s.project_id AND m.minor_order BETWEEN s.first_minor_order AND s.last_minor_order
WHERE m.newest_loaded IS NOT NULL;

COMMENT ON VIEW changelog.minor_names IS 'One row for each loaded minor and each name that a list has in it. The pages of flags and of labels leave some out.';
COMMENT ON COLUMN changelog.minor_names.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.minor_names.minor IS '1.28. Sort by minor_order.';
COMMENT ON COLUMN changelog.minor_names.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.minor_names.type IS 'A row of name_types, such as feature-gate.';
COMMENT ON COLUMN changelog.minor_names.name IS '--node-ip, batch/v1, spec.volumes[].name.';
COMMENT ON COLUMN changelog.minor_names.kind IS 'For an API or a field, the kind of object.';
COMMENT ON COLUMN changelog.minor_names.component IS 'For a flag, its program.';
