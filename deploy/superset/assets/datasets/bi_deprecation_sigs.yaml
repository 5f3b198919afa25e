version: 1.0.0
uuid: a255aede-0cfe-5b88-b22a-1632bde46a2e
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_deprecation_sigs
sql: |
  SELECT * FROM changelog.bi_deprecation_sigs
  WHERE {{ holds_all("concat(text, ' ', pr_list)", filter_values('words', remove_filter=True)) }}
columns:
- {column_name: change_id, type: BIGINT}
- {column_name: event_id, type: BIGINT}
- {column_name: project, type: TEXT}
- {column_name: sig, type: TEXT}
- {column_name: version, verbose_name: Release, type: TEXT}
- {column_name: evidence, verbose_name: Evidence, type: TEXT}
- {column_name: pr_list, verbose_name: PRs, type: TEXT}
- {column_name: sig_list, verbose_name: SIGs, type: TEXT}
- column_name: minor_name
  verbose_name: Minor
  type: TEXT
  expression: concat('v', minor)
- column_name: action
  verbose_name: Action
  type: TEXT
  expression: CASE WHEN action_required THEN 'required' ELSE '' END
# The space keeps Excel from taking it for a formula.
- column_name: note
  verbose_name: Note
  type: TEXT
  expression: regexp_replace(text, '^(?=[{]?=)', ' ')
metrics:
- metric_name: deprecations
  verbose_name: Deprecations
  expression: NULLIF(COUNT(DISTINCT (change_id, event_id)), 0)
- {metric_name: by_minor, verbose_name: by_minor, expression: MIN(minor_order)}
- {metric_name: by_version, expression: MAX(version_order)}
