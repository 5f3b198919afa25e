# Made up. Its history has an upgrade of prod-us from 1.70.1, and a cluster that left.
clusters:
  - name: prod-eu
    runs: {kubernetes: v1.70.3-eks-a737599, toaster: 3.0.0}
    files: [../cluster]
    accept:
      - {gap: not-loaded, project: toaster, reason: it has no changelog}
  - name: prod-us
    runs: {kubernetes: 1.70.2}
    accept:
      - {id: CVE-2099-1111, reason: no node has a spout, until: 2099-12-31}
