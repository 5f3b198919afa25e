version: 1.0.0
uuid: 9f314460-0e2d-56f1-9f49-32a2b8ba6cee
dataset_uuid: d96af259-d027-5a40-bda5-8648a3996180
slice_name: Regressions
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: is_regression}
  metric: changes_if_any
  subheader: confirmed by a label or a note
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.2
