name: Firstrun

on:
  workflow_call:
    inputs:
      allow:
        description: The actions that may run, such as `install, build, test`.
        type: string
      require:
        description: The actions that every scenario must prove, such as `install, test`.
        type: string
      learn:
        description: This once, let steps reach every public host, and report those that the scenario lacks. Refused for forks, secrets and a base.
        type: boolean
        default: false
      scenario:
        description: The scenarios to run, separated by commas or lines. All by default.
        type: string
      repository:
        description: The repository to check, as `owner/name` or a URL. The scenario's or the caller's by default.
        type: string
      ref:
        description: A branch, tag, full SHA or `refs/pull/N/head`.
        type: string
      file:
        description: The scenario file in the caller's repository. `.github/firstrun.yml` by default.
        type: string
      config:
        description: The text of a scenario file, in place of `file`.
        type: string
      scope:
        description: What scenarios may reach beyond the project.
        type: string
      isolation:
        description: Either `enforced` or `observed`.
        type: string
        default: enforced
      setup:
        description: Whether to install what the sandbox lacks. By default only on GitHub-hosted runners.
        type: string
      cache:
        description: Keep the package manager's downloads in GitHub's cache. A scheduled workflow runs cold all the same.
        type: boolean
        default: true
      base:
        description: A ref to compare with, or `true` for the base of the pull request or merge group.
        type: string
      fail-on:
        description: The differences from the base that fail the check, of `weakened`, `new-host` and `new-script`.
        type: string
      comment:
        description: 'Keep one comment on the pull request. Grant `pull-requests: write` and `actions: read` for it.'
        type: boolean
        default: false
      retention-days-passed:
        description: Days to keep the evidence of a pass.
        type: number
        default: 1
      retention-days-failed:
        description: Days to keep any other evidence. At most 7.
        type: number
        default: 7
      max-size:
        description: The most evidence that one job uploads.
        type: string
        default: 500MB
      allow-unsafe-pr-checkout:
        description: Accept a fork's code under `pull_request_target` or `workflow_run`.
        type: boolean
        default: false
      node-version:
        description: The version of Node for the scenarios. The runner's by default.
        type: string
      runs-on:
        description: A Linux runner's label, or a JSON array of labels.
        type: string
        default: ubuntu-latest
      timeout-minutes:
        description: The limit of each scenario's job.
        type: number
        default: 360
    secrets:
      token:
        description: The token to clone with, in place of the workflow's. It must also read the caller's repository.
      secrets:
        description: The only secrets that a scenario can name, as `NAME=value` lines.
    outputs:
      verdict:
        description: Is `passed` when every scenario passed, and otherwise `failed`.
        value: ${{ jobs.result.outputs.verdict }}
      proved:
        description: The actions that every scenario proved, separated by commas. Empty unless the verdict is `passed`, and with `learn`.
        value: ${{ jobs.result.outputs.proved }}
      scenarios:
        description: The names of the scenarios as a JSON array.
        value: ${{ jobs.plan.outputs.scenarios }}
      run-id:
        description: The id of the workflow run, by which `report` reopens the evidence of every scenario.
        value: ${{ jobs.result.outputs.run-id }}

