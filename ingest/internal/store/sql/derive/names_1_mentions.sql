-- A name that one note or list gives as a gate is a gate in every note, and so for flags and metrics.

-- A note that is as it was may have moved to another change, or its change may have other SIGs.
INSERT INTO touched_names (lower_name)
SELECT DISTINCT lower(unnest(names))
FROM changelog.entries
WHERE id = ANY (ARRAY(SELECT entry_id FROM entries_to_sum_up EXCEPT SELECT entry_id FROM concluded));

CREATE TEMP TABLE gate_lists ON COMMIT DROP AS
SELECT * FROM changelog.gate_lists((SELECT p.name FROM changelog.projects p JOIN run ON run.project_id = p.id));

-- One row for each touched name in each note. The scripts that follow read these, and not the wide rows of entries.
CREATE TEMP TABLE note_names ON COMMIT DROP AS
SELECT entry_id, name, change_id, identity, v.version, v.version_order, v.minor_order, v.is_prerelease, v.is_patch
FROM (
    SELECT id AS entry_id, unnest(names) AS name, change_id, identity, version_id
    FROM changelog.entries
    WHERE project_id = (SELECT project_id FROM run) AND names <> '{}'
) AS notes
LEFT JOIN changelog.versions v ON v.id = notes.version_id
WHERE lower(name) IN (TABLE touched_names);

CREATE TEMP TABLE name_mentions ON COMMIT DROP AS
SELECT entry_id, type, name, is_inferred
FROM changelog.mentions JOIN note_names USING (entry_id, name)
WHERE type IN ('feature-gate', 'flag', 'metric', 'api', 'admission-plugin');

-- Each name under one spelling: the list's, or else the commonest. Notes write runAsGroup for RunAsGroup.
CREATE TEMP TABLE known_names ON COMMIT DROP AS
SELECT DISTINCT ON (type, lower(name)) type, name
FROM (
    SELECT type, name, false AS is_listed, count(*) AS notes FROM name_mentions WHERE NOT is_inferred GROUP BY type, name
    UNION ALL
    SELECT DISTINCT 'feature-gate', name, true, 0 FROM changelog.source_gates JOIN gate_lists USING (source_id)
) AS spellings
-- Admission plugins are named as kinds are: most notes on ResourceQuota are not on the plugin.
WHERE type IN ('feature-gate', 'flag', 'metric')
ORDER BY type, lower(name), is_listed DESC, notes DESC, name;

CREATE TEMP TABLE inferred_mentions ON COMMIT DROP AS
SELECT entry_id, type, name FROM note_names JOIN known_names USING (name)
EXCEPT SELECT entry_id, type, name FROM name_mentions WHERE NOT is_inferred;

DELETE FROM changelog.mentions
WHERE (entry_id, type, name) IN (SELECT entry_id, type, name FROM name_mentions WHERE is_inferred EXCEPT TABLE inferred_mentions);

INSERT INTO changelog.mentions (entry_id, type, name, is_inferred)
SELECT *, true FROM (TABLE inferred_mentions EXCEPT SELECT entry_id, type, name FROM name_mentions WHERE is_inferred) AS missing;

-- From here on, name_mentions is as changelog.mentions is.
DELETE FROM name_mentions WHERE is_inferred;
INSERT INTO name_mentions (entry_id, type, name, is_inferred) SELECT *, true FROM inferred_mentions;
