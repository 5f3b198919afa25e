version: 1.0.0
uuid: 9de8e32a-696c-5ee7-b36c-121e28aeeffa
dataset_uuid: c71307d3-cd8e-5ff0-8897-db40d2a75347
slice_name: Freshness
viz_type: table
params:
  viz_type: table
  adhoc_filters: []
  query_mode: raw
  all_columns: [project, last_good_load, hours, failures, last_load, newest_release, sources]
  row_limit: 1000
  allow_render_html: false
  show_cell_bars: false
  conditional_formatting:
  - {column: failures, operator: '>', targetValue: 0, colorScheme: '#E04355'}
  column_config:
    failures: {horizontalAlign: left, columnWidth: 90}
    hours: {d3NumberFormat: ',.1f', d3SmallNumberFormat: ',.1f', horizontalAlign: left}
