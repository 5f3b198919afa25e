version: 1.0.0
uuid: ec965368-eec1-5e4f-a672-58246d6191c3
dataset_uuid: c523e35d-c287-528f-997c-a3227d0153c5
slice_name: CVEs with a patch
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: "is_current"}
  metric: patchable
  subheader: over all clusters, accepted ones too
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.2
