# Save as .github/workflows/firstrun-cleanup.yml.
name: Firstrun cleanup

on:
  schedule:
    - cron: 23 3 * * *
  workflow_dispatch:

permissions: {}

jobs:
  cleanup:
    permissions:
      actions: write # to list and delete artifacts
      contents: read # to fetch Firstrun
    uses: OWNER/firstrun/.github/workflows/cleanup.yml@main
    with:
      max-size: 500MB
