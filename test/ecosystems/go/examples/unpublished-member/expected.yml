scenario: { install: { scripts: deny } }
manager: go
steps:
  - install: go list -deps -test ./a/... ./b/...
  - build: go build ./a/... ./b/...
run:
  tools: [go]
  verdict: passed
  proved: [install, build]
  # Go asks for the version, and does without an answer.
  mirror: { variable: GOPROXY, files: {} }
  connections: [install go allowed, build go denied]
