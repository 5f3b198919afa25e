version: 1.0.0
uuid: 5ad04e90-0e87-54f4-afdb-b29821c1992b
dataset_uuid: 43fd8f12-a1f0-5488-897c-2298a67a7845
slice_name: Open CVEs by day, over all clusters
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters: []
  x_axis: day
  x_axis_time_format: '%Y-%m-%d'
  metrics: [open]
  groupby: [runs]
  stack: Stack
  row_limit: 50000
  y_axis_format: ',d'
  show_legend: true
  rich_tooltip: true
