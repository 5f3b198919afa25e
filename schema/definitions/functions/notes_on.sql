CREATE OR REPLACE FUNCTION changelog.notes_on(project text, from_release text, to_release text, names jsonb, only_actions boolean)
RETURNS TABLE (
    key text, spelling text, change_id bigint, version text, version_order bigint, prerelease_only boolean, calls_for_review boolean, gravest_event text
)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH ours AS MATERIALIZED (
        SELECT * FROM changelog.projects WHERE name = project
    ), wanted AS MATERIALIZED (
        SELECT DISTINCT u.*, t.is_common_word, noted COLLATE "C" AS spelling
        FROM (SELECT DISTINCT key, type, name, component, kind, owner FROM changelog.name_uses(names)) AS u
        JOIN changelog.name_types t ON t.name = u.type AND NOT t.is_key
        CROSS JOIN unnest(changelog.name_spellings(u.type, u.name)) AS written
        LEFT JOIN changelog.known_names k ON (k.project_id, k.spelling, k.type) = ((SELECT id FROM ours), written COLLATE "C", u.type)
        CROSS JOIN unnest(ARRAY[written COLLATE "C", k.short_name]) AS noted
    ), candidates AS MATERIALIZED (
        -- The few changes that have one of the names, so that only those need to be placed on the way.
        SELECT c.id AS change_id, c.action_required, c.text, e.id AS entry_id, lower(word) AS spelling
        FROM changelog.changes c
        CROSS JOIN LATERAL (SELECT id, entries.names FROM changelog.entries WHERE change_id = c.id OFFSET 0) AS e -- by the index, not by a scan
        CROSS JOIN unnest(e.names) AS word
        WHERE c.project_id = (SELECT id FROM ours) AND (c.action_required OR NOT only_actions) AND lower(word) IN (SELECT spelling FROM wanted)
    ), with_keys AS MATERIALIZED (
        SELECT * FROM changelog.notes_with_keys(project, names, only_actions)
    ), way AS MATERIALIZED (
        SELECT * FROM changelog.changes_among(project, from_release, to_release, ARRAY(SELECT change_id FROM candidates UNION SELECT change_id FROM with_keys))
    )
    (SELECT DISTINCT ON (key, change_id) key, spelling, change_id, version, version_order, prerelease_only, calls_for_review, NULL
    FROM with_keys JOIN way USING (change_id)
    ORDER BY key, change_id, spelling)
    UNION ALL
    (SELECT DISTINCT ON (w.key, change_id)
        w.key, spelling, change_id, way.version, way.version_order, way.prerelease_only,
        note.action_required AND NOT w.is_common_word AND spelling <> ALL (ours.carrier_flags)
            -- Most notes that name a current API only use it.
            AND (w.type <> 'api' OR spelling ~ 'alpha|beta' AND NOT EXISTS (
                SELECT FROM changelog.name_spans s
                WHERE (s.project_id, s.type, s.name) = (ours.id, 'api', spelling) AND s.last_minor_order >= changelog.version_order(changelog.minor(to_release))
            )),
        (
            SELECT n.event FROM changelog.name_events n JOIN changelog.entries e ON e.id = n.entry_id
            WHERE (n.project_id, lower(n.name), n.type, e.change_id) = (ours.id, spelling, w.type, note.change_id)
                AND (n.type <> 'flag' OR (n.component = w.component) IS NOT FALSE) AND (n.kind = w.kind) IS NOT FALSE
            ORDER BY changelog.event_order(n.event) DESC LIMIT 1
        )
    FROM wanted w
    JOIN candidates note USING (spelling)
    JOIN way USING (change_id)
    CROSS JOIN ours
    WHERE (w.type <> 'api' OR w.kind IS NULL OR strpos(note.text, w.owner) > 0)
        -- A note that names only other components is not about this one's flag.
        AND (w.type <> 'flag' OR (
            SELECT bool_or(m.name = w.component) FROM changelog.mentions m WHERE m.entry_id = note.entry_id AND m.type = 'component'
        ) IS NOT FALSE)
        -- Nor is "kubeadm upgrade plan --config" about the kubelet's, though the note names the kubelet, or about that of kubeadm init.
        AND NOT EXISTS (
            SELECT FROM unnest(ours.programs_with_commands) AS program,
                regexp_matches(note.text, program || '(?: ([a-z][a-z-]*))?(?: [a-z][a-z-]*){0,2} ' || spelling || '\M') AS next_word,
                nullif(split_part(w.owner, ' ', 2), '?') AS our_command
            WHERE w.type = 'flag' AND (program <> w.component OR our_command <> ALL (regexp_split_to_array(note.text, '[^a-z-]+'))
                AND next_word[1] IN (SELECT split_part(n.command, ' ', 1) FROM changelog.name_events n WHERE (n.project_id, n.component) = (ours.id, program)))
        )
    ORDER BY w.key, change_id, spelling);
END;

COMMENT ON FUNCTION changelog.notes_on IS 'Internal: The changes between two releases whose notes have some uses of names, or only those that require action.';
