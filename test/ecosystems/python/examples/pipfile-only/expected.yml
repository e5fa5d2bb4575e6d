manager: pip
steps:
  - install: pip install pipenv && pipenv install --dev --python "$(command -v python3)"
  - test: pipenv run python -m pytest
  - launch: pipenv run flask run
