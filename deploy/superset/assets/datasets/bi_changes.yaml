version: 1.0.0
uuid: d96af259-d027-5a40-bda5-8648a3996180
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_changes
# A tile drills to the rows of its dataset, so this one has a row for each change, whatever the filters.
sql: |
  SELECT project, version_list, pr, kind, is_regression, sig_list, text
  FROM changelog.bi_changes
  WHERE (project, change_id) IN (
      SELECT project, change_id FROM changelog.bi_entry_sigs
      WHERE {{ is_any("sig", filter_values('sig', remove_filter=True)) }}
          AND {{ is_any("coalesce('v' || minor, '(none)')", filter_values('minor_name', remove_filter=True)) }}
          AND {{ holds_all("concat(text, ' ', pr_list)", filter_values('words', remove_filter=True)) }}
  )
columns:
- {column_name: project, type: TEXT}
- {column_name: version_list, verbose_name: Releases, type: TEXT}
- {column_name: pr, verbose_name: PR, type: INTEGER}
- {column_name: kind, verbose_name: Kind, type: TEXT}
- {column_name: is_regression, verbose_name: Regression, type: BOOLEAN}
- {column_name: sig_list, verbose_name: SIGs, type: TEXT}
- {column_name: text, verbose_name: Note, type: TEXT}
metrics:
# Where the filters leave nothing, a tile must say "No data": 0 would read as an all-clear.
- metric_name: changes_if_any
  expression: NULLIF(COUNT(*), 0)
