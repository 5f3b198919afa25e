version: 1.0.0
uuid: d3dea2f6-7b1b-592d-96cd-3fbd9c483790
dataset_uuid: c523e35d-c287-528f-997c-a3227d0153c5
slice_name: Not loaded
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: "is_current"}
  metric: unloaded
  subheader: versions of which nothing is known
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.2
