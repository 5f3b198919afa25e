projects:
  - project: example/teapot
    sources: [../../../../testdata/parse/other-projects-keep-a-changelog.md]
