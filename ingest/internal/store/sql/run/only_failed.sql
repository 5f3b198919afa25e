SELECT coalesce((
    SELECT status <> 'ok' FROM changelog.loads
    WHERE project = @project AND (command = 'load' OR status = 'ok')
    ORDER BY id DESC
    OFFSET 1 -- the running forget
    LIMIT 1
), false)
