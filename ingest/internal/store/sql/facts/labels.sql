-- Stores what each label file says, and derives pr_labels for the PRs that they name or named.

CREATE TEMP TABLE relabelled (number int NOT NULL, repository text COLLATE "C" NOT NULL) ON COMMIT DROP;

WITH gone AS (DELETE FROM changelog.source_labels WHERE source_id IN (TABLE replaced_sources) RETURNING number, repository)
INSERT INTO relabelled TABLE gone;

WITH added AS (
    INSERT INTO changelog.source_labels
    SELECT said.* FROM staged_facts f, jsonb_populate_record(NULL::changelog.source_labels, f.fact || jsonb_build_object('source_id', f.source_id)) AS said
    WHERE f.kind = 'labels'
    RETURNING number, repository
)
INSERT INTO relabelled TABLE added;
ANALYZE relabelled;

-- Projects share labels. The PR's own project wins, and then the file with the highest precedence.
-- But a PR often gets its warning labels late, and no file says when it was written, so
-- "regression" and "action required" count if any file of that project has them.
WITH last_files AS (
    SELECT DISTINCT ON (number, repository)
        number, repository, kinds, areas, sigs, kep_urls, source_id,
        bool_or('regression' = ANY (kinds)) OVER same_project AS is_regression,
        bool_or(action_required) OVER same_project AS action_required
    FROM changelog.source_labels l
    JOIN changelog.sources s ON s.id = l.source_id
    JOIN changelog.projects p ON p.id = s.project_id
    WHERE (number, repository) IN (TABLE relabelled)
    WINDOW same_project AS (PARTITION BY number, repository, p.id)
    ORDER BY number, repository, p.name = repository DESC, s.precedence DESC, p.name
), winners AS (
    SELECT
        number, repository,
        CASE WHEN is_regression THEN ARRAY(SELECT DISTINCT unnest(kinds || '{regression}') ORDER BY 1) ELSE kinds END AS kinds,
        areas, sigs, kep_urls, action_required, source_id
    FROM last_files
), unlabelled AS (
    DELETE FROM changelog.pr_labels
    WHERE (number, repository) IN (TABLE relabelled EXCEPT SELECT number, repository FROM winners)
    RETURNING number, repository
), labelled AS (
    INSERT INTO changelog.pr_labels (number, repository, kinds, areas, sigs, kep_urls, action_required, source_id)
    TABLE winners
    EXCEPT SELECT number, repository, kinds, areas, sigs, kep_urls, action_required, source_id
    FROM changelog.pr_labels WHERE (number, repository) IN (TABLE relabelled)
    ON CONFLICT (number, repository) DO UPDATE
    SET (kinds, areas, sigs, kep_urls, action_required, source_id)
        = (excluded.kinds, excluded.areas, excluded.sigs, excluded.kep_urls, excluded.action_required, excluded.source_id)
    RETURNING number, repository
), touched AS (
    INSERT INTO touched_prs TABLE unlabelled UNION ALL TABLE labelled
)
INSERT INTO changed_facts SELECT 'labels', count(*) FROM labelled;
