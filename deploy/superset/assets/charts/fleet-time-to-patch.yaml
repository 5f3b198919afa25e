version: 1.0.0
uuid: 50148310-d675-567d-8363-e945f645e276
dataset_uuid: 30aeed02-d11a-518d-8d08-a2f12ef46751
slice_name: Median days from a patch to the upgrade
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: "type = 'cve' AND days_to_patch IS NOT NULL"}
  x_axis: cluster
  metrics: [days_to_patch]
  groupby: []
  row_limit: 1000
  y_axis_format: ',.1f'
  show_legend: false
  show_value: true
  rich_tooltip: true
