# Save as .github/workflows/firstrun.yml, and require the check "firstrun / Result".
name: Firstrun

on: [push, pull_request]

permissions:
  contents: read

jobs:
  firstrun:
    uses: OWNER/firstrun/.github/workflows/firstrun.yml@main
    with:
      allow: env-save, install, service, build, test
      fail-on: weakened
