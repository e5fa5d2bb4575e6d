import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { reportFailure } from '../../src/cli/failure.ts';
import { runProgram } from '../../src/cli/program.ts';
import { aRecord, aScenario, aStep } from '../action/records.ts';
import { cli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

const RUN = 'runs/7-1-abc123';
const steps = [
  aStep({ log: 'main/logs/test.log' }),
  aStep({ id: 'gone', log: 'main/logs/gone.log' }),
  aStep({ id: 'launch', status: 'blocked' }),
];
const STORE = { [`${RUN}/report.json`]: aRecord([aScenario({ steps })]), [`${RUN}/main/logs/test.log`]: 'fine\n' };

async function captured(work, env = {}) {
  const output = { stdout: '', stderr: '' };
  const changes = [
    jest.replaceProperty(process, 'env', { PATH: process.env.PATH, HOME: scratch(), ...env }),
    ...Object.keys(output).map((name) =>
      jest.spyOn(process[name], 'write').mockImplementation((text) => Boolean((output[name] += text))),
    ),
  ];
  try {
    const code = await work();
    return { code, ...output };
  } finally {
    for (const change of changes) (change.mockRestore ?? change.restore)();
  }
}

const firstrun = (line, env = {}) =>
  captured(() => runProgram(line.split(' ').filter(Boolean)), { FIRSTRUN_STATE_DIR: scratch(STORE), ...env });

test.each([
  ['rnu', 'usage', /unknown command 'rnu'.*Did you mean run/s],
  ['run --max-parallel 0', 'usage', /at least 1/],
  ['run --isolation none', 'usage', /enforced, observed/],
  ['run --secret KEY=hunter2', 'usage', /^--secret takes a variable's name, not its value/],
  ['run --secret KEY', 'usage', /KEY is not set.*Export KEY/],
  ['run --file none.yml', 'bad-scenario', /none.yml does not exist/],
  ['clean --max-size 500', 'usage', /cannot be "500".*a unit/],
  ['clean --all --run 7-1-abc123', 'usage', /cannot be used with/],
  ['clean --github acme', 'usage', /OWNER\/NAME/],
  ['clean --github acme/app', 'usage', /needs a token/],
  ['report --github acme/app', 'usage', /needs a run id/],
  ['report --format html', 'usage', /contradict/],
  ['report --log tset', 'usage', /no step "tset".*Did you mean "test"/],
  ['report --log mian/test', 'usage', /Did you mean "main\/test"/],
  ['report --log launch', 'usage', /has no log: it is blocked/],
  ['report --log gone', 'pruned-run', /no longer in the evidence/],
])('firstrun %s exits 2 with %s', async (line, code, words) => {
  const result = await firstrun(`${line} --json`);
  const { error } = JSON.parse(result.stdout);
  expect([result.code, error.code]).toEqual([2, code]);
  expect(`${error.message} ${error.help}`).toMatch(words);
  expect(result.stderr).toContain(error.message);
  expect(result.stderr).not.toContain('hunter2');
});

test.each([
  ['--help', 0, /Usage: firstrun/],
  ['', 2, /No command was given/],
  ['list', 0, /^7-1-abc123 {2}passed +2026-01-01 00:00:00 UTC +[\d.]+K?B {2}\S+ \(main\)\n$/],
  ['report --log test --json', 0, /"step": "test",\s+"text": "fine\\n",\s+"tailOnly": false/],
])('firstrun %s exits %d', async (line, code, words) => {
  const result = await firstrun(line);
  expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringMatching(words)]);
});

test.each([
  [{ HOME: '/nowhere/me' }, '/nowhere/me/.local/state/firstrun'],
  [{ HOME: '/nowhere/me', XDG_STATE_HOME: 'relative' }, '/nowhere/me/.local/state/firstrun'],
  [{ XDG_STATE_HOME: '/nowhere/state' }, '/nowhere/state/firstrun'],
])('with %j the store is %s, also where --state-dir is empty', async (env, folder) => {
  const { stdout } = await captured(() => runProgram(['list', '--state-dir', '']), env);
  expect(stdout).toBe(`There is no run in ${folder}.\n`);
});

const DAY = ['20260102-150405-k3x9qa', '20260102-150917-k4aaaa', '20260103-090000-zzzzzz'];

function inStoreOfThree() {
  const scenarios = 'a b c d e'.split(' ').map((name) => aScenario({ name, repo: 'acme/shop' }));
  const runs = DAY.map((runId) => [
    `runs/${runId}/report.json`,
    { ...aRecord([...scenarios, aScenario({ name: 'docs', repo: 'acme/site' })]), runId },
  ]);
  const env = { FIRSTRUN_STATE_DIR: scratch(Object.fromEntries(runs)) };
  return async (...args) => JSON.parse((await captured(() => runProgram([...args, '--json']), env)).stdout);
}

test.each(['20260102-1504', '1504', 'k3', 'k3x9qa', '150405-k3x9qa', DAY[0]])('%s names its run', async (id) => {
  const ask = inStoreOfThree();
  expect((await ask('report', id)).runId).toBe(DAY[0]);
  expect((await ask('compare', `${id}/a`, 'z/a')).columns.map(({ runId }) => runId)).toEqual([DAY[0], DAY[2]]);
  expect((await ask('clean', '--run', id)).removed.map(({ runId }) => runId)).toEqual([DAY[0]]);
  expect((await ask('report', id)).error).toMatchObject({ code: 'pruned-run' });
});

test('an id that fits several runs lists them, and one that fits none removes nothing', async () => {
  const ask = inStoreOfThree();
  const { error } = await ask('clean', '--run', '20260102');
  expect(error).toMatchObject({ code: 'usage', message: '2 runs fit "20260102".' });
  expect(error.help.split('\n').slice(1)).toEqual(
    [DAY[1], DAY[0]].map((id) => `  ${id}  passed  acme/shop (a, b, c and 2 more), acme/site (docs)`),
  );
  for (const id of ['', '3x9qa', '.']) expect((await ask('clean', '--run', id)).error.code).toBe('unknown-run');
  const runs = await ask('list');
  expect(runs).toHaveLength(3);
  expect(runs[0].scenarios.at(-1)).toEqual({ name: 'docs', repo: 'acme/site' });
});

test('a bug is told apart from a mistake, with its trace', async () => {
  const { code, stdout, stderr } = await captured(() => reportFailure(new TypeError('x is \x1b[31mundefined'), true));
  expect([code, JSON.parse(stdout).error]).toMatchObject([1, { code: 'internal', message: 'x is undefined' }]);
  expect(stderr).toMatch(/program\.test.*This is a bug/s);
});

test("clean --all empties the review's cache, and takes nothing else from it", async () => {
  const names = ['npm-1/abc', `crate-1-${'a'.repeat(64)}.json`, 'notes.txt'];
  const stateDir = scratch(Object.fromEntries(names.map((name) => [`cache/review/${name}`, ''])));
  await cli(['clean', '--all'], { stateDir });
  expect(readdirSync(join(stateDir, 'cache/review'))).toEqual(['notes.txt']);
});
