SELECT
    count(*) FILTER (WHERE action = 'added') AS added,
    count(*) FILTER (WHERE action = 'updated') AS updated,
    count(*) FILTER (WHERE action = 'removed') AS removed,
    (SELECT count(*) FROM added_releases) AS releases_added,
    (SELECT count(version_id) FROM staged_releases WHERE gone) AS releases_removed,
    coalesce((SELECT n FROM changed_facts WHERE kind = 'labels'), 0) AS labels,
    coalesce((SELECT n FROM changed_facts WHERE kind = 'dates'), 0) AS dates,
    (SELECT added FROM stamped_changes) AS changes_added,
    (SELECT updated FROM stamped_changes) AS changes_updated,
    (SELECT removed FROM stamped_changes) AS changes_removed
FROM plan
WHERE NOT by_parser
