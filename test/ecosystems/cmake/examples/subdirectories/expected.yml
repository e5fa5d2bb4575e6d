manager: cmake
steps:
  - build: cmake -S . -B build && cmake --build build
  - test: cd build && ctest --output-on-failure
needs:
  cmake -B build: []
machine: { cmake: cmake version 3.10.2 }
toolchain:
  - CMakeLists.txt asks for CMake 3.16 or later, but this machine has 3.10.2.
run:
  tools: [cmake, make, cc]
  verdict: passed
  proved: [build, test]
  tests: { passed: 1, failed: 0, skipped: 1 }
