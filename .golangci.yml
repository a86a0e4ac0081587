version: "2"

run:
  timeout: 30m

linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - errorlint
    - misspell
    - nilerr
    - noctx
    - nolintlint
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - usestdlibvars
  disable:
    - govet # "make lint" runs go vet itself.
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/kubedrome/kubedrome]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
