WITH labels AS (
    DELETE FROM staged_labels WHERE (number, repository) IN (SELECT number, repository FROM changelog.pr_labels WHERE source_id = $1)
)
DELETE FROM staged_dates WHERE version IN (SELECT version FROM changelog.release_dates WHERE source_id = $1)
