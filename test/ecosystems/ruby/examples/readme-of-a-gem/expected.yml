scenario: { steps: readme }
manager: bundler
steps:
  - install: bin/setup
  - test: bundle exec rake spec
notices: [no-lockfile, readme-read, readme-left-out, readme-left-out, readme-left-out]
