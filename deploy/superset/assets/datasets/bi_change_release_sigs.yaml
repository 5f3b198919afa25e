version: 1.0.0
uuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_change_release_sigs
main_dttm_col: released_on
columns:
- {column_name: change_id, type: BIGINT}
- {column_name: project, type: TEXT}
- {column_name: sig, type: TEXT}
- {column_name: version, type: TEXT}
- {column_name: minor, type: TEXT}
- {column_name: version_order, type: BIGINT}
- {column_name: minor_order, type: BIGINT}
- {column_name: released_on, type: DATE, is_dttm: true}
- {column_name: is_prerelease, type: BOOLEAN}
- {column_name: is_backport, type: BOOLEAN}
- {column_name: kind, type: TEXT}
- {column_name: is_regression, type: BOOLEAN}
- {column_name: regression_evidence, type: TEXT}
- {column_name: introduced_in, type: TEXT}
- {column_name: action_required, type: BOOLEAN}
- {column_name: deprecates, type: BOOLEAN}
- {column_name: sig_list, type: TEXT}
- {column_name: pr_link, verbose_name: PR, type: TEXT, expression: '''<a href="'' || pr_url || ''">#'' || pr || ''</a>'''}
- {column_name: note, verbose_name: note, type: TEXT, expression: '''<span>'' || replace(replace(text, ''&'', ''&amp;''), ''<'', ''&lt;'') ||
    ''</span>'''}
metrics:
- {metric_name: changes, verbose_name: changes, expression: COUNT(DISTINCT change_id)}
- {metric_name: by_minor, verbose_name: by_minor, expression: MIN(minor_order)}
- {metric_name: by_version, verbose_name: version order, expression: MAX(version_order)}
- {metric_name: fixed_in, verbose_name: first fixed in, expression: '(ARRAY_AGG(version ORDER BY is_prerelease, version_order))[1]'}
- {metric_name: bug, verbose_name: bug, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'bug')}
- {metric_name: feature, verbose_name: feature, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'feature')}
- {metric_name: api-change, verbose_name: api-change, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'api-change')}
- {metric_name: cleanup, verbose_name: cleanup, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'cleanup')}
- {metric_name: deprecation, verbose_name: deprecation, expression: COUNT(DISTINCT change_id) FILTER (WHERE kind = 'deprecation')}
- {metric_name: rest, verbose_name: all other kinds, expression: 'COUNT(DISTINCT change_id) FILTER (WHERE kind NOT IN (''bug'', ''feature'', ''api-change'',
    ''cleanup'', ''deprecation''))'}
