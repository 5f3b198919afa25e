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
    children: [ROW-freshness, TABS-pages]
  ROW-freshness:
    type: ROW
    id: ROW-freshness
    children: [CHART-freshness]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-freshness:
    type: CHART
    id: CHART-freshness
    children: []
    meta: {uuid: 9de8e32a-696c-5ee7-b36c-121e28aeeffa, chartId: 1, width: 12, height: 21}
  TABS-pages:
    type: TABS
    id: TABS-pages
    children: [TAB-overview, TAB-regressions, TAB-deprecations, TAB-cves, TAB-changes, TAB-fleet]
    meta: {}
  TAB-overview:
    type: TAB
    id: TAB-overview
    children: [ROW-tiles, ROW-regression-bars, ROW-settling, ROW-minor-bars, ROW-backports, ROW-about-overview]
    meta: {text: Overview}
  ROW-tiles:
    type: ROW
    id: ROW-tiles
    children: [CHART-changes, CHART-regressions, CHART-deprecations, CHART-cves]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-changes:
    type: CHART
    id: CHART-changes
    children: []
    meta: {uuid: 471b2da3-e892-576c-8e85-92c714d3bc3d, chartId: 2, width: 3, height: 18}
  CHART-regressions:
    type: CHART
    id: CHART-regressions
    children: []
    meta: {uuid: 9f314460-0e2d-56f1-9f49-32a2b8ba6cee, chartId: 3, width: 3, height: 18}
  CHART-deprecations:
    type: CHART
    id: CHART-deprecations
    children: []
    meta: {uuid: 86a9eeeb-b801-5414-b6a8-653113cbc685, chartId: 4, width: 3, height: 18}
  CHART-cves:
    type: CHART
    id: CHART-cves
    children: []
    meta: {uuid: 2681c59a-417f-55d3-90e3-1268419b358d, chartId: 5, width: 3, height: 18}
  ROW-regression-bars:
    type: ROW
    id: ROW-regression-bars
    children: [CHART-regressions-by-sig, CHART-regressions-by-minor]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-regressions-by-sig:
    type: CHART
    id: CHART-regressions-by-sig
    children: []
    meta: {uuid: c50d0d36-467d-5473-943e-0fb52ae19d41, chartId: 6, width: 6, height: 62}
  CHART-regressions-by-minor:
    type: CHART
    id: CHART-regressions-by-minor
    children: []
    meta: {uuid: 8b763b98-d360-5d3f-b9e8-238fbf542c9e, chartId: 7, width: 6, height: 62}
  ROW-settling:
    type: ROW
    id: ROW-settling
    children: [CHART-settling]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-settling:
    type: CHART
    id: CHART-settling
    children: []
    meta: {uuid: ae686e2b-e173-570e-9163-920aefa775b3, chartId: 16, width: 12, height: 42}
  ROW-minor-bars:
    type: ROW
    id: ROW-minor-bars
    children: [CHART-changes-by-kind, CHART-deprecations-by-minor]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-changes-by-kind:
    type: CHART
    id: CHART-changes-by-kind
    children: []
    meta: {uuid: 147702b0-c4ad-5386-9784-6b57f1480a7e, chartId: 8, width: 6, height: 42}
  CHART-deprecations-by-minor:
    type: CHART
    id: CHART-deprecations-by-minor
    children: []
    meta: {uuid: 3b448666-ecf6-5f11-bd06-cb6d10efa559, chartId: 9, width: 6, height: 42}
  ROW-backports:
    type: ROW
    id: ROW-backports
    children: [CHART-backports]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-backports:
    type: CHART
    id: CHART-backports
    children: []
    meta: {uuid: 02875950-caf7-53fa-ac77-07c0743fd051, chartId: 10, width: 12, height: 36}
  ROW-about-overview:
    type: ROW
    id: ROW-about-overview
    children: [MARKDOWN-overview]
    meta: {background: BACKGROUND_TRANSPARENT}
  MARKDOWN-overview:
    type: MARKDOWN
    id: MARKDOWN-overview
    children: []
    meta:
      width: 12
      height: 9
      code: >-
        A change counts for each of its SIGs and in each minor that lists it, so bars add up to more than the tiles.
        Recent minors show more regressions because only they have labels. Backports count only where the release has a date.
  TAB-regressions:
    type: TAB
    id: TAB-regressions
    children: [ROW-about-regressions, ROW-regression-notes]
    meta: {text: Regressions}
  ROW-about-regressions:
    type: ROW
    id: ROW-about-regressions
    children: [MARKDOWN-regressions]
    meta: {background: BACKGROUND_TRANSPARENT}
  MARKDOWN-regressions:
    type: MARKDOWN
    id: MARKDOWN-regressions
    children: []
    meta:
      width: 12
      height: 9
      code: >-
        One row for each change, newest first. **Releases** are all that fix it. Each backport may blame its own branch:
        choose a minor to see what its own note says. A regression is known only once a release fixes it, and without labels most are missing.
  ROW-regression-notes:
    type: ROW
    id: ROW-regression-notes
    children: [CHART-regression-notes]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-regression-notes:
    type: CHART
    id: CHART-regression-notes
    children: []
    meta: {uuid: 5112ddf6-676d-5120-a7ac-fc254cd7d350, chartId: 11, width: 12, height: 80}
  TAB-deprecations:
    type: TAB
    id: TAB-deprecations
    children: [ROW-about-deprecations, ROW-deprecation-notes]
    meta: {text: Deprecations}
  ROW-about-deprecations:
    type: ROW
    id: ROW-about-deprecations
    children: [MARKDOWN-deprecations]
    meta: {background: BACKGROUND_TRANSPARENT}
  MARKDOWN-deprecations:
    type: MARKDOWN
    id: MARKDOWN-deprecations
    children: []
    meta:
      width: 12
      height: 9
      code: >-
        What each minor deprecates, removes, renames or turns off by default, newest first. What is backported has a row for each minor, and the tile counts it once.
        Notes do not name every API and gate that goes, so see that *apis* and *feature-gates* are among the sources of Kubernetes.
  ROW-deprecation-notes:
    type: ROW
    id: ROW-deprecation-notes
    children: [CHART-deprecation-notes]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-deprecation-notes:
    type: CHART
    id: CHART-deprecation-notes
    children: []
    meta: {uuid: bbd44e76-f342-5317-a408-a1684b7a41fa, chartId: 12, width: 12, height: 80}
  TAB-cves:
    type: TAB
    id: TAB-cves
    children: [ROW-about-cves, ROW-cve-list, ROW-cves-unfixed]
    meta: {text: CVEs}
  ROW-about-cves:
    type: ROW
    id: ROW-about-cves
    children: [MARKDOWN-cves]
    meta: {background: BACKGROUND_TRANSPARENT}
  MARKDOWN-cves:
    type: MARKDOWN
    id: MARKDOWN-cves
    children: []
    meta:
      width: 12
      height: 9
      code: >-
        The evidence is a **block** about the CVE in that release, the **fixed-list** of a block elsewhere, an OSV **record**, or only a **note**.
        A minor that branched after the fix has no row. Without *advisories* among the sources, CVEs that no note names are missing. The SIG filter does not apply.
  ROW-cve-list:
    type: ROW
    id: ROW-cve-list
    children: [CHART-cve-list]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-cve-list:
    type: CHART
    id: CHART-cve-list
    children: []
    meta: {uuid: 5d23340a-9da5-5255-ac18-783fd5b38ffb, chartId: 13, width: 12, height: 56}
  ROW-cves-unfixed:
    type: ROW
    id: ROW-cves-unfixed
    children: [CHART-cves-unfixed]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-cves-unfixed:
    type: CHART
    id: CHART-cves-unfixed
    children: []
    meta: {uuid: f120bca1-9cc1-58ec-bd96-ee6527bec486, chartId: 14, width: 12, height: 56}
  TAB-changes:
    type: TAB
    id: TAB-changes
    children: [ROW-all-changes]
    meta: {text: All changes}
  ROW-all-changes:
    type: ROW
    id: ROW-all-changes
    children: [CHART-all-changes]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-all-changes:
    type: CHART
    id: CHART-all-changes
    children: []
    meta: {uuid: 0d5d6a95-c7ef-52fb-95c6-f41b074e76a8, chartId: 15, width: 12, height: 90}
  TAB-fleet:
    type: TAB
    id: TAB-fleet
    children: [ROW-about-fleet, ROW-fleet-tiles, ROW-fleet-history, ROW-fleet-versions]
    meta: {text: Fleet}
  ROW-about-fleet:
    type: ROW
    id: ROW-about-fleet
    children: [MARKDOWN-fleet]
    meta: {background: BACKGROUND_TRANSPARENT}
  MARKDOWN-fleet:
    type: MARKDOWN
    id: MARKDOWN-fleet
    children: []
    meta:
      width: 12
      height: 9
      code: >-
        All clusters and projects of `changelogdb load --fleet`: the filters do not apply here.
        The counts are of what is loaded, and `changelogdb query fleet` says which gaps could hide more.
  ROW-fleet-tiles:
    type: ROW
    id: ROW-fleet-tiles
    children: [CHART-fleet-patchable, CHART-fleet-ended, CHART-fleet-unloaded]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-fleet-patchable:
    type: CHART
    id: CHART-fleet-patchable
    children: []
    meta: {uuid: ec965368-eec1-5e4f-a672-58246d6191c3, chartId: 17, width: 4, height: 18}
  CHART-fleet-ended:
    type: CHART
    id: CHART-fleet-ended
    children: []
    meta: {uuid: a0a14038-04b3-58cd-a221-1693ed3185b6, chartId: 18, width: 4, height: 18}
  CHART-fleet-unloaded:
    type: CHART
    id: CHART-fleet-unloaded
    children: []
    meta: {uuid: d3dea2f6-7b1b-592d-96cd-3fbd9c483790, chartId: 19, width: 4, height: 18}
  ROW-fleet-history:
    type: ROW
    id: ROW-fleet-history
    children: [CHART-fleet-exposure, CHART-fleet-time-to-patch]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-fleet-exposure:
    type: CHART
    id: CHART-fleet-exposure
    children: []
    meta: {uuid: 5ad04e90-0e87-54f4-afdb-b29821c1992b, chartId: 20, width: 6, height: 42}
  CHART-fleet-time-to-patch:
    type: CHART
    id: CHART-fleet-time-to-patch
    children: []
    meta: {uuid: 50148310-d675-567d-8363-e945f645e276, chartId: 21, width: 6, height: 42}
  ROW-fleet-versions:
    type: ROW
    id: ROW-fleet-versions
    children: [CHART-fleet-versions]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-fleet-versions:
    type: CHART
    id: CHART-fleet-versions
    children: []
    meta: {uuid: 13bba06e-17c5-55c3-ad5e-a5fcc39226d2, chartId: 22, width: 12, height: 70}
