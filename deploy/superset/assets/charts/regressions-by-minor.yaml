version: 1.0.0
uuid: 8b763b98-d360-5d3f-b9e8-238fbf542c9e
dataset_uuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
slice_name: Confirmed regressions by minor (counted in each that fixes it)
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_regression}
  x_axis: minor
  metrics: [changes]
  groupby: []
  row_limit: 1000
  y_axis_format: ',d'
  show_legend: false
  xAxisLabelRotation: 90
  rich_tooltip: true
  show_value: true
  timeseries_limit_metric: by_minor
  x_axis_sort: by_minor
  x_axis_sort_asc: true
  x_axis_sort_series: null
  xAxisForceCategorical: true
