apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
spec:
  values:
    host: "{{ .Release.Name }}.example.org"
---
host: "{{ .Release.Name }}.example.org"
==== NAMES
1 helm.toolkit.fluxcd.io/v2 HelmRelease
