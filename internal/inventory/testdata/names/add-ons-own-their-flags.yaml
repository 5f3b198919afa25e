apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {hint: kubelet --not-run}
spec:
  template:
    spec:
      containers:
      - {image: example.org/ingress, args: [/ingress-controller, --healthz-port=1]}
      - {image: example.org/certs, args: [--feature-gates=ServerSideApply=true]}
      - {name: kube-scheduler, image: example.org/other, args: [--port=1]}
      - {image: example.org/kube-rbac-proxy, args: [--logtostderr]}
      - {image: example.org/metrics-server, args: [--kubelet-insecure-tls]}
      - {image: example.org/kube-proxy, command: [sh, -c, conntrack --flush]}
---
scheduler: {extraArgs: [--num-runs=1]}
controllerManager: {featureGates: {OwnGate: true}}
description: kubelet --described
---
apiVersion: v2
name: a-chart
==== NAMES
1 apps/v1 Deployment
