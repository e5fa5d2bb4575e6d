manager: cmake
steps:
  - build: cmake --preset debug && cmake --build --preset debug
  - test: ctest --preset all --output-on-failure
run:
  tools: [cmake, make]
  verdict: passed
  proved: [build, test]
  tests: { passed: 1, failed: 0, skipped: 0 }
