CREATE OR REPLACE VIEW changelog.event_details AS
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
        n.name, CASE n.type WHEN 'field' THEN ' of ' ELSE ' ' END || n.kind,
        CASE n.event
            WHEN 'added' THEN ' is new'
            WHEN 'default-on' THEN ' is on by default'
            WHEN 'default-off' THEN ' is off by default'
            WHEN 'locked' THEN ' is locked to ' || n.locked_to
            WHEN 'removed' THEN CASE n.type WHEN 'api' THEN ' is no longer served' ELSE ' is removed' END
            ELSE ' is ' || n.event
        END,
        '.', ' Use ' || n.replacement || '.', ' ' || n.detail
    )) COLLATE "default" AS text
FROM changelog.name_events n
JOIN changelog.projects p ON p.id = n.project_id
LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (n.project_id, n.version_order)
LEFT JOIN changelog.entries e ON e.id = n.entry_id
LEFT JOIN changelog.changes c ON c.id = e.change_id;

COMMENT ON VIEW changelog.event_details IS 'One row for each thing that happened to a feature gate, flag, metric, API version or admission plugin, with the words that say so.';
COMMENT ON COLUMN changelog.event_details.event_id IS 'The row of name_events.';
COMMENT ON COLUMN changelog.event_details.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.event_details.type IS 'A row of name_types, such as feature-gate.';
COMMENT ON COLUMN changelog.event_details.name IS 'SidecarContainers, --node-ip, batch/v1beta1. A metric may lack its prefix.';
COMMENT ON COLUMN changelog.event_details.kind IS 'For an API, the kind, or NULL for the whole version.';
COMMENT ON COLUMN changelog.event_details.component IS 'The program that has the name, where that is known.';
COMMENT ON COLUMN changelog.event_details.command IS 'For a flag of kubectl or kubeadm, its command, where that is known.';
COMMENT ON COLUMN changelog.event_details.event IS 'added, alpha, beta, stable, default-on, default-off, locked, deprecated, renamed or removed.';
COMMENT ON COLUMN changelog.event_details.replacement IS 'The name to use instead, where that is known.';
COMMENT ON COLUMN changelog.event_details.locked_to IS 'For a gate that is locked, its only value, where that is known.';
COMMENT ON COLUMN changelog.event_details.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.event_details.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.event_details.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.event_details.released_on IS 'The date of the release, or NULL.';
COMMENT ON COLUMN changelog.event_details.evidence IS 'note, pre-release note, or the name of a list, such as api list.';
COMMENT ON COLUMN changelog.event_details.prerelease_only IS 'No final release says so, and it may have been reverted.';
COMMENT ON COLUMN changelog.event_details.change_id IS 'The change. Stable unless changes merge or split.';
COMMENT ON COLUMN changelog.event_details.prs IS 'PR numbers; empty, never NULL.';
COMMENT ON COLUMN changelog.event_details.sigs IS 'SIG slugs, sorted; empty, never NULL.';
COMMENT ON COLUMN changelog.event_details.text IS 'The note, or a sentence of ours for what a list says.';
