version: 1.0.0
uuid: c50d0d36-467d-5473-943e-0fb52ae19d41
dataset_uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
slice_name: Regressions by SIG
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_regression}
  x_axis: sig
  metrics: [changes]
  groupby: []
  row_limit: 1000
  y_axis_format: ',d'
  show_legend: false
  orientation: horizontal
  rich_tooltip: true
  show_value: true
  x_axis_sort: changes
  x_axis_sort_asc: true
