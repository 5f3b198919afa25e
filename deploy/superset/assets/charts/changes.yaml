version: 1.0.0
uuid: 471b2da3-e892-576c-8e85-92c714d3bc3d
dataset_uuid: d96af259-d027-5a40-bda5-8648a3996180
slice_name: Changes
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters: []
  metric: changes_if_any
  subheader: each counted once
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.2
