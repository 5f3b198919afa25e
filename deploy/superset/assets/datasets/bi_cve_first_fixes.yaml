version: 1.0.0
uuid: 649c3d59-29ed-5c3d-bf99-fd6e859acf76
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_cve_first_fixes
sql: |
  SELECT * FROM changelog.bi_cve_first_fixes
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
- {column_name: fixed_in, verbose_name: Fixed in, type: TEXT}
- {column_name: evidence, verbose_name: Evidence, type: TEXT}
metrics:
- {metric_name: cves, verbose_name: CVEs, expression: 'NULLIF(COUNT(DISTINCT cve), 0)'}
- {metric_name: by_version, expression: MAX(version_order)}
