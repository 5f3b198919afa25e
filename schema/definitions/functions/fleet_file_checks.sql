CREATE OR REPLACE FUNCTION changelog.fleet_file_checks()
RETURNS TABLE (file_id int, location text, last_good_check_at timestamptz, trouble text)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT f.id, f.location, checked.finished_at, (
        -- A file that cannot be read does not show whose it is, so only a good load of this one ends the doubt.
        SELECT message FROM changelog.loads WHERE project = 'fleet' AND command = 'fleet' AND status <> 'ok' AND id >= checked.id ORDER BY id DESC LIMIT 1
    )
    FROM changelog.fleet_files f
    CROSS JOIN LATERAL (SELECT * FROM changelog.loads WHERE project = 'fleet' AND f.id = ANY (source_ids) ORDER BY id DESC LIMIT 1) AS checked;
END;

COMMENT ON FUNCTION changelog.fleet_file_checks IS 'Internal: As source_checks, for the files of the fleet.';
