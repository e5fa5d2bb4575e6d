manager: composer
steps:
  - install: composer install
  - build: composer run-script build
  - test: composer run-script test
notices: [shared-archive-hosts]
run:
  tools: [php, composer, phpunit]
  verdict: failed
  proved: [install, build]
  tests: { passed: 1, failed: 1, skipped: 0 }
