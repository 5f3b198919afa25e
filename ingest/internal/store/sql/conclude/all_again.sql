-- New rules reach every note of the project, and every change is summed up again.

INSERT INTO concluded_again (entry_id)
SELECT id FROM changelog.entries WHERE project_id = (SELECT project_id FROM run)
EXCEPT SELECT entry_id FROM outgoing;

INSERT INTO touched_changes (change_id)
SELECT id FROM changelog.changes WHERE project_id = (SELECT project_id FROM run);

-- Some names are in no note, and only in a list.
INSERT INTO touched_names (lower_name)
SELECT lower(name) FROM changelog.name_events WHERE project_id = (SELECT project_id FROM run) AND entry_id IS NULL;
