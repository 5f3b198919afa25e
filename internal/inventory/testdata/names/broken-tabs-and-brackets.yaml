apiVersion: kubeadm.k8s.io/v1beta3
kind: ClusterConfiguration
apiServer:
	extraArgs:
		one: a: b # two: c
---
apiVersion: v1
kind: Pod
spec:
  containers:
  - command: [kubelet, --three
    image: "unclosed
  - command:
    - kube-proxy
    - "--four"
---
apiVersion: apps/v1
kind: Deployment
==== NAMES
1 kubeadm.k8s.io/v1beta3 ClusterConfiguration
5 --one kube-apiserver
7 v1 Pod
11 --three kubelet
15 --four kube-proxy
17 apps/v1 Deployment
