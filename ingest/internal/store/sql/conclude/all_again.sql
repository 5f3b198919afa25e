-- New rules reach every note of the project, and every change is summed up again.

INSERT INTO concluded_again (entry_id)
SELECT id FROM changelog.entries WHERE project_id = (SELECT project_id FROM run)
EXCEPT SELECT entry_id FROM outgoing;

INSERT INTO touched_changes (change_id)
SELECT id FROM changelog.changes WHERE project_id = (SELECT project_id FROM run);
