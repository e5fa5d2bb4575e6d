name: Firstrun
description: Prove that a repository's setup works from a fresh clone, and see what it touched.
branding:
  icon: check-circle
  color: green

inputs:
  mode:
    description: >-
      `run` runs the steps. `plan` clones and shows what would run, and runs no repository code.
      `report` reopens a run's evidence. `clean` deletes Firstrun's artifacts.
    default: run
  repository:
    description: >-
      The repository to check: `owner/name`, a URL, or a path from the workspace such as `./app`.
      Default: the scenario's `repo`, or else the workflow's repository.
      For `report` and `clean`, the `owner/name` that holds the artifacts.
  ref:
    description: >-
      A branch, tag, full SHA or `refs/pull/N/head`. Default: the scenario's `ref`, or else the event's commit
      in the workflow's repository and the default branch in any other.
  token:
    description: The token to clone with, to read or delete artifacts, and to comment. It goes only to the workflow's own GitHub server, and never to a step.
    default: ${{ github.token }}
  file:
    description: 'The scenario file. Default: `.github/firstrun.yml`, where there is one.'
  config:
    description: The text of a scenario file, in place of `file`.
  scenario:
    description: 'The scenarios to run, separated by commas or lines. Default: all.'
  allow:
    description: >-
      The actions that may run, separated by commas or lines, such as `install, build, test`.
      It supplies the list where a scenario has none, and otherwise narrows it.
  require:
    description: The actions that every scenario must prove, such as `install, test`. It adds to the scenario's own `require`.
  learn:
    description: This once, let steps reach every public host, and report those that the scenario lacks. Refused for forks, secrets and a base.
    default: 'false'
  scope:
    description: What scenarios may reach beyond the project, separated by commas or lines. Paths, `owner/name`, `localhost:PORT` and `syscalls:GROUP`.
  secrets:
    description: '`NAME=value` lines: the only secrets that a scenario can name.'
  isolation:
    description: '`enforced`, or `observed` for a machine without the sandbox, where nothing is enforced.'
    default: enforced
  cache:
    description: Keep the package manager's downloads in GitHub's cache. A scheduled workflow runs cold all the same.
    default: 'true'
  max-parallel:
    description: 'How many scenarios run at once. Default: the number of cores, or 1 with `isolation: observed`.'
  setup:
    description: >-
      Install what the sandbox lacks, as root or through sudo.
      Default: `true` on GitHub-hosted runners, `false` on others.
  base:
    description: >-
      A branch, tag or full SHA to compare with. `true` means the base of the pull request or merge group, and
      compares nothing on other events. Default: `true` where `comment` or `fail-on` is set.
  fail-on:
    description: 'The differences from the base that fail the step: any of `weakened`, `new-host` and `new-script`.'
  comment:
    description: 'On `pull_request`, keep one comment that says what changed. It needs `pull-requests: write`.'
    default: 'false'
  comment-key:
    description: Steps of one job keep separate comments where this differs. By default each leg of a matrix has its own.
    default: ${{ toJSON(matrix) }}
  retention-days-passed:
    description: Days to keep the evidence of a run that passed, or of a plan.
    default: '1'
  retention-days-failed:
    description: Days to keep the evidence of any other run. At most 7.
    default: '7'
  max-size:
    description: The size cap. `clean` prunes the repository's Firstrun artifacts to it, and no run uploads more.
    default: 500MB
  run-id:
    description: For `report` and `clean`. A Firstrun run id, or a workflow run's id for all of its matrix legs and attempts.
  all:
    description: For `clean`. Delete every Firstrun artifact of the repository.
    default: 'false'
  dry-run:
    description: For `clean`. Say what would be deleted, and delete nothing.
    default: 'false'
  allow-unsafe-pr-checkout:
    description: Accept a fork's code under `pull_request_target` or `workflow_run`.
    default: 'false'

outputs:
  verdict:
    description: '`passed`, `planned`, `failed`, `blocked`, `crashed` or `cancelled`. Empty where the inputs, the scenario or the machine were refused.'
  proved:
    description: The actions that every scenario proved, separated by commas, such as `install,build,test`. Empty with `learn`.
  run-id:
    description: The id of the run, `<workflow run id>-<attempt>-<suffix>`. A report that merges several has the workflow run's id.
  report-path:
    description: The path of `report.json` on the runner. It lasts until the job ends.
  artifact-id:
    description: The id of the evidence artifact. Empty where this step uploaded none.
  artifact-url:
    description: The address of the evidence artifact. Empty where this step uploaded none.
  review-digest:
    description: The digest of the install review, for `install.approve`. Those of several scenarios are separated by commas.
  scenarios:
    description: The names of the scenarios as a JSON array, for a matrix.
  deleted-count:
    description: How many artifacts `clean` deleted, or with `dry-run` would delete.
  freed-bytes:
    description: The size of those artifacts in bytes.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
