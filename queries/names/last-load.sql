-- Only these runs write notes, and they take turns, so their ids are in the order of their commits.
SELECT coalesce((
    SELECT finished_at FROM changelog.loads
    WHERE project = @project AND status IN ('ok', 'partial')
    ORDER BY id DESC
    LIMIT 1
), 'epoch')
