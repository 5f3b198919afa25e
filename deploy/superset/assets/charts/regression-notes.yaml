version: 1.0.0
uuid: 5112ddf6-676d-5120-a7ac-fc254cd7d350
dataset_uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
slice_name: Confirmed regressions
viz_type: table
params:
  viz_type: table
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_regression}
  query_mode: aggregate
  groupby: [change_id, pr_list, version_list, regression_evidence, sig_list]
  metrics: [blamed, newest_wording]
  timeseries_limit_metric: by_version
  order_desc: true
  row_limit: 100000
  page_length: 50
  show_cell_bars: false
  allow_render_html: false
  column_config:
    version_list: {columnWidth: 170}
    blamed: {columnWidth: 100}
    newest_wording: {columnWidth: 420}
