manager: bundler
steps:
  - install: bundle install
  - test: rake test
notices: [no-lockfile]
run:
  tools: [ruby, bundle, rake]
  verdict: passed
  proved: [install, test]
  tests: { passed: 1, failed: 0, skipped: 1 }
