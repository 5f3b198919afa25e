INSERT INTO changelog.loads AS l (id, command, project, status, started_at, finished_at, message)
VALUES (
    coalesce(nullif($1::bigint, 0), nextval('changelog.loads_id_seq')),
    $2, $3, $4, clock_timestamp() - make_interval(secs => $5), clock_timestamp(), nullif($6, '')
)
ON CONFLICT (id) DO UPDATE SET status = l.status
RETURNING id
