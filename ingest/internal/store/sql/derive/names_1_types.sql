-- A name that one note or list gives as a gate is a gate in every note, and so for flags and metrics.

CREATE TEMP TABLE gate_lists ON COMMIT DROP AS
SELECT * FROM changelog.gate_lists((SELECT p.name FROM changelog.projects p JOIN run ON run.project_id = p.id));

-- The project's notes that name anything. The scripts that follow read these, and not the wide rows of entries.
CREATE TEMP TABLE naming_notes ON COMMIT DROP AS
SELECT e.id AS entry_id, e.change_id, e.identity, e.names, v.version, v.version_order, v.minor_order, v.is_prerelease, v.is_patch
FROM changelog.entries e
LEFT JOIN changelog.versions v ON v.id = e.version_id
WHERE e.project_id = (SELECT project_id FROM run) AND e.names <> '{}';
ANALYZE naming_notes (entry_id, change_id);

CREATE TEMP TABLE name_mentions ON COMMIT DROP AS
SELECT * FROM changelog.mentions
WHERE entry_id = ANY (ARRAY(SELECT entry_id FROM naming_notes)) AND type IN ('feature-gate', 'flag', 'metric', 'api', 'admission-plugin');
ANALYZE name_mentions (entry_id, type, is_inferred);

-- A note with no release has no place in a name's life.
CREATE TEMP TABLE said_events ON COMMIT DROP AS
SELECT said.*, change_id, identity, version, version_order, minor_order, is_prerelease, is_patch
FROM changelog.entry_events said
JOIN naming_notes USING (entry_id)
WHERE said.entry_id = ANY (ARRAY(SELECT entry_id FROM naming_notes WHERE version IS NOT NULL));
ANALYZE said_events (name);

-- Each name under one spelling: the list's, or else the commonest. Notes write runAsGroup for RunAsGroup.
CREATE TEMP TABLE known_names ON COMMIT DROP AS
SELECT DISTINCT ON (type, lower(name)) type, lower(name) AS lower_name, name
FROM (
    SELECT type, name, false AS is_listed, count(*) AS notes FROM name_mentions WHERE NOT is_inferred GROUP BY type, name
    UNION ALL
    SELECT DISTINCT 'feature-gate', name, true, 0 FROM changelog.source_gates JOIN gate_lists USING (source_id)
) AS spellings
ORDER BY type, lower(name), is_listed DESC, notes DESC, name;
ANALYZE known_names;

CREATE TEMP TABLE inferred_mentions ON COMMIT DROP AS
SELECT n.entry_id, k.type, k.name
FROM (SELECT entry_id, unnest(names) AS name FROM naming_notes) AS n
JOIN known_names k USING (name)
-- Admission plugins are named as kinds are: most notes on ResourceQuota are not on the plugin.
WHERE k.type IN ('feature-gate', 'flag', 'metric')
EXCEPT SELECT entry_id, type, name FROM name_mentions WHERE NOT is_inferred;

DELETE FROM changelog.mentions
WHERE (entry_id, type, name) IN (SELECT entry_id, type, name FROM name_mentions WHERE is_inferred EXCEPT TABLE inferred_mentions);

INSERT INTO changelog.mentions (entry_id, type, name, is_inferred)
SELECT *, true FROM (TABLE inferred_mentions EXCEPT SELECT entry_id, type, name FROM name_mentions) AS missing;

-- From here on, name_mentions is as changelog.mentions is.
DELETE FROM name_mentions WHERE is_inferred;
INSERT INTO name_mentions (entry_id, type, name, is_inferred) SELECT *, true FROM inferred_mentions;
