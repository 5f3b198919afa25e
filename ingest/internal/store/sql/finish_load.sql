WITH finished AS (
    UPDATE changelog.loads
    SET finished_at = clock_timestamp(), entries_added = $3, entries_updated = $4, entries_removed = $5,
        source_ids = coalesce($6::int[], '{}')
    WHERE id = $1 AND status = $2
    RETURNING id
)
INSERT INTO changelog.load_warnings (load_id, position, source, line, message)
SELECT finished.id, w.position, w.source, nullif(w.line, 0), w.message
FROM finished, unnest($7::text[], $8::int[], $9::text[]) WITH ORDINALITY AS w (source, line, message, position)
