version: 1.0.0
uuid: af668c73-bf2b-5eed-be20-53acbf32866e
slug: changelogdb
dashboard_title: Changelogs
published: true
position:
  DASHBOARD_VERSION_KEY: v2
  ROOT_ID:
    type: ROOT
    id: ROOT_ID
    children: [GRID_ID]
  GRID_ID:
    type: GRID
    id: GRID_ID
    children: [ROW-1, ROW-2, ROW-3, ROW-4, ROW-5]
  ROW-1:
    type: ROW
    id: ROW-1
    children: [CHART-freshness, CHART-releases, CHART-changes, CHART-regressions, CHART-cves]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-freshness:
    type: CHART
    id: CHART-freshness
    children: []
    meta: {uuid: 9de8e32a-696c-5ee7-b36c-121e28aeeffa, chartId: 1, width: 2, height: 20}
  CHART-releases:
    type: CHART
    id: CHART-releases
    children: []
    meta: {uuid: 1cd80799-d984-5e06-8cbf-cd9eeb5a8d7b, chartId: 2, width: 2, height: 20}
  CHART-changes:
    type: CHART
    id: CHART-changes
    children: []
    meta: {uuid: 471b2da3-e892-576c-8e85-92c714d3bc3d, chartId: 3, width: 3, height: 20}
  CHART-regressions:
    type: CHART
    id: CHART-regressions
    children: []
    meta: {uuid: 9f314460-0e2d-56f1-9f49-32a2b8ba6cee, chartId: 4, width: 3, height: 20}
  CHART-cves:
    type: CHART
    id: CHART-cves
    children: []
    meta: {uuid: 2681c59a-417f-55d3-90e3-1268419b358d, chartId: 5, width: 2, height: 20}
  ROW-2:
    type: ROW
    id: ROW-2
    children: [CHART-regressions-by-sig, CHART-regressions-by-minor]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-regressions-by-sig:
    type: CHART
    id: CHART-regressions-by-sig
    children: []
    meta: {uuid: c50d0d36-467d-5473-943e-0fb52ae19d41, chartId: 6, width: 6, height: 46}
  CHART-regressions-by-minor:
    type: CHART
    id: CHART-regressions-by-minor
    children: []
    meta: {uuid: 8b763b98-d360-5d3f-b9e8-238fbf542c9e, chartId: 7, width: 6, height: 46}
  ROW-3:
    type: ROW
    id: ROW-3
    children: [CHART-changes-by-kind, CHART-backports]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-changes-by-kind:
    type: CHART
    id: CHART-changes-by-kind
    children: []
    meta: {uuid: 147702b0-c4ad-5386-9784-6b57f1480a7e, chartId: 8, width: 7, height: 46}
  CHART-backports:
    type: CHART
    id: CHART-backports
    children: []
    meta: {uuid: 02875950-caf7-53fa-ac77-07c0743fd051, chartId: 9, width: 5, height: 46}
  ROW-4:
    type: ROW
    id: ROW-4
    children: [CHART-regression-notes]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-regression-notes:
    type: CHART
    id: CHART-regression-notes
    children: []
    meta: {uuid: 5112ddf6-676d-5120-a7ac-fc254cd7d350, chartId: 10, width: 12, height: 48}
  ROW-5:
    type: ROW
    id: ROW-5
    children: [CHART-cve-list]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-cve-list:
    type: CHART
    id: CHART-cve-list
    children: []
    meta: {uuid: 5d23340a-9da5-5255-ac18-783fd5b38ffb, chartId: 11, width: 12, height: 40}
metadata:
  color_scheme: supersetColors
  cross_filters_enabled: false
  native_filter_configuration:
  - id: NATIVE_FILTER-project
    name: Project
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - datasetUuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
      column: {name: project}
    controlValues: {multiSelect: false, defaultToFirstItem: true, enableEmptyFilter: true, sortAscending: false}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
    cascadeParentIds: []
    scope:
      rootPath: [ROOT_ID]
      excluded: []
    sortMetric: changes
    requiredFirst: true
  - id: NATIVE_FILTER-sig
    name: SIG
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - datasetUuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
      column: {name: sig}
    controlValues: {multiSelect: true, sortAscending: true}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
    cascadeParentIds: [NATIVE_FILTER-project]
    scope:
      rootPath: [ROOT_ID]
      excluded: []
  - id: NATIVE_FILTER-minor
    name: Minor
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - datasetUuid: 04aaa2f2-951c-5aff-b1b9-e05311e34dee
      column: {name: minor}
    controlValues: {multiSelect: true, sortAscending: false}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
    cascadeParentIds: [NATIVE_FILTER-project]
    scope:
      rootPath: [ROOT_ID]
      excluded: []
    sortMetric: by_minor
