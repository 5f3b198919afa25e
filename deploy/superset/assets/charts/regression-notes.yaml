version: 1.0.0
uuid: 5112ddf6-676d-5120-a7ac-fc254cd7d350
dataset_uuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
slice_name: Confirmed regressions, newest first (one row per change)
viz_type: table
params:
  viz_type: table
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_regression}
  query_mode: aggregate
  groupby: [pr_link, introduced_in, note]
  metrics: [fixed_in]
  timeseries_limit_metric: by_version
  order_desc: true
  row_limit: 5000
  include_search: true
  show_cell_bars: false
  allow_render_html: true
  column_config:
    fixed_in: {columnWidth: 110}
