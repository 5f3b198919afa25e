version: 1.0.0
uuid: 5d577817-8928-5540-a7f9-dbed5fb17347
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: words
# Superset has no filter for free text, but one that offers nothing takes whatever is typed.
sql: SELECT ''::text AS words WHERE false
columns:
- {column_name: words, type: TEXT}
metrics: []
