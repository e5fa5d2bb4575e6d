manager: make
steps:
  - build: make
  - test: make test
run:
  tools: [make, cc]
  verdict: passed
  proved: [build]
  tests: { passed: 0, failed: 0, skipped: 0 }
