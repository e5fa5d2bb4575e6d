manager: poetry
steps:
  - install: poetry install --with checks
  - test: poetry run python -m pytest
notices: [no-lockfile]
