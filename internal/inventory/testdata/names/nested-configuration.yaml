%YAML 1.1
---
apiVersion: apiserver.config.k8s.io/v1
kind: AdmissionConfiguration
plugins:
- name: NoMilk
  configuration: {apiVersion: milk.admission.config.k8s.io/v1beta1, kind: MilkConfiguration}
...
--- # a kubeconfig
users:
- user:
    exec: {apiVersion: client.authentication.k8s.io/v1alpha1, command: login}
==== NAMES
3 apiserver.config.k8s.io/v1 AdmissionConfiguration
6 NoMilk kube-apiserver
7 milk.admission.config.k8s.io/v1beta1 MilkConfiguration
12 client.authentication.k8s.io/v1alpha1
