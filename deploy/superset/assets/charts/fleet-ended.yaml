version: 1.0.0
uuid: a0a14038-04b3-58cd-a221-1693ed3185b6
dataset_uuid: c523e35d-c287-528f-997c-a3227d0153c5
slice_name: Past their end of life
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: "is_current"}
  metric: ended
  subheader: versions in clusters
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.2
