-- What did upstream add, reword or delete in the last loads?
--
-- One row for each entry, newest load first. A project's first load is no edit.
-- "refiled" is the same text with another heading, attribution or markup.
--
-- param: loads integer default=5: How many of the last loads that changed any entry.
-- example: changelogdb query recent-edits --loads 1
WITH changing AS (
    SELECT id, finished_at, added_entry_ids, row_number() OVER (ORDER BY id) AS nth, row_number() OVER (ORDER BY id DESC) AS age
    FROM changelog.loads
    WHERE project = @project AND command = 'load' AND entries_added + entries_updated + entries_removed > 0
), recent AS (
    SELECT id AS load_id, date_trunc('second', finished_at) AS loaded_at, added_entry_ids
    FROM changing
    WHERE nth > 1 AND age <= @loads -- the first load adds everything
), edits AS (
    SELECT load_id, 'added' AS edit, version, pr, NULL AS old_text, text
    FROM recent
    JOIN changelog.entry_details ON entry_id >= lower(added_entry_ids) AND entry_id < upper(added_entry_ids)
    UNION ALL
    SELECT
        load_id, CASE WHEN action = 'removed' THEN 'deleted' WHEN text = new_text THEN 'refiled' ELSE 'reworded' END,
        version, pr, CASE WHEN text <> new_text THEN text END, coalesce(new_text, text)
    FROM changelog.entry_revisions
    WHERE load_id = ANY (ARRAY(SELECT load_id FROM recent))
)
SELECT loaded_at, edit, version AS release, pr, old_text, text
FROM edits JOIN recent USING (load_id)
ORDER BY load_id DESC, edit = 'added', changelog.semver_key(version) DESC, version DESC, edit, pr, text COLLATE "C";

-- notice when empty: Edits are seen only by loading again.
SELECT 'No later load has changed a note. For when upstream was last checked: changelogdb status'
WHERE @loads > 0;
