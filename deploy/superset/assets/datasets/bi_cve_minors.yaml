version: 1.0.0
uuid: fa592070-79df-5756-8b59-b9a167d39c01
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_cve_minors
sql: |
  SELECT * FROM changelog.bi_cve_minors
  WHERE {{ holds_all("concat(cve, ' ', title)", filter_values('words', remove_filter=True)) }}
columns:
- {column_name: project, type: TEXT}
- {column_name: cve, verbose_name: CVE, type: TEXT}
- column_name: minor_name
  verbose_name: Minor
  type: TEXT
  expression: concat('v', minor)
- column_name: severity
  verbose_name: Rating
  type: TEXT
  expression: coalesce(rating || coalesce(' ' || score, ''), score::text, 'unrated')
# The space keeps Excel from taking it for a formula.
- column_name: note
  verbose_name: Summary
  type: TEXT
  expression: regexp_replace(coalesce(title, ''), '^(?=[{]?=)', ' ')
- {column_name: status, type: TEXT}
metrics:
- metric_name: minors
  verbose_name: Minors
  expression: STRING_AGG('v' || minor, ', ' ORDER BY minor_order DESC)
- {metric_name: by_minor, verbose_name: by_minor, expression: MAX(minor_order)}
