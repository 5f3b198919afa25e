version: 1.0.0
uuid: 147702b0-c4ad-5386-9784-6b57f1480a7e
dataset_uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
slice_name: Changes by minor and kind
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters: []
  x_axis: minor_name
  metrics: [bug, feature, api-change, cleanup, rest]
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
