apiVersion: kubeadm.k8s.io/v1beta3
kind: ClusterConfiguration
featureGates: {OwnKettle: true}
etcd:
  local:
    extraArgs: {listen-teapots: "yes"}
apiServer:
  extraArgs:
    # steep-time: 3m
    disable-admission-plugins: NoMilk, NoSugar
    runtime-config: api/all=true,tea.k8s.io/v1beta1=false,tea.k8s.io/v1alpha1
    feature-gates: >-
      AllBeta=true,BlueRoutes=True,
      kube:RedRoutes=false
scheduler:
  extraArgs: {"steep_time": 1m}
---
kind: JoinConfiguration
nodeRegistration:
  kubeletExtraArgs:
    whistle: "true"
==== NAMES
1 kubeadm.k8s.io/v1beta3 ClusterConfiguration
3 OwnKettle kubeadm true
10 NoMilk kube-apiserver
10 NoSugar kube-apiserver
10 --disable-admission-plugins kube-apiserver
11 tea.k8s.io/v1alpha1 kube-apiserver true
11 tea.k8s.io/v1beta1 kube-apiserver false
11 --runtime-config kube-apiserver
12 --feature-gates kube-apiserver
13 BlueRoutes kube-apiserver true
14 RedRoutes kube-apiserver false
16 --steep-time kube-scheduler
21 --whistle kubelet
