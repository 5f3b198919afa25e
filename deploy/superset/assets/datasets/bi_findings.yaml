version: 1.0.0
uuid: 30aeed02-d11a-518d-8d08-a2f12ef46751
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_findings
columns:
- {column_name: cluster, verbose_name: Cluster, type: TEXT}
metrics:
- {metric_name: days_to_patch, verbose_name: Median days, expression: "percentile_cont(0.5) WITHIN GROUP (ORDER BY days_to_patch)"}
