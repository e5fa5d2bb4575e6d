manager: pip
steps:
  - install: pip install -r ci.txt -e '.[cli]' 'pytest>=8' freezegun
  - test: python -m pytest
