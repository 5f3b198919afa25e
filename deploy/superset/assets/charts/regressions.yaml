version: 1.0.0
uuid: 9f314460-0e2d-56f1-9f49-32a2b8ba6cee
dataset_uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
slice_name: Regressions
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters: []
  metric: regressions_if_any_notes
  subheader: confirmed by a label or a note
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.2
