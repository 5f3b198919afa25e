version: 1.0.0
uuid: 86a9eeeb-b801-5414-b6a8-653113cbc685
dataset_uuid: a255aede-0cfe-5b88-b22a-1632bde46a2e
slice_name: Deprecations
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters: []
  metric: deprecations
  subheader: with removals, each counted once
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.2
