apiVersion: v1
kind: Pod
spec:
  containers:
  - command:
    - kube-apiserver
    - --one=1
    # - --commented
    - --feature-gates
    - BlueRoutes=true
  - {image: "example.org/kube-scheduler-arm64:v1@sha256:00", args: [--two]}
  - command: [/go-runner, --log-file=/log, /usr/local/bin/kube-controller-manager]
    args: ["--three", "$(MORE)"]
    env: [{name: MORE, value: --four}]
  - command: [/bin/sh, -ec]
    args:
    - |
      iptables --flush  # kube-proxy --commented
      exec kube-proxy --five \
        --six 2>&1 | tee --append /log
  - command: [sh, -c, 'exec kubelet "$@"', --, --seven]
  - {image: example.org/hyperkube, command: [/hyperkube, apiserver, --eight]}
  - {image: example.org/kube-proxy, command: [/start, kube-proxy, --nine]}
  - {name: kube-apiserver, args: [--ten]}
  - {image: example.org/kubectl, args: [-n, shop, get, --eleven]}
  - {image: example.org/teapot-cloud-controller-manager, args: [--twelve]}
==== NAMES
1 v1 Pod
7 --one kube-apiserver
9 --feature-gates kube-apiserver
10 BlueRoutes kube-apiserver true
11 --two kube-scheduler
13 --three kube-controller-manager
14 --four kube-controller-manager
19 --five kube-proxy
20 --six kube-proxy
21 --seven kubelet
22 --eight kube-apiserver
23 --nine kube-proxy
24 --ten kube-apiserver
25 --eleven kubectl get
26 --twelve cloud-controller-manager
