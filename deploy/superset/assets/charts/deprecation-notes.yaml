version: 1.0.0
uuid: bbd44e76-f342-5317-a408-a1684b7a41fa
dataset_uuid: a255aede-0cfe-5b88-b22a-1632bde46a2e
slice_name: Deprecations and removals
viz_type: table
params:
  viz_type: table
  adhoc_filters: []
  query_mode: aggregate
  groupby: [version, action, evidence, pr_list, sig_list, note]
  metrics: []
  timeseries_limit_metric: by_version
  order_desc: true
  row_limit: 100000
  page_length: 50
  show_cell_bars: false
  allow_render_html: false
  column_config:
    version: {columnWidth: 110}
    note: {columnWidth: 520}
