CREATE OR REPLACE FUNCTION changelog.release_place(project text, release text)
RETURNS TABLE (project_id int, history text, version_order bigint, latest_date date)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT r.project_id, r.history, r.version_order, r.latest_date FROM changelog.loaded_release(project, release) AS r;
END;

COMMENT ON FUNCTION changelog.release_place IS 'Internal: The columns of loaded_release that contains takes.';
