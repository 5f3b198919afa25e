version: 1.0.0
uuid: 43fd8f12-a1f0-5488-897c-2298a67a7845
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_findings_by_day
# Each spell counts from the day on which it was first seen, until the day on which it was cleared.
sql: |
  WITH steps AS (
      SELECT project, (step.at AT TIME ZONE 'UTC')::date AS day, sum(step.change) AS change
      FROM changelog.bi_findings, LATERAL (VALUES (first_seen_at, 1), (cleared_at, -1)) AS step (at, change)
      WHERE type = 'cve' AND step.at IS NOT NULL
      GROUP BY 1, 2
  ), days AS (
      SELECT project, min(day) + generate_series(0, (now() AT TIME ZONE 'UTC')::date - min(day)) AS day FROM steps GROUP BY project
  )
  SELECT project, day, sum(change) OVER (PARTITION BY project ORDER BY day) AS cves FROM days LEFT JOIN steps USING (project, day)
columns:
# The fleet's tab shows every project, so this column does not have the name that the filter looks for.
- {column_name: runs, verbose_name: Project, type: TEXT, expression: project}
- {column_name: day, verbose_name: Day, type: DATE, is_dttm: true}
metrics:
- {metric_name: open, verbose_name: Open CVEs, expression: SUM(cves)}
