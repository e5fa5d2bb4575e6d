name: Firstrun cleanup

on:
  schedule:
    - cron: 23 3 * * *
  workflow_dispatch:
    inputs:
      max-size:
        description: The most that Firstrun's artifacts may take together.
        type: string
        default: 500MB
      dry-run:
        description: Show what would go, and delete nothing.
        type: boolean
        default: false
  workflow_call:
    inputs:
      max-size:
        description: The most that Firstrun's artifacts may take together.
        type: string
        default: 500MB
      dry-run:
        description: Show what would go, and delete nothing.
        type: boolean
        default: false
      retention-days-passed:
        description: Days to keep the evidence of a pass. Give the same as to your runs.
        type: number
        default: 1
      runs-on:
        description: A Linux runner's label, or a JSON array of labels.
        type: string
        default: ubuntu-latest
    outputs:
      deleted-count:
        description: How many artifacts went.
        value: ${{ jobs.clean.outputs.deleted-count }}
      freed-bytes:
        description: Their size together.
        value: ${{ jobs.clean.outputs.freed-bytes }}

permissions: {}

jobs:
  clean:
    name: Prune the evidence
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 90
    permissions:
      actions: write # to list and delete artifacts
      contents: read # to fetch Firstrun
    outputs:
      deleted-count: ${{ steps.clean.outputs.deleted-count }}
      freed-bytes: ${{ steps.clean.outputs.freed-bytes }}
    steps:
      # Given no commit, the checkout would take a branch.
      - name: Require this workflow's commit
        env:
          SOURCE: ${{ job.workflow_repository }}
          COMMIT: ${{ job.workflow_sha }}
        run: |
          if [ -z "$SOURCE" ] || [ -z "$COMMIT" ]; then
            echo "::error::This server does not tell a workflow its own commit. Use the Firstrun Action in a step instead."
            exit 1
          fi
      - name: Fetch Firstrun at this workflow's commit
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .firstrun-action
          persist-credentials: false
      - id: clean
        name: Prune
        uses: ./.firstrun-action
        with:
          mode: clean
          # A schedule has no inputs.
          max-size: ${{ inputs.max-size || '500MB' }}
          retention-days-passed: ${{ inputs.retention-days-passed || 1 }}
          dry-run: ${{ inputs.dry-run || false }}
