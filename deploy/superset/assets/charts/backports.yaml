version: 1.0.0
uuid: 02875950-caf7-53fa-ac77-07c0743fd051
dataset_uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
slice_name: Backports by quarter
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_backport AND released_on IS NOT NULL}
  x_axis: quarter
  metrics: [changes]
  groupby: []
  row_limit: 1000
  y_axis_format: ',d'
  show_legend: false
  xAxisLabelRotation: 90
  rich_tooltip: true
  show_value: true
  x_axis_sort: quarter
  x_axis_sort_asc: true
  xAxisForceCategorical: true
