SELECT
    r.source_id, coalesce(r.version, '') AS version,
    coalesce(had.entries, 0) AS before, coalesce(had.entries, 0) + coalesce(gain.entries, 0) AS after, coalesce(lost.blocks, 0) AS lost_blocks,
    CASE WHEN r.version IS NULL AND NOT r.read_differently THEN ARRAY(
        SELECT version FROM changelog.versions
        WHERE id IN (SELECT version_id FROM changelog.entries WHERE project_id = (SELECT project_id FROM run) AND source_id = r.source_id AND version_id IS NOT NULL)
            AND version NOT IN (SELECT guides_to FROM staged_entries WHERE release_no = r.release_no AND guides_to IS NOT NULL)
        ORDER BY version_order
    ) END AS unguided
FROM staged_releases r
LEFT JOIN (SELECT release_no, count(*) AS entries FROM stored GROUP BY release_no) AS had USING (release_no)
LEFT JOIN (
    SELECT release_no, count(*) FILTER (WHERE action = 'added') - count(*) FILTER (WHERE action = 'removed') AS entries
    FROM plan
    WHERE NOT by_parser
    GROUP BY release_no
) AS gain USING (release_no)
LEFT JOIN (
    SELECT release_no, count(*) AS blocks
    FROM staged_releases r JOIN changelog.advisory_blocks b USING (version_id)
    WHERE NOT r.read_differently AND NOT EXISTS (SELECT FROM staged_blocks new WHERE (new.release_no, new.cve) = (r.release_no, b.cve))
    GROUP BY release_no
) AS lost USING (release_no)
WHERE r.source_id IS NOT NULL AND (had.entries > 0 OR lost.blocks > 0)
ORDER BY release_no
