apiVersion: apps/v1
kind: Deployment
metadata:
  labels: {app.kubernetes.io/name: tea, example.org/own: a, plain: tea.k8s.io/a-value, tea.k8s.io/one: ""}
  annotations: {tea.kubernetes.io/two: a, tea.kubernetes.io/taken-away: null}
spec:
  selector: {matchLabels: {tea.k8s.io/three: a}}
  template:
    metadata:
      annotations:
        seccomp.security.alpha.kubernetes.io/pod: runtime/default
        container.seccomp.security.alpha.kubernetes.io/pot: runtime/default
    spec:
      securityContext: {seccompProfile: {type: RuntimeDefault}}
      nodeSelector: {tea.k8s.io/four: a}
      tolerations: [{key: tea.k8s.io/five}, {operator: Exists}]
      affinity:
        nodeAffinity: {terms: [{matchExpressions: [{key: tea.k8s.io/six, values: [tea.k8s.io/a-value]}]}]}
        podAffinity: {terms: [{topologyKey: tea.k8s.io/seven}]}
      containers:
      - name: pot
        command: [kubelet, "--node-labels=a=b,tea.k8s.io/eight=c", --register-with-taints, "tea.k8s.io/nine:NoSchedule"]
      - command: [kubectl, taint, nodes, -l, tea.k8s.io/ten, "tea.k8s.io/eleven=a:NoSchedule", "tea.k8s.io/taken-away:NoSchedule-"]
---
- {op: add, path: /metadata/annotations/tea.k8s.io~1twelve, value: a}
---
ready: {tolerations: [{key: node-role.kubernetes.io/master}, {key: node-role.kubernetes.io/control-plane}]}
old: {tolerations: [{key: node-role.kubernetes.io/master}]}
either: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os}]}, {matchExpressions: [{key: kubernetes.io/os}]}]}
both: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os}, {key: kubernetes.io/os}]}]}
==== NAMES
1 apps/v1 Deployment
4 tea.k8s.io/one
5 tea.kubernetes.io/two
7 tea.k8s.io/three
12 container.seccomp.security.alpha.kubernetes.io/pot
15 tea.k8s.io/four
16 tea.k8s.io/five
18 tea.k8s.io/six
19 tea.k8s.io/seven
22 --node-labels kubelet
22 --register-with-taints kubelet
22 tea.k8s.io/eight
22 tea.k8s.io/nine
23 tea.k8s.io/ten
23 tea.k8s.io/eleven
25 tea.k8s.io/twelve
27 node-role.kubernetes.io/control-plane
28 node-role.kubernetes.io/master
29 kubernetes.io/os
30 beta.kubernetes.io/os
30 kubernetes.io/os
