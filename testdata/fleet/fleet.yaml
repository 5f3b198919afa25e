# Made up, like the releases that it names.
clusters:
  - name: prod-eu
    files: [clusters/prod-eu, ../sample/cluster]
  - name: prod-us
    runs:
      kubernetes: 1.70.2
      teapot: 2.1.0
      kettle: 0.9.0
    accept:
      - {id: CVE-2099-1111, reason: no node has a spout, until: 2099-12-31}
  - name: staging
    runs:
      kubernetes: 1.72.0
      teapot: 2.1.1
      kettle: 1.0.0
    accept:
      - {gap: newer-release, project: kubernetes, reason: the sample has no notes of 1.73}
  - name: lab
    runs:
      kubernetes: 1.71.2
      teapot: 2.2.0
      toaster: 3.0.0
    accept:
      - {gap: not-loaded, project: toaster, reason: it has no changelog}
