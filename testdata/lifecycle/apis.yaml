# Made up.
deprecated-versions:
  - {version: gongs.k8s.io/v1alpha1, kind: Gong, deprecated-in: v1.70.0, removed-in: v1.74.0, replacement-api: gongs.k8s.io/v1, component: k8s}
  - {version: gongs.k8s.io/v1beta1, kind: Gong, deprecated-in: v1.60.0, removed-in: v1.65.0, replacement-api: gongs.k8s.io/v1, component: k8s}
  - {version: gongs.k8s.io/v1beta1, kind: Mallet, deprecated-in: v1.71.0, removed-in: v1.75.0, component: k8s}
  - {version: bells.k8s.io/v1beta1, kind: Bell, removed-in: v1.71.0, component: k8s}
  - {version: bells.k8s.io/v1beta1, kind: Rope, removed-in: v1.72.0, component: k8s}
