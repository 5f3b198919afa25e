version: "2"
run:
  build-tags: [dashboard]
linters:
  default: standard
  enable: [bodyclose, containedctx, depguard, errorlint, gocritic, misspell, nilerr, noctx, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    depguard:
      rules:
        pure:
          files: ["**/ingest/internal/{parse,markdown,facts,read,ledger,guard,advisory,kubernetes,conclude,wording,lifecycle,names,group}/*.go", "**/internal/profile/*.go", "**/schema/*.go", "!$test"]
          deny:
            - { pkg: github.com/jackc, desc: this package is pure }
            - { pkg: os$, desc: this package is pure }
        plumbing:
          files: ["**/internal/plumbing/**"]
          list-mode: lax
          allow: [github.com/changelogdb/changelogdb/internal/plumbing]
          deny:
            - { pkg: github.com/changelogdb/changelogdb, desc: plumbing knows nothing of the product }
        product:
          files: ["!**/internal/testtools/**", "!$test"]
          deny:
            - { pkg: github.com/changelogdb/changelogdb/internal/testtools, desc: only tests use these }
    errcheck:
      exclude-functions:
        # A bufio.Writer keeps its first error for Flush.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/changelogdb/changelogdb]
