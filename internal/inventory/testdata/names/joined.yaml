apiVersion: apps/v1
kind: Deployment
metadata: {name: tea}

apiVersion: kubelet.config.k8s.io/v1beta1
featureGates: {BlueRoutes: true}
kind: KubeletConfiguration
kind: KubeletConfiguration
apiVersion: v1
kind: Service
metadata:
  name: teaapiVersion: tea.k8s.io/v1beta1
kind: Teapot
# the endapiVersion: tea.k8s.io/v1alpha1
kind: Cup
apiVersion: v1
kind: Pod
==== NAMES
1 apps/v1 Deployment
5 kubelet.config.k8s.io/v1beta1 KubeletConfiguration
6 BlueRoutes kubelet true
9 v1 Service
12 tea.k8s.io/v1beta1 Teapot
14 tea.k8s.io/v1alpha1 Cup
16 v1 Pod
