version: 1.0.0
uuid: 9de8e32a-696c-5ee7-b36c-121e28aeeffa
dataset_uuid: a8e39b37-5d79-58a9-b24a-51ec5caf95d8
slice_name: Freshness
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: command = 'load' AND status = 'ok'}
  metric: hours
  subheader: hours since the last good load
  y_axis_format: ',.1f'
  header_font_size: 0.5
  subheader_font_size: 0.15
