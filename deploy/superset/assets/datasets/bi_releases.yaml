version: 1.0.0
uuid: bc4eaae3-2a73-5b30-9b73-05f6d39c12a3
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_releases
main_dttm_col: released_on
columns:
- {column_name: project, type: TEXT}
- {column_name: version, type: TEXT}
- {column_name: minor, type: TEXT}
- {column_name: version_order, type: BIGINT}
- {column_name: released_on, type: DATE, is_dttm: true}
- {column_name: is_prerelease, type: BOOLEAN}
metrics:
- {metric_name: releases, verbose_name: releases, expression: COUNT(*)}
