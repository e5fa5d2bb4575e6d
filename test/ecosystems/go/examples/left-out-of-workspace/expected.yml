scenario: { directory: tool }
manager: go
steps:
  - install: GOWORK=off go mod download
    directory: tool
  - build: GOWORK=off go build ./...
    directory: tool
run:
  tools: [go]
  verdict: passed
  proved: [install, build]
