version: 1.0.0
uuid: c71307d3-cd8e-5ff0-8897-db40d2a75347
database_uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
schema: changelog
table_name: bi_freshness
columns:
- {column_name: project, verbose_name: Project, type: TEXT}
- column_name: last_good_load
  verbose_name: Last good load (UTC)
  type: TEXT
  expression: coalesce(to_char(last_good_load_at AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI:SS'), 'never')
- column_name: hours
  verbose_name: Hours ago
  type: NUMERIC
  expression: round(extract(epoch FROM now() - last_good_load_at) / 3600, 1)
# Superset colours only numbers.
- column_name: failures
  verbose_name: Bad loads
  type: BIGINT
  expression: >-
    (SELECT count(*) FROM changelog.loads l WHERE l.project = bi_freshness.project AND l.command = 'load' AND l.id > (
    SELECT coalesce(max(id), 0) FROM changelog.loads WHERE project = bi_freshness.project AND command = 'load' AND status = 'ok'))
- column_name: last_load
  verbose_name: Last load
  type: TEXT
  expression: >-
    CASE WHEN last_load_status = 'ok' THEN 'ok' ELSE '⚠ ' || upper(last_load_status) END
    || ' at ' || to_char(last_load_at AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI:SS') || coalesce(': ' || message, '')
- column_name: newest_release
  verbose_name: Newest release
  type: TEXT
  expression: >-
    coalesce((SELECT version FROM changelog.bi_releases r WHERE r.project = bi_freshness.project ORDER BY version_order DESC LIMIT 1), 'none')
- column_name: sources
  verbose_name: Sources loaded
  type: TEXT
  expression: >-
    (SELECT coalesce(string_agg(DISTINCT s.kind, ', '), 'none') FROM changelog.sources s JOIN changelog.projects p ON p.id = s.project_id
    WHERE p.name = bi_freshness.project AND s.kind NOT IN ('index', 'labels-index', 'reference-index'))
metrics:
# The dashboard opens on the project with the most changes.
- metric_name: by_size
  expression: MAX((SELECT count(*) FROM changelog.changes c JOIN changelog.projects p ON p.id = c.project_id WHERE p.name = bi_freshness.project))
