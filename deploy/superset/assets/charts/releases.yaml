version: 1.0.0
uuid: 1cd80799-d984-5e06-8cbf-cd9eeb5a8d7b
dataset_uuid: bc4eaae3-2a73-5b30-9b73-05f6d39c12a3
slice_name: Releases
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: NOT is_prerelease}
  metric: releases
  subheader: final releases, whatever the SIG
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.15
