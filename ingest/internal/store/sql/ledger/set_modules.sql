WITH to_read_again AS (
    UPDATE changelog.sources SET sha256 = NULL WHERE project_id = (SELECT project_id FROM run) AND kind = ANY (@kinds::text[])
)
UPDATE changelog.projects SET modules = @modules WHERE id = (SELECT project_id FROM run)
