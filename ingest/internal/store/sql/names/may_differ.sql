-- Whether this run may have written anything that the other scripts here read. New advisories or support dates alone do not.
SELECT
    EXISTS (TABLE staged_releases) -- releases, and their notes
    OR EXISTS (TABLE changes_to_sum_up) -- the SIGs of a change
    OR EXISTS (SELECT FROM changed_facts WHERE kind = 'names' AND n > 0)
    -- The project is new, or has other rules, history or profile. A row's xmin is the transaction that wrote it.
    OR EXISTS (SELECT FROM changelog.projects JOIN run ON project_id = id WHERE projects.xmin = pg_current_xact_id()::xid)
