version: 1.0.0
uuid: 9f314460-0e2d-56f1-9f49-32a2b8ba6cee
dataset_uuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
slice_name: Confirmed regressions
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_regression}
  metric: changes
  subheader: changes that a label or a note confirms
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.15
