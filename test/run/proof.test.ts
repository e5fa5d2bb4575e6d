import { expect, test } from '@jest/globals';
import { cli, cliJson, runScenario } from '../support/cli.ts';
import { makeRepo } from '../support/repo.ts';

const ALL = '--allow=env-save,install,build,test';
const TESTS = "const { test } = require('node:test'); test('a', () => {}); test.skip('b', () => {});";
const project = (scripts, files = {}) => makeRepo({ 'package.json': { name: 'app', scripts }, ...files });
const step = (run, rest = {}) => ({ action: 'test', run, ...rest });

test('a pass says what it proved and what not, at the top of every view', async () => {
  const { code, scenario, stderr, stateDir } = await cliJson(['run', ALL], { cwd: project({ build: 'true' }) });
  const line = 'Passed: install, build. Not proved: tests (package.json has no test script).';
  expect([code, scenario.proved]).toEqual([0, ['install', 'build']]);
  expect(scenario.notProved).toEqual([
    { action: 'test', code: 'no-step', directory: '.', message: 'package.json has no test script' },
  ]);
  expect(stderr.trimEnd().split('\n').at(-1)).toBe(line);
  for (const format of ['text', 'markdown', 'html', 'junit', 'sarif']) {
    const { stdout } = await cli(['report', `--format=${format}`], { stateDir });
    expect(stdout).toContain(line);
    expect(stdout.split(line)[0]).not.toContain('npm run build');
  }
});

test('tests are counted, and a suite in which none ran proves none', async () => {
  const full = await cliJson(['run', ALL, '--require=test'], {
    cwd: project({ test: 'node --test' }, { 'a.test.js': TESTS }),
  });
  expect([full.code, full.scenario.proved, full.scenario.notProved]).toEqual([0, ['install', 'test'], []]);
  expect(full.step('test').tests).toEqual({ passed: 1, failed: 0, skipped: 1 });

  const cwd = project({ test: 'node --test' });
  const empty = await cliJson(['run', ALL], { cwd });
  expect([empty.code, empty.scenario.notProved]).toMatchObject([0, [{ action: 'test', code: 'no-tests-ran' }]]);
  const required = await cliJson(['run', ALL, '--require=install,test'], { cwd });
  expect([required.code, required.scenario]).toMatchObject([
    1,
    { reason: 'Required, and not proved: tests.', failure: { kind: 'repository', evidence: 'tests (no test ran)' } },
  ]);
});

test('where no count is known the exit code stands, and the report says so', async () => {
  const { code, scenario, stderr } = await runScenario({ allow: 'test', require: 'test', steps: [step('true')] });
  expect([code, scenario.proved, scenario.steps[0].tests]).toEqual([0, ['test'], undefined]);
  expect(stderr).toContain('Passed: tests. No count of tests was found, so the exit code stands.');
});

test.each([
  ['failing tests behind an exit code of 0', [step("echo '# fail 2'")], 'failure-ignored'],
  ['continue-on-error', [step('true'), step('false', { 'continue-on-error': true })], 'failure-ignored'],
  ['only skipped tests', [step("echo '# skipped 2'")], 'no-tests-ran'],
  ['an earlier failure', [{ action: 'script', run: 'false' }, step('true')], 'not-finished'],
  ['an empty suite beside a full one', [step("echo '# pass 0'"), step("echo '# pass 1'")], undefined],
  [
    'an attempt that was rolled back',
    [step('false', { 'continue-on-error': true, 'on-failure': 'rollback' }), step('true')],
    undefined,
  ],
])('%s', async (_, steps, code) => {
  const { scenario } = await runScenario({ allow: ['script', 'test'], steps });
  expect([scenario.notProved.find(({ action }) => action === 'test')?.code, scenario.proved.includes('test')]).toEqual([
    code,
    code === undefined,
  ]);
});

test("the caller's require adds to the scenario's, also in a plan, and a typo is refused", async () => {
  const files = { 'package.json': { scripts: { build: 'true', test: 'true' } } };
  const cwd = makeRepo({ ...files, '.github/firstrun.yml': 'scenarios: { main: { allow: install, require: build } }' });
  const plan = await cliJson(['plan', '--require=test'], { cwd });
  expect([plan.code, plan.scenario.reason]).toEqual([1, 'Required, and not proved: build, tests.']);
  expect(plan.scenario.help).toContain('Add build to `allow`');
  const typo = await cli(['run', '--require=tests'], { cwd });
  expect([typo.code, typo.stderr]).toEqual([2, expect.stringMatching(/Cannot require "tests".*Did you mean "test"/s)]);
});

test.each([
  ['a retry that passes', 'echo "# pass 0"; echo "# fail 1"; echo "# pass 1"; echo "# fail 0"', 0],
  ['a failure that is the last word', 'echo "# pass 1"; echo "# fail 1"', 1],
  ['a failure that is ignored', 'sh -c "echo \\"# fail 1\\"; false" || true; echo "# pass 1"', 1],
])('under require, %s', async (_, run, exitCode) => {
  const { code } = await runScenario({ allow: 'test', require: 'test', steps: [{ action: 'test', run }] });
  expect(code).toBe(exitCode);
});

test('detected steps that only write .env are blocked', async () => {
  const cwd = makeRepo({ '.env.example': 'A=1\n', 'examples/web/package.json': {} });
  const { code, scenario } = await cliJson(['run', ALL], { cwd });
  expect([code, scenario.verdict]).toEqual([1, 'blocked']);
  expect(scenario.reason).toBe('Nothing but env-save was detected.');
  const plan = await cliJson(['plan', ALL], { cwd });
  expect([plan.code, plan.scenario.reason]).toEqual([0, scenario.reason]);
  const written = await runScenario({ allow: 'env-save', steps: ['env-save'] }, { files: { '.env.example': 'A=1\n' } });
  expect([written.code, written.scenario.proved]).toEqual([0, ['env-save']]);
});
