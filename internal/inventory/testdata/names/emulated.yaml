containers:
- command: [kube-apiserver, --feature-gates=BlueRoutes=false, --emulated-version=1.71, --runtime-config=tea.k8s.io/v1beta1]
- command: [kube-apiserver, --feature-gates=RedRoutes=false]
---
kind: ClusterConfiguration
scheduler:
  extraArgs:
  - {name: emulated-version, value: "wardle=1.2,kube=1.70"}
  - {name: feature-gates, value: BlueRoutes=false}
==== NAMES
2 tea.k8s.io/v1beta1 kube-apiserver true 1.71
2 BlueRoutes kube-apiserver false 1.71
2 --emulated-version kube-apiserver 1.71
2 --feature-gates kube-apiserver
2 --runtime-config kube-apiserver
3 RedRoutes kube-apiserver false
3 --feature-gates kube-apiserver
8 --emulated-version kube-scheduler 1.70
9 BlueRoutes kube-scheduler false 1.70
9 --feature-gates kube-scheduler
