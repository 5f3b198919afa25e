version: 1.0.0
uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_entry_sigs
sql: |
  SELECT * FROM changelog.bi_entry_sigs
  WHERE {{ holds_all("concat(text, ' ', pr_list)", filter_values('words', remove_filter=True)) }}
columns:
- {column_name: change_id, verbose_name: Change, type: BIGINT}
- {column_name: project, type: TEXT}
- {column_name: sig, type: TEXT}
- {column_name: version, type: TEXT}
- {column_name: released_on, type: DATE, is_dttm: true}
- {column_name: is_backport, type: BOOLEAN}
- {column_name: is_regression, type: BOOLEAN}
- {column_name: kind, verbose_name: Kind, type: TEXT}
- {column_name: regression_evidence, verbose_name: Evidence, type: TEXT}
- {column_name: version_list, verbose_name: Releases, type: TEXT}
- {column_name: pr_list, verbose_name: PRs, type: TEXT}
- {column_name: sig_list, verbose_name: SIGs, type: TEXT}
# With the v, the filter finds both 1.30 and v1.30. Every dataset that it applies to has this column.
- column_name: minor_name
  verbose_name: Minor
  type: TEXT
  expression: coalesce('v' || minor, '(none)')
- column_name: quarter
  type: TEXT
  expression: to_char(released_on, 'YYYY "Q"Q')
- column_name: action
  verbose_name: Action
  type: TEXT
  expression: CASE WHEN action_required THEN 'required' ELSE '' END
# The space keeps Excel from taking it for a formula.
- column_name: note
  verbose_name: Note
  type: TEXT
  expression: regexp_replace(change_text, '^(?=[{]?=)', ' ')
metrics:
- {metric_name: changes, verbose_name: Changes, expression: COUNT(DISTINCT change_id)}
- metric_name: blamed
  verbose_name: Introduced in
  expression: >-
    array_to_string(ARRAY(SELECT v FROM unnest(ARRAY_AGG(DISTINCT introduced_in)) AS v ORDER BY changelog.version_order(v)), ', ')
- metric_name: newest_wording
  verbose_name: Note
  expression: regexp_replace((ARRAY_AGG(text ORDER BY version_order DESC, text))[1], '^(?=[{]?=)', ' ')
# This shows why a word was found that only a backport or a pre-release uses.
- metric_name: other_wordings
  verbose_name: Also worded as
  expression: >-
    regexp_replace(coalesce(STRING_AGG(DISTINCT text, ' | ') FILTER (WHERE strpos(change_text, text) = 0), ''), '^(?=[{]?=)', ' ')
- {metric_name: by_minor, verbose_name: by_minor, expression: 'coalesce(MIN(minor_order), 0)'}
- {metric_name: by_version, expression: MAX(version_order)}
- {metric_name: bug, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'bug')}
- {metric_name: feature, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'feature')}
- {metric_name: api-change, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'api-change')}
- {metric_name: cleanup, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'cleanup')}
- metric_name: rest
  verbose_name: other kinds
  expression: COUNT(DISTINCT change_id) FILTER (WHERE kind NOT IN ('bug', 'feature', 'api-change', 'cleanup'))
