# The changelogs of a usual cluster. Load them with: changelogdb load --config deploy/stack.yaml
# Each key is a flag of load; see docs/projects.md. Set GITHUB_TOKEN for the github: sources.
projects:
  # With no sources, everything comes from upstream.
  - project: kubernetes/kubernetes

  # etcd has a file for each minor, so add the next one when it appears.
  - project: etcd-io/etcd
    sources:
      - https://raw.githubusercontent.com/etcd-io/etcd/main/CHANGELOG/CHANGELOG-3.4.md
      - https://raw.githubusercontent.com/etcd-io/etcd/main/CHANGELOG/CHANGELOG-3.5.md
      - https://raw.githubusercontent.com/etcd-io/etcd/main/CHANGELOG/CHANGELOG-3.6.md
      - https://raw.githubusercontent.com/etcd-io/etcd/main/CHANGELOG/CHANGELOG-3.7.md
      - https://raw.githubusercontent.com/etcd-io/etcd/main/CHANGELOG/CHANGELOG-3.8.md
    support: https://raw.githubusercontent.com/endoflife-date/endoflife.date/master/products/etcd.md
    advisories: &go-advisories https://vuln.go.dev/vulndb.zip

  - project: coredns/coredns
    sources: github:coredns/coredns
    advisories: *go-advisories

  - project: containerd/containerd
    sources: github:containerd/containerd
    tag-prefix: v # its API module has releases too, tagged api/v1.2.3
    history: branches # the notes of a .0 start from the .0 before
    support: https://raw.githubusercontent.com/endoflife-date/endoflife.date/master/products/containerd.md
    advisories: *go-advisories

  - project: kubernetes/ingress-nginx
    sources: github:kubernetes/ingress-nginx
    tag-prefix: controller-v # its chart has releases too
    advisories: *go-advisories

  - project: opencontainers/runc
    sources: https://raw.githubusercontent.com/opencontainers/runc/main/CHANGELOG.md
    advisories: *go-advisories

  - project: prometheus/prometheus
    sources: github:prometheus/prometheus # the changelog on main lacks the patches of long-term branches, such as 3.5
    support: https://raw.githubusercontent.com/endoflife-date/endoflife.date/master/products/prometheus.md
    advisories: *go-advisories

# With this, each load ends with the news for your clusters; see docs/fleet.md.
# fleet: fleet.yaml
