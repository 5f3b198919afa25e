apiVersion: v1
kind: Secret
data:
  pots.yaml: YXBpVmVyc2lvbjogdGVhLms4cy5pby92MWJldGExDQpraW5kOiBUZWFwb3QNCg==
  password: SHVudGVyVHdvIEh1bnRlclR3byBIdW50ZXJUd28=
---
storage:
  files:
  - contents: {source: "data:text/plain;base64,S1VCRUxFVF9FWFRSQV9BUkdTPS0tc3RlZXAK"}
==== NAMES
1 v1 Secret
4 tea.k8s.io/v1beta1 Teapot
9 --steep kubelet
