import { UserError } from '../errors/errors.ts';
import type { Tree } from '../files/tree.ts';

/** Firstrun cannot know under whose name it is hosted. */
export const PLACEHOLDER_ACTION = 'OWNER/firstrun@main';

export const WORKFLOWS = '.github/workflows';

const INPUTS = `with:
  # The ceiling: an action that is not named here is blocked, whatever the scenario allows.
  allow: env-save, install, service, build, test, script, launch
  # A pull request that makes the check prove less than it does on the base fails.
  fail-on: weakened
  base: true
  comment: true
`;

/** The first workflow that uses Firstrun. */
export function findWorkflow(tree: Tree): string | undefined {
  return tree
    .list(WORKFLOWS)
    .map(({ name }) => `${WORKFLOWS}/${name}`)
    .find((path) => /\.ya?ml$/.test(path) && /^[ -]*uses:.*\/firstrun(\.yml)?@/m.test(tree.read(path) ?? ''));
}

/** Without a known default branch, every push is checked. `isSpread`: it calls the reusable workflow. */
export function workflowText(action: string, defaultBranch: string | undefined, isSpread = false): string {
  if (!/^\w[\w-]*\/[\w./-]+@\w[\w./-]*$/.test(action)) {
    throw new UserError('usage', `--action cannot be "${action}".`, 'Write it as owner/name@ref.');
  }
  return `name: Firstrun

on:
  pull_request:
  # A pull request reuses the evidence of its base.
  push:${defaultBranch === undefined ? '' : `\n    branches: [${JSON.stringify(defaultBranch)}]`}

permissions: {}

jobs:
  firstrun:
    permissions:
      contents: read # to clone
      actions: read # to find the base's evidence
      pull-requests: write # to keep one comment up to date
${isSpread ? reusableCall(action) : actionStep(action)}`;
}

function actionStep(action: string): string {
  return `    runs-on: ubuntu-latest
    steps:
      # No checkout step is needed. The scenario is .github/firstrun.yml.
      - uses: ${action}
${INPUTS.replaceAll(/^(?=.)/gm, '        ')}`;
}

function reusableCall(action: string): string {
  return `    # Each scenario of .github/firstrun.yml gets a runner of its own.
    uses: ${action.replace(/^([^/]*\/[^/@]*)[^@]*/, `$1/${WORKFLOWS}/firstrun.yml`)}
${INPUTS.replaceAll(/^(?=.)/gm, '    ')}`;
}
