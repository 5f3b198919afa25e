version: 1.0.0
uuid: 471b2da3-e892-576c-8e85-92c714d3bc3d
dataset_uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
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
