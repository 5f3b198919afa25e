version: 1.0.0
uuid: 471b2da3-e892-576c-8e85-92c714d3bc3d
dataset_uuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
slice_name: Changes
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters: []
  metric: changes
  subheader: each once, however many backports
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.15
