name: Firstrun by hand

on:
  workflow_dispatch:
    inputs:
      mode:
        description: What to do.
        type: choice
        options: [run, report, clean]
        default: run
      repository:
        description: (run) The repository to check. The scenario's or this one by default.
        type: string
      ref:
        description: (run) A branch, tag or full SHA.
        type: string
      scenario:
        description: (run) The scenarios, separated by commas. All by default.
        type: string
      allow:
        description: (run) The actions that may run, such as `install, build, test`. The scenario's by default.
        type: string
      run-id:
        description: (report, clean) Firstrun's run id, or the id of a workflow run.
        type: string
      max-size:
        description: (clean) Prune to this size. 500MB by default.
        type: string
      all:
        description: (clean) Delete all of Firstrun's artifacts.
        type: boolean
        default: false
      dry-run:
        description: (clean) Show what would go, and delete nothing.
        type: boolean
        default: false

permissions: {}

jobs:
  run:
    name: Run
    if: inputs.mode == 'run'
    permissions:
      contents: read
    uses: ./.github/workflows/firstrun.yml
    with:
      repository: ${{ inputs.repository }}
      ref: ${{ inputs.ref }}
      scenario: ${{ inputs.scenario }}
      allow: ${{ inputs.allow }}

  report:
    name: Report
    if: inputs.mode == 'report'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # to download an earlier run's artifacts
      contents: read # to fetch Firstrun
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: report
          run-id: ${{ inputs.run-id }}

  clean:
    name: Clean
    if: inputs.mode == 'clean'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      actions: write # to list and delete artifacts
      contents: read # to fetch Firstrun
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: clean
          run-id: ${{ inputs.run-id }}
          max-size: ${{ inputs.max-size }}
          all: ${{ inputs.all }}
          dry-run: ${{ inputs.dry-run }}
