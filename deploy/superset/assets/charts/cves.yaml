version: 1.0.0
uuid: 2681c59a-417f-55d3-90e3-1268419b358d
dataset_uuid: 7901e47f-4436-5c69-bcdc-52d1e2d8d277
slice_name: CVEs
viz_type: big_number_total
params:
  viz_type: big_number_total
  adhoc_filters: []
  metric: cves
  subheader: distinct ids, whatever the SIG
  y_axis_format: ',d'
  header_font_size: 0.5
  subheader_font_size: 0.15
