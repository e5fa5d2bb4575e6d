manager: make
steps:
  - build: autoreconf -i && ./configure && make
  - test: make check
run:
  tools: [autoreconf, automake, make, cc]
  verdict: passed
  proved: [build, test]
  tests: { passed: 1, failed: 0, skipped: 0 }
