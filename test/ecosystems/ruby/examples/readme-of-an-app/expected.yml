scenario: { steps: readme }
manager: bundler
steps:
  - install: bundle
  - script: bin/rails db:setup
  - test: bin/rails test
  - launch: bin/rails s
notices: [readme-read, readme-not-run, readme-left-out, readme-left-out]
