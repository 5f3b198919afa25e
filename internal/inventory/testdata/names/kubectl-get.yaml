apiVersion: v1
items:
- apiVersion: v1
  data:
    config.conf: |-
      apiVersion: kubeproxy.config.k8s.io/v1alpha1
      featureGates:
        # RedRoutes: true
        BlueRoutes: false
      kind: KubeProxyConfiguration
    kubelet: "apiVersion: kubelet.config.k8s.io/v1beta1 \nkind: KubeletConfiguration\nfeatureGates:\n
      \ LoudKettles: true\n"
    alerts.tmpl: |
      {{ range .Alerts }}
      summary: {{ .Labels.name }}: down
      {{ end }}
  kind: ConfigMap
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"autoscaling/v2beta1","kind":"HorizontalPodAutoscaler","metadata":{}}
    managedFields:
    - apiVersion: autoscaling/v2beta2
    ownerReferences:
    - {apiVersion: apps/v1beta1, kind: Deployment, name: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1beta2, kind: Deployment, name: shop}
kind: List
==== NAMES
3 v1 ConfigMap
6 kubeproxy.config.k8s.io/v1alpha1 KubeProxyConfiguration
9 BlueRoutes kube-proxy false
11 kubelet.config.k8s.io/v1beta1 KubeletConfiguration
12 LoudKettles kubelet true
18 autoscaling/v2 HorizontalPodAutoscaler
23 autoscaling/v2beta1 HorizontalPodAutoscaler
