manager: pip
steps:
  - install: pip install -e . 'pytest>=8' coverage
  - test: python -m pytest