metadata:
  color_scheme: supersetColors
  cross_filters_enabled: false
  refresh_frequency: 300
  # Only Freshness refreshes. A table would lose its page and its order.
  timed_refresh_immune_slices: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22]
  native_filter_configuration:
  - id: NATIVE_FILTER-project
    name: Project
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - datasetUuid: c71307d3-cd8e-5ff0-8897-db40d2a75347
      column: {name: project}
    controlValues: {multiSelect: false, defaultToFirstItem: true, enableEmptyFilter: true, sortAscending: false}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
    cascadeParentIds: []
    scope:
      rootPath: [ROOT_ID]
      excluded: []
    sortMetric: by_size
    requiredFirst: true
  # Without searchAllOptions, Superset accepts whatever is typed, and the charts then show nothing.
  - id: NATIVE_FILTER-sig
    name: SIG
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - datasetUuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
      column: {name: sig}
    controlValues: {multiSelect: true, searchAllOptions: true, sortAscending: true}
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
    - datasetUuid: 5caf0c9c-ebe0-5994-b1ea-1aa9e9d399c6
      column: {name: minor_name}
    controlValues: {multiSelect: true, searchAllOptions: true, sortAscending: false}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
    cascadeParentIds: [NATIVE_FILTER-project]
    scope:
      rootPath: [ROOT_ID]
      excluded: []
    sortMetric: by_minor
  - id: NATIVE_FILTER-words
    name: Words
    description: Type a word, a phrase or a PR's number, and press Enter. A note must hold all that you enter.
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - datasetUuid: 5d577817-8928-5540-a7f9-dbed5fb17347
      column: {name: words}
    controlValues: {multiSelect: true, searchAllOptions: false}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
    cascadeParentIds: []
    scope:
      rootPath: [ROOT_ID]
      excluded: []
