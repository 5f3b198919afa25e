version: 1.0.0
uuid: 3b448666-ecf6-5f11-bd06-cb6d10efa559
dataset_uuid: a255aede-0cfe-5b88-b22a-1632bde46a2e
slice_name: Deprecations and removals by minor
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters: []
  x_axis: minor_name
  metrics: [deprecations]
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
