{{- /* apiVersion: commented/v1
*/ -}}
{{- if .Values.enabled }}
apiVersion: tea.k8s.io/v1beta1
kind: Teapot
metadata:
  name: {{ include "name" . }}
  labels:
    {{- include "labels" . | nindent 4 }}
spec:
  containers:
  - name: kube-scheduler
    image: "{{ .Values.image }}:{{ .Values.tag }}"
    args:
    {{- if .Values.one }}
    - --one={{ .Values.one | quote }}
    {{- end }}
    - --feature-gates=BlueRoutes={{ .Values.blue }}
  - image: {{ .Values.other }}
    args: [--nobodys]
{{- end }}
---
{{- if .Capabilities.APIVersions.Has "tea.k8s.io/v1" }}
apiVersion: tea.k8s.io/v1
{{- else }}
apiVersion: tea.k8s.io/v1alpha1
{{- end }}
kind: Kettle
---
apiVersion: tea.k8s.io/v1beta2
kind: {{ .Values.kind }}
---
{{- $isOld := not (.Capabilities.APIVersions.Has "tea.k8s.io/v1") }}
apiVersion: tea.k8s.io/v1{{- if .Values.old -}}beta1{{- end }}
kind: Cup
---
{{- if $isOld }}
apiVersion: tea.k8s.io/v1alpha2
kind: Saucer
metadata: {annotations: {tea.kubernetes.io/only-on-old: a}}
{{- end }}
==== NAMES
4 tea.k8s.io/v1beta1 Teapot
16 --one kube-scheduler
18 BlueRoutes kube-scheduler
18 --feature-gates kube-scheduler
30 tea.k8s.io/v1beta2
