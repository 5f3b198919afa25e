apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
featureGates: {BlueRoutes: true}
runtimeConfig: {"tea.k8s.io/v1alpha1": "false"}
kubeadmConfigPatches:
- |
  kind: ClusterConfiguration
  apiServer: {extraArgs: {one: "1"}}
---
spec:
  kubeadmConfigSpec:
    clusterConfiguration: {controllerManager: {extraArgs: {two: "2"}}}
    preKubeadmCommands: [kubeadm config images pull --three]
  kubeAPIServer: {featureGates: {RedRoutes: "false"}}
  kubelet: {flags: [--four=4], config: {featureGates: {LoudKettles: true}}}
---
kube-apiserver-arg: [five=5, feature-gates=BlueRoutes=true]
kube_feature_gates: [GreenRoutes=False]
services: {kube-controller: {extra_args: {six: 6}}}
---
machine: {kubelet: {extraArgs: {seven: 7}}}
cluster: {proxy: {extraArgs: {eight: 8}}}
---
- op: add
  path: /spec/clusterConfiguration/scheduler/extraArgs/nine
  value: "9"
---
kind: KubeAPIServerConfig
extraArgs: {ten: "10"}
==== NAMES
1 kind.x-k8s.io/v1alpha4 Cluster
3 BlueRoutes true
4 tea.k8s.io/v1alpha1 kube-apiserver false
8 --one kube-apiserver
12 --two kube-controller-manager
13 --three kubeadm config images pull
14 RedRoutes kube-apiserver false
15 LoudKettles kubelet true
15 --four kubelet
17 BlueRoutes kube-apiserver true
17 --feature-gates kube-apiserver
17 --five kube-apiserver
18 GreenRoutes false
19 --six kube-controller-manager
21 --seven kubelet
22 --eight kube-proxy
25 --nine kube-scheduler
29 --ten kube-apiserver
