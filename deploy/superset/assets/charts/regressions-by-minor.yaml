version: 1.0.0
uuid: 8b763b98-d360-5d3f-b9e8-238fbf542c9e
dataset_uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
slice_name: Regressions by minor with a fix, not by minor blamed
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_regression}
  x_axis: minor_name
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
