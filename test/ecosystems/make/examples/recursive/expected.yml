manager: make
steps:
  - build: make
  - test: make test
run:
  tools: [make, cc]
  verdict: passed
  proved: [build, test]
  tests: { passed: 1, failed: 0, skipped: 1 }
