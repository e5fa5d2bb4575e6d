manager: cmake
steps:
  - build: cmake -S . -B build && cmake --build build
  - test: cd build && ctest --output-on-failure
notices: [tests-switched-off]
run:
  tools: [cmake, make]
  verdict: passed
  proved: [build]
  tests: { passed: 0, failed: 0, skipped: 0 }
