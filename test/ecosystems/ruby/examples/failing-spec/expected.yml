manager: bundler
steps:
  - install: bundle install
  - test: bin/rspec
notices: [no-lockfile]
run:
  tools: [ruby, bundle, rspec]
  verdict: failed
  proved: [install]
  tests: { passed: 1, failed: 1, skipped: 1 }
