version: 1.0.0
uuid: c523e35d-c287-528f-997c-a3227d0153c5
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_fleet
columns:
- {column_name: cluster, verbose_name: Cluster, type: TEXT}
# The fleet's tab shows every project, so this column does not have the name that the filter looks for.
- {column_name: runs, verbose_name: Project, type: TEXT, expression: project}
- {column_name: version, verbose_name: Version, type: TEXT}
- {column_name: state, verbose_name: Support, type: TEXT, expression: "CASE WHEN cves IS NULL THEN 'not loaded' ELSE support END"}
- {column_name: cves, verbose_name: Open CVEs, type: BIGINT}
- {column_name: patchable_cves, verbose_name: With a patch, type: BIGINT}
- {column_name: regressions, verbose_name: Regressions, type: BIGINT}
- {column_name: next, verbose_name: Go to, type: TEXT, expression: "coalesce(go_to, '')"}
- {column_name: since, verbose_name: Since, type: TEXT, expression: "to_char(first_seen_at AT TIME ZONE 'UTC', 'YYYY-MM-DD')"}
# With no fleet these are NULL, and so is the first with no support dates, since 0 reads as an all-clear.
metrics:
- {metric_name: ended, expression: "SUM((NULLIF(support, 'unknown') = 'end-of-life')::int)"}
- {metric_name: unloaded, expression: "SUM((cves IS NULL)::int)"}
- {metric_name: patchable, expression: SUM(patchable_cves)}
