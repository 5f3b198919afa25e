-- The notes to write, less their bulk. A run's record holds the ids of what upstream
-- added as one range, so what only a new parser finds is numbered after that.
CREATE TEMP TABLE incoming ON COMMIT DROP AS
SELECT
    coalesce(plan.entry_id, nextval('changelog.entries_id_seq')) AS entry_id, plan.change_id, plan.action, plan.by_parser, note_no,
    coalesce(r.version, s.guides_to) AS version, coalesce(r.version_id, s.guides_to_id) AS version_id,
    CASE WHEN r.version IS NULL THEN r.source_id END AS source_id,
    s.identity, s.pr_numbers, s.pr_repositories, s.pr_urls, s.authors, s.sigs, s.sig_source
FROM plan
JOIN staged_releases r USING (release_no)
JOIN staged_entries s USING (note_no)
WHERE plan.action IN ('added', 'updated')
ORDER BY by_parser, note_no;

-- The stored entries whose notes are replaced or removed.
CREATE TEMP TABLE outgoing ON COMMIT DROP AS
SELECT * FROM plan WHERE action IN ('updated', 'removed');

ANALYZE incoming (entry_id, action, note_no), outgoing;
