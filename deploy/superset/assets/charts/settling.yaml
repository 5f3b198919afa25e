version: 1.0.0
uuid: ae686e2b-e173-570e-9163-920aefa775b3
dataset_uuid: 99e08dc7-f681-56c5-a1f3-acd8b32f9fc0
slice_name: Regressions still open at each patch
viz_type: echarts_timeseries_line
params:
  viz_type: echarts_timeseries_line
  adhoc_filters: []
  x_axis: patch
  x_axis_title: Patch. A regression is known only once it is fixed, so the newest patches look better than they are.
  x_axis_title_margin: 30
  metrics: [open]
  groupby: [minor_name]
  row_limit: 10000
  y_axis_format: ',d'
  show_legend: true
  markerEnabled: true
  rich_tooltip: true
  truncateXAxis: true
