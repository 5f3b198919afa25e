apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
apiServer:
  extraArgs:
  - name: steep-time
    value: 3m
  - &gates
    value: "BlueRoutes=false"
    name: feature-gates
controllerManager: &manager
  extraArgs: [*gates]
scheduler:
  <<: *manager
==== NAMES
1 kubeadm.k8s.io/v1beta4 ClusterConfiguration
5 --steep-time kube-apiserver
8 BlueRoutes kube-apiserver false
8 BlueRoutes kube-controller-manager false
8 BlueRoutes kube-scheduler false
9 --feature-gates kube-apiserver
9 --feature-gates kube-controller-manager
9 --feature-gates kube-scheduler
