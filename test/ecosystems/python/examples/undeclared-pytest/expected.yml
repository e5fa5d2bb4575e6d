manager: pip
steps:
  - install: pip install -r requirements.txt pytest
  - test: python -m pytest
notices: [undeclared-test-runner]
