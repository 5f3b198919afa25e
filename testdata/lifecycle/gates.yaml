# Made up.
- name: ListedGongs
  versionedSpecs:
    - {version: "1.60", preRelease: Alpha, default: false}
    - {version: "1.71", preRelease: Beta, default: true}
    - {version: "1.74", preRelease: GA, default: true, lockToDefault: true}
- name: SharedGongs
  versionedSpecs:
    - {version: "1.60", preRelease: GA, default: true, lockToDefault: true}
- name: ShyGongs
  versionedSpecs:
    - {version: "1.70", preRelease: Beta, default: true}
    - {version: "1.72", preRelease: Beta, default: false}
- name: FixedGongs
  versionedSpecs:
    - {version: "1.0", preRelease: GA, default: false}
    - {version: "1.71", preRelease: Deprecated, default: false, lockToDefault: true}
- name: SavedGongs
  versionedSpecs:
    - {version: "1.71", preRelease: Beta, default: false}
