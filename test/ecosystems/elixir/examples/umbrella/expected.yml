manager: mix
steps:
  - install: mix deps.get
  - build: mix compile
  - test: mix test
run:
  tools: [mix]
  verdict: passed
  proved: [install, build, test]
  tests: { passed: 2, failed: 0, skipped: 2 }
