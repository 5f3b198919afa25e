version: 1.0.0
uuid: f120bca1-9cc1-58ec-bd96-ee6527bec486
dataset_uuid: fa592070-79df-5756-8b59-b9a167d39c01
slice_name: CVEs that a minor has no fix for
viz_type: table
params:
  viz_type: table
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: status = 'no fix'}
  query_mode: aggregate
  groupby: [cve, severity, note]
  metrics: [minors]
  timeseries_limit_metric: by_minor
  order_desc: true
  row_limit: 100000
  page_length: 50
  show_cell_bars: false
  allow_render_html: false
  column_config:
    cve: {columnWidth: 140}
    severity: {columnWidth: 100}
    minors: {columnWidth: 420}
