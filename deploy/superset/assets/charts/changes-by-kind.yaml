version: 1.0.0
uuid: 147702b0-c4ad-5386-9784-6b57f1480a7e
dataset_uuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
slice_name: Changes by kind in each minor (its .0 and its patches; each change once per minor)
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_backport OR NOT is_prerelease}
  x_axis: minor
  metrics: [bug, feature, api-change, cleanup, deprecation, rest]
  groupby: []
  row_limit: 1000
  y_axis_format: ',d'
  show_legend: true
  xAxisLabelRotation: 90
  rich_tooltip: true
  stack: Stack
  timeseries_limit_metric: by_minor
  x_axis_sort: by_minor
  x_axis_sort_asc: true
  x_axis_sort_series: null
  xAxisForceCategorical: true
