SELECT r.source_id, coalesce(r.version, '') AS version, had.entries AS before, had.entries + coalesce(gain.entries, 0) AS after
FROM staged_releases r
JOIN (SELECT release, count(*) AS entries FROM stored GROUP BY release) AS had USING (release)
LEFT JOIN (
    SELECT release, count(*) FILTER (WHERE action = 'added') - count(*) FILTER (WHERE action = 'removed') AS entries
    FROM plan
    WHERE NOT by_parser
    GROUP BY release
) AS gain USING (release)
ORDER BY release
