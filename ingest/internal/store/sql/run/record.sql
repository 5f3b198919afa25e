INSERT INTO changelog.loads (command, project, status, started_at, finished_at)
VALUES (@command, @project, 'ok', clock_timestamp() - make_interval(secs => @seconds), clock_timestamp())
RETURNING id
