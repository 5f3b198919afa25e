# Two made-up add-ons, and a fleet that runs them on the sample.
projects:
  - {project: example/teapot, sources: teapot/CHANGELOG.md, advisories: ../sample/advisories}
  - {project: example/kettle, sources: kettle/CHANGELOG.md, advisories: ../sample/advisories, support: kettle/support.yaml}
fleet: fleet.yaml
