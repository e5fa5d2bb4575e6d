import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { checkpointName } from '../../src/resources/checkpoint-name.ts';
import { servesSqlOnly } from '../../src/run/steps/checkpoints.ts';
import { cliJson, runScenario, scenarioRepo, script, startCli, withRecord } from '../support/cli.ts';
import { until } from '../support/processes.ts';
import { git, makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';

const step = (id, run, rest = {}) => ({ id, action: 'script', run, ...rest });
const statuses = ({ scenario }) => scenario.steps.map(({ status }) => status);
const STATE =
  'for d in . ~ "$FIRSTRUN_RESOURCE_MY_DATA"; do (cd "$d"; find . -printf "%p %m %y %l\\n" | sort; find . -type f -exec cksum {} + | sort); done';

test('a failed step is undone in the clone, HOME and each writable resource, and the next one runs', async () => {
  const mess = `git -c user.name=a -c user.email=a@example.com commit -qm x --allow-empty; rm -r empty; chmod 600 file; echo y >ignored
    echo new >~/rc; echo changed >"$FIRSTRUN_RESOURCE_MY_DATA/seed"; echo it broke; exit 4`;
  const steps = [
    step('prepare', `mkdir empty; echo x >ignored; (${STATE}) >/tmp/before`),
    step('mess', mess, { 'on-failure': 'rollback', 'continue-on-error': true }),
    step('check', `(${STATE}) | diff /tmp/before -; test "$FIRSTRUN_RESOURCE_REPO" = "$PWD"`),
  ];
  const resources = { 'my-data': { type: 'fs-directory', path: 'fixtures', access: 'write' } };
  const cwd = scenarioRepo(
    { allow: ['script'], steps, resources },
    { file: '', '.gitignore': 'ignored', 'fixtures/seed': 'seed' },
  );
  const result = await cliJson(['run'], { cwd });
  expect([result.record.verdict, ...statuses(result)]).toEqual(['passed', 'passed', 'failed', 'passed']);
  const failed = result.step('mess');
  expect(failed).toMatchObject({
    continued: true,
    exitCode: 4,
    rolledBackTo: failed.checkpoint,
    excerpt: expect.arrayContaining(['it broke']),
  });
  expect(failed.checkpoint).toMatch(new RegExp(`^checkpoint-${result.record.runId}-main-\\d+$`));
  expect(failed.undone.map(({ resource, path, change }) => `${resource} ${path} ${change}`)).toEqual(
    expect.arrayContaining(['repo ignored modified', 'repo empty deleted', 'my-data seed modified', 'HOME rc added']),
  );
  expect(result.stderr).toMatch(/rolled back \d+ changes; continued/);
  expect(readFileSync(join(cwd, 'fixtures/seed'), 'utf8')).toBe('seed');
});

test('a rollback step needs no leave and goes back past several steps, while an app keeps serving', async () => {
  const steps = [
    { action: 'launch', run: `node -e "http.createServer((q, r) => r.end()).listen(3000)"` },
    step('one', 'touch one'),
    step('two', 'touch two', { checkpoint: true }),
    { action: 'rollback' },
    step('between', 'test -e one -a ! -e two'),
    { action: 'rollback', to: 'one' },
    step('check', 'test ! -e one; curl -sf localhost:3000'),
  ];
  const result = await runScenario({ allow: ['script', 'launch'], steps });
  expect(new Set(statuses(result))).toEqual(new Set(['passed']));
  expect(result.step('rollback-2').rolledBackTo).toBe(result.step('one').checkpoint);
});

test('a rollback alone is no pass, and does not bring back the retry', async () => {
  const undo = { 'on-failure': 'rollback' };
  const scenarios = {
    stops: { steps: [step('a', 'false', undo), step('b', 'true')] },
    nothing: { steps: [step('a', 'false', { 'continue-on-error': true }), { action: 'rollback', to: 'a' }] },
    crash: {
      steps: [
        step('a', 'false', { ...undo, 'continue-on-error': true }),
        step('b', 'kill -KILL $$', { 'continue-on-error': true }),
      ],
    },
  };
  const { record } = await cliJson(['run', '--allow', 'script'], {
    cwd: makeRepo({ '.github/firstrun.yml': { scenarios } }),
  });
  expect(record.scenarios.map(({ verdict, retries, steps }) => [verdict, retries, steps[1].status])).toEqual([
    ['failed', 0, 'blocked'],
    ['failed', 0, 'passed'],
    ['crashed', 0, 'crashed'],
  ]);
});

test('a rollback that fails stops the scenario as crashed, with the failure saved', async () => {
  const board = scratch();
  const steps = [
    step('a', `echo new >file; echo waiting; until test -e ${board}/go; do sleep 0.05; done; exit 5`, {
      'on-failure': 'rollback',
      'continue-on-error': true,
    }),
    step('b', 'true'),
  ];
  const cwd = scenarioRepo({ allow: ['script'], steps, filesystem: { 'allow-read': board } }, { file: 'old' });
  const running = startCli(['run', '--json', '--verbose', '--scope', board], { cwd });
  await until(() => running.output.stderr.includes('│ waiting'));
  const work = join(running.stateDir, 'work');
  renameSync(join(work, readdirSync(work)[0], 'main/stores'), join(board, 'lost'));
  writeFileSync(join(board, 'go'), '');
  const result = withRecord(await running.done);
  expect([result.record.verdict, ...statuses(result)]).toEqual(['crashed', 'crashed', 'blocked']);
  expect(result.step('a')).toMatchObject({
    crash: 'rollback',
    exitCode: 5,
    reason: expect.stringMatching(/code 5; then the rollback failed/),
  });
});

test('read resources cannot be written', async () => {
  const docs = makeRepo({ 'page.md': 'docs' });
  const run =
    'for d in "$FIRSTRUN_RESOURCE_DATA" "$FIRSTRUN_RESOURCE_DOCS"; do cat "$d"/*; if touch "$d/x"; then exit 9; fi; done';
  const resources = { data: { type: 'fs-directory', path: 'fixtures' }, docs: { type: 'git-checkout', repo: docs } };
  const running = startCli(['run', '--json', '--verbose', '--keep', '--scope', docs], {
    cwd: scenarioRepo(script(run, { resources }), { 'fixtures/a': 'data' }),
  });
  const result = withRecord(await running.done);
  expect(result.scenario).toMatchObject({
    verdict: 'passed',
    resources: [
      { name: 'data', access: 'read' },
      { name: 'docs', commit: git(docs, 'rev-parse', 'HEAD') },
    ],
  });
  expect(result.log('script')).toMatch(/\ndata.*Read-only[^]*\ndocs.*Read-only/);
});

test.each([
  [{ resources: { a: { type: 'fs-directory', path: 'link' } } }, 'out-of-scope', /--scope /],
  [{ resources: { a: { type: 'git-checkout', repo: 'other/repo' } } }, 'out-of-scope', /--scope other\/repo/],
  [
    { resources: { a: { type: 'database', url: 'postgres://localhost:5999/db' } } },
    'out-of-scope',
    /--scope localhost:5999/,
  ],
  [{ resources: { a: { type: 'fs-directory', path: 'missing' } } }, 'bad-scenario', /does not exist/],
  [
    { resources: { a: { type: 'fs-directory', url: 'x' }, b: {}, repo: {}, C: {} } },
    'bad-scenario',
    /with no path[^]*has no type/,
  ],
  [{ steps: [{ action: 'sql', run: 'select 1' }] }, 'bad-scenario', /needs `resource`[^]*no database/],
  [{ steps: [{ action: 'test', in: 'dev' }] }, 'bad-scenario', /names no devcontainer/],
  [{ steps: ['test', { action: 'rollback', to: 'tset' }] }, 'bad-scenario', /names no earlier step[^]*test/],
  [{ steps: [{ action: 'rollback', run: 'x' }] }, 'bad-scenario', /not used by rollback/],
])('refused before anything runs: %j', async (scenario, code, message) => {
  const cwd = scenarioRepo(scenario);
  symlinkSync(scratch(), join(cwd, 'link'));
  const result = await cliJson(['run'], { cwd });
  expect([result.code, result.record.error.code]).toEqual([2, code]);
  expect(result.stderr).toMatch(message);
  expect(existsSync(join(result.stateDir, 'runs'))).toBe(false);
});

test('checkpoint names are valid refs, and unique within one millisecond', () => {
  const names = ['a', 'a', 'odd..name.lock', 'a b~^:'].map((id) => checkpointName(id, 1000));
  expect(new Set(names).size).toBe(4);
  for (const name of names)
    expect(git(scratch(), 'check-ref-format', '--normalize', `refs/tags/${name}`)).toBe(`refs/tags/${name}`);
});

test.each([
  ['sql script', true],
  ['script', false],
  ['sql sql rollback:0', true],
  ['sql script rollback:0', false],
  ['sql sql rollback:0 rollback:1', false],
])('a savepoint is enough for the first step of "%s": %s', (words, expected) => {
  const steps = words
    .split(' ')
    .map((word, id) => ({ id: String(id), action: word.split(':')[0], to: word.split(':')[1] }));
  expect(servesSqlOnly(steps, steps[0])).toBe(expected);
});
