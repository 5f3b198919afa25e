WITH warnings AS (
    INSERT INTO changelog.load_warnings (load_id, position, source, line, message)
    SELECT @id::bigint, position, source, nullif(line, 0), message
    FROM unnest(@warning_sources::text[], @warning_lines::int[], @warning_messages::text[])
        WITH ORDINALITY AS given (source, line, message, position)
), failures AS (
    INSERT INTO changelog.load_failures (load_id, kind, source, message)
    SELECT @id::bigint, * FROM unnest(@failure_kinds::text[], @failure_sources::text[], @failure_messages::text[])
    ON CONFLICT DO NOTHING -- one source may fail in two ways
), superseded AS (
    UPDATE changelog.loads SET is_superseded = true
    WHERE project = @project AND source_ids <> '{}' AND NOT is_superseded AND source_ids <@ @source_ids::int[]
)
UPDATE changelog.loads
SET finished_at = clock_timestamp(), status = @status, message = @message, source_ids = @source_ids::int[],
    entries_added = @added, entries_updated = @updated, entries_removed = @removed
WHERE id = @id::bigint