# A job that names a permission forces it on every caller, even where it is skipped. So the jobs that can use more than
# contents: read name none, and have what the caller granted.
jobs:
  plan:
    name: Plan
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      scenarios: ${{ steps.plan.outputs.scenarios }}
    steps:
      # Given no commit, the checkout would take a branch. And on a self-hosted runner, an earlier job's checkout
      # would be taken for the project.
      - name: Prepare the workspace
        env:
          SOURCE: ${{ job.workflow_repository }}
          COMMIT: ${{ job.workflow_sha }}
        run: |
          if [ -z "$SOURCE" ] || [ -z "$COMMIT" ]; then
            echo "::error::This server does not tell a workflow its own commit. Use the Firstrun Action in a step instead."
            exit 1
          fi
          find "${GITHUB_WORKSPACE:?}/" -mindepth 1 -delete
      # Into a subfolder, so that Firstrun's own files are never taken for the project.
      - name: Fetch Firstrun at this workflow's commit
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .firstrun-action
          token: ${{ secrets.token || github.token }}
          persist-credentials: false
      - id: plan
        name: List the scenarios
        uses: ./.firstrun-action
        # A scenario that cannot be planned fails in its own job, and the others still run.
        continue-on-error: true
        with:
          mode: plan
          scenario: ${{ inputs.scenario }}
          repository: ${{ inputs.repository }}
          ref: ${{ inputs.ref }}
          file: ${{ inputs.file }}
          config: ${{ inputs.config }}
          allow: ${{ inputs.allow }}
          require: ${{ inputs.require }}
          learn: ${{ inputs.learn }}
          scope: ${{ inputs.scope }}
          isolation: ${{ inputs.isolation }}
          setup: ${{ inputs.setup }}
          cache: ${{ inputs.cache }}
          retention-days-passed: ${{ inputs.retention-days-passed }}
          retention-days-failed: ${{ inputs.retention-days-failed }}
          max-size: ${{ inputs.max-size }}
          allow-unsafe-pr-checkout: ${{ inputs.allow-unsafe-pr-checkout }}
          token: ${{ secrets.token || github.token }}
          secrets: ${{ secrets.secrets }}
      - name: Require a scenario
        if: ${{ !startsWith(steps.plan.outputs.scenarios, '["') }}
        run: |
          echo "::error::No scenario could be listed. The step before this one says why."
          exit 1

  scenario:
    name: Scenario ${{ matrix.scenario }}
    needs: plan
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    strategy:
      fail-fast: false
      matrix:
        scenario: ${{ fromJSON(needs.plan.outputs.scenarios || '[]') }}
    # The legs of a matrix share their outputs, and an empty one overwrites nothing. So each names what it did not prove.
    outputs:
      env-save: ${{ !contains(steps.run.outputs.proved, 'env-save') && 'unproved' || '' }}
      install: ${{ !contains(steps.run.outputs.proved, 'install') && 'unproved' || '' }}
      service: ${{ !contains(steps.run.outputs.proved, 'service') && 'unproved' || '' }}
      build: ${{ !contains(steps.run.outputs.proved, 'build') && 'unproved' || '' }}
      test: ${{ !contains(steps.run.outputs.proved, 'test') && 'unproved' || '' }}
      script: ${{ !contains(steps.run.outputs.proved, 'script') && 'unproved' || '' }}
      sql: ${{ !contains(steps.run.outputs.proved, 'sql') && 'unproved' || '' }}
      provider-check: ${{ !contains(steps.run.outputs.proved, 'provider-check') && 'unproved' || '' }}
      launch: ${{ !contains(steps.run.outputs.proved, 'launch') && 'unproved' || '' }}
    steps:
      - name: Prepare the workspace
        env:
          SOURCE: ${{ job.workflow_repository }}
          COMMIT: ${{ job.workflow_sha }}
        run: |
          if [ -z "$SOURCE" ] || [ -z "$COMMIT" ]; then
            echo "::error::This server does not tell a workflow its own commit. Use the Firstrun Action in a step instead."
            exit 1
          fi
          find "${GITHUB_WORKSPACE:?}/" -mindepth 1 -delete
      - name: Fetch Firstrun at this workflow's commit
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .firstrun-action
          token: ${{ secrets.token || github.token }}
          persist-credentials: false
      - if: inputs.node-version != ''
        uses: actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0
        with:
          node-version: ${{ inputs.node-version }}
          package-manager-cache: false
      - id: run
        name: Run the scenario
        uses: ./.firstrun-action
        with:
          scenario: ${{ matrix.scenario }}
          base: ${{ inputs.base || inputs.comment && 'true' || '' }}
          fail-on: ${{ inputs.fail-on }}
          repository: ${{ inputs.repository }}
          ref: ${{ inputs.ref }}
          file: ${{ inputs.file }}
          config: ${{ inputs.config }}
          allow: ${{ inputs.allow }}
          require: ${{ inputs.require }}
          learn: ${{ inputs.learn }}
          scope: ${{ inputs.scope }}
          isolation: ${{ inputs.isolation }}
          setup: ${{ inputs.setup }}
          cache: ${{ inputs.cache }}
          retention-days-passed: ${{ inputs.retention-days-passed }}
          retention-days-failed: ${{ inputs.retention-days-failed }}
          max-size: ${{ inputs.max-size }}
          allow-unsafe-pr-checkout: ${{ inputs.allow-unsafe-pr-checkout }}
          token: ${{ secrets.token || github.token }}
          secrets: ${{ secrets.secrets }}

  # One comment for all scenarios, from their evidence. The result does not wait for it, and it cannot fail the run.
  comment:
    name: Comment
    needs: [plan, scenario]
    if: ${{ !cancelled() && inputs.comment && github.event_name == 'pull_request' && needs.plan.result == 'success' }}
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 15
    steps:
      - id: fetch
        name: Fetch Firstrun at this workflow's commit
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        continue-on-error: true
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .firstrun-action
          token: ${{ secrets.token || github.token }}
          persist-credentials: false
      - name: Keep the comment up to date
        # Otherwise what an earlier job left on a self-hosted runner would get the token.
        if: steps.fetch.outcome == 'success'
        uses: ./.firstrun-action
        continue-on-error: true
        with:
          mode: report
          run-id: ${{ github.run_id }}
          comment: true

  # Branch rules name this job, so its name is fixed. It must never be skipped: a skipped check counts as passed.
  result:
    name: Result
    needs: [plan, scenario]
    if: always()
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 5
    permissions: {}
    outputs:
      verdict: ${{ steps.result.outputs.verdict }}
      proved: ${{ steps.result.outputs.proved }}
      run-id: ${{ github.run_id }}
    steps:
      - id: result
        name: Require every scenario to pass
        env:
          PLAN: ${{ needs.plan.result }}
          SCENARIOS: ${{ needs.scenario.result }}
          UNPROVED: ${{ toJSON(needs.scenario.outputs) }}
        run: |
          if [ "$PLAN" = success ] && [ "$SCENARIOS" = success ]; then
            proved=
            for action in env-save install service build test script sql provider-check launch; do
              grep -q "\"$action\": *\"unproved\"" <<< "$UNPROVED" || proved="$proved,$action"
            done
            printf 'verdict=passed\nproved=%s\n' "${proved#,}" >> "$GITHUB_OUTPUT"
          else
            echo "verdict=failed" >> "$GITHUB_OUTPUT"
            echo "::error::Firstrun did not pass. Plan: $PLAN. Scenarios: $SCENARIOS. Those jobs say why."
            exit 1
          fi
