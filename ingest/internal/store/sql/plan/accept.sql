-- The notes to write, less their bulk. A run's record holds the ids of what upstream
-- added as one range, so what only a new parser finds is numbered after that.
CREATE TEMP TABLE incoming ON COMMIT DROP AS
SELECT
    coalesce(plan.entry_id, nextval('changelog.entries_id_seq')) AS entry_id, plan.change_id, plan.action, plan.by_parser,
    release_no, position, identity, pr_numbers, pr_repositories, pr_urls, authors, sigs, sig_source
FROM plan JOIN staged_entries USING (release_no, position)
WHERE plan.action IN ('added', 'updated')
ORDER BY by_parser, release_no, position;
ANALYZE incoming (entry_id, action, release_no, position);

-- The stored entries whose notes are replaced or removed.
CREATE TEMP TABLE outgoing ON COMMIT DROP AS
SELECT * FROM plan WHERE action IN ('updated', 'removed');
ANALYZE outgoing;
