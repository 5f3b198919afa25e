# Made up, like the releases that it is checked against.
apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
nodeRegistration:
  kubeletExtraArgs:
    - {name: steep-time, value: 3m}
---
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
featureGates:
  BlueRoutes: true
  ServiceColors: false
---
apiVersion: tea.k8s.io/v1beta1
kind: Teapot
metadata:
  name: breakfast
