import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { withTables } from '../../scripts/action-docs.js';
import { loadScenarios, readScenarioSource } from '../../src/scenario/load.ts';
import { assembleAction } from '../support/act.ts';
import { git } from '../support/repo.ts';
import { writeFiles } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';
import { EXAMPLES, localised, OWN, read, workflowsIn } from './files.ts';

function findings(tool, args, cwd = '.') {
  const { status, stdout, stderr } = spawnSync(tool, args, { cwd, encoding: 'utf8' });
  return status === 0 ? '' : `${tool} exited ${status}\n${stdout}${stderr}`;
}

/** Lints ours and `texts` in a repository that holds the Action, so that its inputs and outputs are checked too. */
function actionlint(texts) {
  const folder = assembleAction();
  cpSync(assembleAction(), join(folder, '.firstrun-action'), { recursive: true });
  cpSync('.github', join(folder, '.github'), { recursive: true });
  const files = texts.map((text, index) => [`.github/workflows/${index}.yml`, localised(text)]);
  writeFiles(folder, Object.fromEntries(files));
  git(folder, 'init', '--quiet');
  return findings('actionlint', [], folder);
}

test('the tables of docs/action.md are current (node scripts/action-docs.js)', () => {
  const page = read('docs/action.md');
  expect(page).toBe(withTables(page, read('action.yml')));
});

test("the project's own scenario file is valid", () => {
  const source = readScenarioSource('.github/firstrun.yml', process.cwd());
  expect(loadScenarios(source, { names: [] }).map(({ name }) => name)).toEqual(['contributor']);
});

describeWith(['actionlint', 'zizmor'], 'workflows', () => {
  test("pass actionlint, with the examples and the manual's", () => {
    const manual = ['docs/action.md', 'docs/workflows.md', 'docs/pull-requests.md'].flatMap(workflowsIn);
    expect(actionlint([...EXAMPLES.map(read), ...manual])).toBe('');
  });

  test('pass zizmor, with the examples', () => {
    const args = ['--offline', '--strict-collection', '--config=.github/zizmor.yml'];
    expect(findings('zizmor', [...args, 'action.yml', ...OWN, ...EXAMPLES])).toBe('');
  });
});
