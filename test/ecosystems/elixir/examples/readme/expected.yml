scenario: { steps: readme, allow: [install, test, launch] }
manager: mix
steps:
  - install: mix setup
  - launch: mix phx.server
  - test: mix test
notices: [readme-read, readme-left-out]
