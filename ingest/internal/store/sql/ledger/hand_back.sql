WITH to_read_again AS (
    UPDATE changelog.sources SET sha256 = NULL WHERE id = @id
)
UPDATE changelog.versions SET source_id = @id WHERE project_id = (SELECT project_id FROM run) AND version = ANY (@versions::text[])
