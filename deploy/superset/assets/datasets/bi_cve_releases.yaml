version: 1.0.0
uuid: 7901e47f-4436-5c69-bcdc-52d1e2d8d277
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_cve_releases
main_dttm_col: released_on
columns:
- {column_name: project, type: TEXT}
- {column_name: cve, type: TEXT}
- {column_name: version, type: TEXT}
- {column_name: minor, type: TEXT}
- {column_name: version_order, type: BIGINT}
- {column_name: released_on, type: DATE, is_dttm: true}
- {column_name: evidence, type: TEXT}
- {column_name: rating, type: TEXT}
- {column_name: score, type: NUMERIC}
metrics:
- {metric_name: cves, verbose_name: CVEs, expression: COUNT(DISTINCT cve)}
- {metric_name: fixed_in, verbose_name: fixed in, expression: 'STRING_AGG(version, '', '' ORDER BY version_order) FILTER (WHERE STRPOS(version,
    ''-'') = 0)'}
- {metric_name: by_version, verbose_name: version order, expression: MAX(version_order)}
- {metric_name: summary, verbose_name: summary, expression: '''<span>'' || replace(replace(MIN(title), ''&'', ''&amp;''), ''<'', ''&lt;'') ||
    ''</span>'''}
