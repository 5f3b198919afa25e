version: 1.0.0
uuid: c50d0d36-467d-5473-943e-0fb52ae19d41
dataset_uuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
slice_name: Confirmed regressions by SIG (a change counts for each of its SIGs)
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
  xAxisLabelRotation: 45
  rich_tooltip: true
  x_axis_sort: changes
  x_axis_sort_asc: false
  show_value: true
