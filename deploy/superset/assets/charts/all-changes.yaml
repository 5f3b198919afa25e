version: 1.0.0
uuid: 0d5d6a95-c7ef-52fb-95c6-f41b074e76a8
dataset_uuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
slice_name: All changes
viz_type: table
params:
  viz_type: table
  adhoc_filters: []
  query_mode: aggregate
  groupby: [version_list, pr_list, kind, action, sig_list, note]
  metrics: [other_wordings]
  timeseries_limit_metric: by_version
  order_desc: true
  row_limit: 100000
  page_length: 50
  show_cell_bars: false
  allow_render_html: false
  column_config:
    version_list: {columnWidth: 110}
    note: {columnWidth: 420}
    other_wordings: {columnWidth: 140, truncateLongCells: true}
