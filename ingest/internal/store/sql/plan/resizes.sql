SELECT r.source_id, coalesce(r.version, '') AS version, had.entries AS before, had.entries + coalesce(gain.entries, 0) AS after
FROM staged_releases r
JOIN (SELECT release_no, count(*) AS entries FROM stored GROUP BY release_no) AS had USING (release_no)
LEFT JOIN (
    SELECT release_no, count(*) FILTER (WHERE action = 'added') - count(*) FILTER (WHERE action = 'removed') AS entries
    FROM plan
    WHERE NOT by_parser
    GROUP BY release_no
) AS gain USING (release_no)
WHERE r.source_id IS NOT NULL
ORDER BY release_no
