version: 1.0.0
uuid: 02875950-caf7-53fa-ac77-07c0743fd051
dataset_uuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
slice_name: Backports by quarter (changes in patch releases)
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_backport AND released_on IS NOT NULL}
  x_axis: released_on
  metrics: [changes]
  groupby: []
  row_limit: 1000
  y_axis_format: ',d'
  show_legend: false
  xAxisLabelRotation: 0
  rich_tooltip: true
  time_grain_sqla: P3M
  x_axis_time_format: '%Y'
