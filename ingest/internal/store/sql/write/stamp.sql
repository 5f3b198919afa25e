-- Raises updated_load_id of the rows that this run changed, and records those that went.
-- To compare every row would cost a small update seconds, so only those are compared that
-- something written here could reach. TestStampsCoverWhatTheViewsRead lists those ways.

-- A row's xmin is the transaction that wrote it.
CREATE TEMP TABLE entries_to_stamp ON COMMIT DROP AS
WITH written_releases AS (
    SELECT id FROM changelog.versions WHERE xmin = pg_current_xact_id()::xid
), written_projects AS (
    SELECT id FROM changelog.projects WHERE xmin = pg_current_xact_id()::xid
)
SELECT entry_id FROM entries_to_sum_up
UNION SELECT entry_id FROM plan WHERE entry_id IS NOT NULL
UNION SELECT entry_id FROM respelled_entries
UNION SELECT id FROM changelog.entries WHERE version_id = ANY (ARRAY(TABLE written_releases))
UNION SELECT id FROM changelog.entries WHERE project_id = ANY (ARRAY(TABLE written_projects));

-- An upgrade has no row in loads, and takes a number from the same series.
UPDATE run SET load_id = nextval(pg_get_serial_sequence('changelog.loads', 'id')) WHERE load_id = 0;

SELECT changelog.stamp_rows('entry_details', ARRAY(TABLE entries_to_stamp), load_id) FROM run;

CREATE TEMP TABLE stamped_changes ON COMMIT DROP AS
SELECT counts.*
FROM run, changelog.stamp_rows('change_details', ARRAY(TABLE changes_to_sum_up UNION SELECT change_id FROM respelled_entries), load_id) AS counts;

UPDATE changelog.loads SET changes_updated = (SELECT updated FROM stamped_changes) WHERE id = (SELECT load_id FROM run);
