version: 1.0.0
uuid: 13bba06e-17c5-55c3-ad5e-a5fcc39226d2
dataset_uuid: c523e35d-c287-528f-997c-a3227d0153c5
slice_name: What the clusters run
viz_type: table
params:
  viz_type: table
  adhoc_filters:
  - {expressionType: SQL, clause: WHERE, sqlExpression: "is_current"}
  query_mode: raw
  all_columns: [cluster, runs, version, state, cves, patchable_cves, regressions, next, since]
  order_by_cols: ['["cluster", true]']
  row_limit: 100000
  page_length: 50
  include_search: true
  allow_render_html: false
  show_cell_bars: false
  conditional_formatting:
  - {column: patchable_cves, operator: '>', targetValue: 0, colorScheme: '#E04355'}
