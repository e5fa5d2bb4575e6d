import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { withTables } from '../../scripts/action-docs.js';
import { loadScenarios, readScenarioSource } from '../../src/scenario/load.ts';
import { assembleAction } from '../support/act.ts';
import { git } from '../support/repo.ts';
import { writeFiles } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const page = readFileSync('docs/action.md', 'utf8');
const manifest = readFileSync('action.yml', 'utf8');
const workflows = readdirSync('.github/workflows').map((name) => `.github/workflows/${name}`);

function findings(tool, args, cwd = '.') {
  const { status, stdout, stderr } = spawnSync(tool, args, { cwd, encoding: 'utf8' });
  return status === 0 ? '' : `${tool} exited ${status}\n${stdout}${stderr}`;
}

/** Lints workflows in a repository that holds the Action with the test bundle, so that `uses: ./` is checked too. */
function actionlint(texts) {
  const folder = assembleAction();
  const files = texts.map((text, index) => [`.github/workflows/${index}.yml`, text]);
  writeFiles(folder, Object.fromEntries(files));
  git(folder, 'init', '--quiet');
  return findings('actionlint', [], folder);
}

test('the tables of docs/action.md are current (node scripts/action-docs.js)', () => {
  expect(page).toBe(withTables(page, manifest));
});

test("the project's own scenario file is valid", () => {
  const source = readScenarioSource('.github/firstrun.yml', process.cwd());
  expect(loadScenarios(source, { names: [] }).map(({ name }) => name)).toEqual(['contributor']);
});

describeWith(['actionlint', 'zizmor'], 'workflows', () => {
  test('pass actionlint', () => {
    expect(actionlint(workflows.map((path) => readFileSync(path, 'utf8')))).toBe('');
  });

  test('pass zizmor', () => {
    expect(findings('zizmor', ['--offline', 'action.yml', ...workflows])).toBe('');
  });

  test("the manual's examples use inputs and outputs that exist", () => {
    const examples = [...page.matchAll(/```yaml\n(name:.*?)```/gs)];
    expect(actionlint(examples.map(([, text]) => text.replaceAll('OWNER/firstrun@main', './')))).toBe('');
  });
});
