version: 1.0.0
uuid: a8e39b37-5d79-58a9-b24a-51ec5caf95d8
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_loads
main_dttm_col: finished_at
columns:
- {column_name: project, type: TEXT}
- {column_name: command, type: TEXT}
- {column_name: status, type: TEXT}
- {column_name: finished_at, type: TIMESTAMP, is_dttm: true}
metrics:
- {metric_name: hours, verbose_name: hours, expression: EXTRACT(epoch FROM NOW() - MAX(finished_at)) / 3600}
