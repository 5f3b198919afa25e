version: 1.0.0
uuid: 99e08dc7-f681-56c5-a1f3-acd8b32f9fc0
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_settling
# A release keeps its row where the filters leave it no regression, so that its line comes down to 0.
sql: |
  SELECT s.project, s.minor, s.patch, CASE
      WHEN {{ is_any("s.sig", filter_values('sig', remove_filter=True)) }} AND EXISTS (
          SELECT FROM changelog.bi_entry_sigs
          WHERE change_id = s.change_id AND {{ holds_all("concat(text, ' ', pr_list)", filter_values('words', remove_filter=True)) }}
      ) THEN s.change_id
  END AS change_id
  FROM changelog.bi_settling s
  {% if not filter_values('minor_name') %}
  WHERE s.minor_order IN (
      SELECT DISTINCT v.minor_order FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id
      WHERE p.name = s.project AND NOT v.is_prerelease ORDER BY 1 DESC LIMIT 5
  )
  {% endif %}
columns:
- {column_name: project, type: TEXT}
- {column_name: patch, verbose_name: Patch, type: NUMERIC}
- {column_name: change_id, type: BIGINT}
- column_name: minor_name
  verbose_name: Minor
  type: TEXT
  expression: concat('v', minor)
metrics:
- {metric_name: open, verbose_name: Open, expression: COUNT(DISTINCT change_id)}
