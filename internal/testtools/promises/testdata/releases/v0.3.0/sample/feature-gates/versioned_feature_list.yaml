# Made up, in the format of Kubernetes' list. BlueRoutes is absent because it was removed.

- name: LegacyWicks
  versionedSpecs:
  - default: true
    lockToDefault: false
    preRelease: GA
    version: "1.0"
  - default: false
    lockToDefault: false
    preRelease: Deprecated
    version: "1.72"
- name: ServiceColors
  versionedSpecs:
  - default: true
    lockToDefault: false
    preRelease: Beta
    version: "1.71"
  - default: true
    lockToDefault: true
    preRelease: GA
    version: "1.72"
- name: WhistlingPods
  versionedSpecs:
  - default: false
    lockToDefault: false
    preRelease: Alpha
    version: "1.71"
  - default: true
    lockToDefault: false
    preRelease: Beta
    version: "1.73"
