version: 1.0.0
uuid: 2681c59a-417f-55d3-90e3-1268419b358d
dataset_uuid: 649c3d59-29ed-5c3d-bf99-fd6e859acf76
slice_name: CVEs fixed
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters: []
  metric: cves
  subheader: whatever the SIG
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.2
