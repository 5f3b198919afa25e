SELECT
    count(*) FILTER (WHERE action = 'added'),
    count(*) FILTER (WHERE action = 'updated'),
    count(*) FILTER (WHERE action = 'removed'),
    (SELECT count(*) FROM added_releases),
    (SELECT count(version_id) FROM staged_releases WHERE gone),
    (SELECT count(*) FROM staged_labels),
    (SELECT count(*) FROM staged_dates)
FROM plan
