import { symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findProgram } from '../../src/process/programs.ts';
import { cliJson, runScenario } from '../support/cli.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { marker, processesWith } from '../support/processes.ts';
import { makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';
import { startUpstream } from '../support/upstream.ts';

const files = {
  'app.js': `let asked = 0;
    require('http').createServer((request, response) => {
      if (request.url === '/die') process.exit(3);
      if (request.url === '/out') return fetch('https://files.example/').then(() => response.end('through'), () => response.end('stopped'));
      response.writeHead(request.url === '/health' && asked++ < 2 ? 503 : request.url === '/missing' ? 404 : 200).end('hello ' + process.env.WHO);
    }).listen(process.env.PORT ?? 3000, '127.0.0.1');`,
};
const allow = ['launch', 'test', 'install'];
const launch = (rest = {}) => ({ action: 'launch', run: 'node app.js', ...rest });
const statuses = ({ scenario }) => scenario.steps.map(({ status }) => status);

test('an app passes when it is ready, serves later steps in silence, and ends with the scenario', async () => {
  const word = marker();
  const steps = [
    launch({ run: `node app.js ${word}`, ready: 'http://localhost:3000/health' }),
    { action: 'test', run: 'for n in $(seq 10); do curl -sf localhost:3000/health; sleep 0.6; done' },
  ];
  const result = await runScenario({ allow, steps, watchdog: { silence: '5s' } }, { files });
  expect(statuses(result)).toEqual(['passed', 'passed']);
  expect(result.step('launch').ready).toBe('http://localhost:3000/health answered 200');
  expect(processesWith(word)).toEqual([]);
});

test.each(['127.0.0.1', '::1'])('a tcp address is ready once %s accepts, and the app is not reset', async (host) => {
  const run = `sleep 0.5; node -e "net.createServer((socket) => socket.resume().write('hi')).listen(5000, '${host}')"`;
  const result = await runScenario({ allow, steps: [launch({ run, ready: 'tcp://localhost:5000' })] });
  expect(result.step('launch')).toMatchObject({
    status: 'passed',
    ready: 'tcp://localhost:5000 accepted a connection',
  });
});

test("the gate's own port is not taken for the app", async () => {
  const result = await runScenario({ allow, steps: [launch({ run: 'sleep 600', ready: 'tcp://localhost:80' })] });
  expect(result.step('launch')).toMatchObject({ status: 'failed', code: 'port-taken' });
});

test.each([
  [{ ready: 'tcp://localhost:5000', timeout: '2s' }, /not ready after 2s: .*gave ECONNREFUSED/, '$ node app.js'],
  [{ run: 'echo no config; exit 2' }, /exited with code 2 before it was ready/, 'no config'],
  [{ run: 'echo gone' }, /exited with code 0 before/, 'gone'],
  [{ run: 'echo idle; sleep 600', timeout: '2s' }, /not ready after 2s: no port/, 'idle'],
  [{ ready: 'http://localhost:3000/missing', timeout: '6s' }, /not ready after 6s: .*answered 404/, '$ node app.js'],
])('an app that is never ready fails with its log: %j', async (step, reason, line) => {
  const result = await runScenario({ allow, steps: [launch(step)] }, { files });
  expect(result.step('launch')).toMatchObject({
    status: 'failed',
    reason: expect.stringMatching(reason),
    excerpt: expect.arrayContaining([line]),
  });
});

test("another app's port or answer is no proof", async () => {
  const second = { id: 'second', run: 'sleep 600', timeout: '2s' };
  for (const ready of [undefined, 'http://localhost:3000/']) {
    expect(statuses(await runScenario({ allow, steps: [launch(), launch({ ...second, ready })] }, { files }))).toEqual([
      'passed',
      'failed',
    ]);
  }
});

test('an app that dies under a later step fails the scenario', async () => {
  const steps = [launch(), { action: 'test', run: 'curl -s localhost:3000/die || sleep 2' }];
  const result = await runScenario({ allow, steps }, { files });
  expect(result.scenario).toMatchObject({
    verdict: 'failed',
    reason: 'launch: after it was ready: exited with code 3',
  });
});

test('an app that ends well, but early, brings a warning', async () => {
  const run = `node -e "net.createServer(() => process.exit()).listen(3000)"`;
  const steps = [launch({ run }), { action: 'test', run: 'curl -s localhost:3000 || sleep 1' }];
  const { scenario } = await runScenario({ allow, steps });
  expect(scenario).toMatchObject({
    verdict: 'passed',
    notices: [{ code: 'app-ended', level: 'warning' }, { code: 'undeclared-tools' }],
  });
});

test('an app that listens and then fails at once does not pass as the last step', async () => {
  const run = `node -e "net.createServer().listen(3000, () => setTimeout(process.exit, 300, 4))"`;
  expect(statuses(await runScenario({ allow, steps: [launch({ run })] }))).toEqual(['failed']);
});

test("an app cannot borrow a later step's network", async () => {
  const upstream = await startUpstream({ 'files.example:443': (_, response) => response.end('served') });
  const steps = [launch(), { action: 'install', run: 'curl -s localhost:3000/out; curl -s https://files.example/' }];
  const scenario = { allow, steps, network: { hosts: { install: 'files.example' } } };
  const result = await runScenario(scenario, { files, env: upstream.env }).finally(upstream.close);
  expect(result.log('install')).toContain('stoppedserved');
  expect(result.scenario.network.connections).toMatchObject([
    { step: 'launch', decision: 'denied' },
    { step: 'install', decision: 'allowed' },
  ]);
});

test('scenarios run side by side up to max-parallel, each with its own ports', async () => {
  const board = scratch();
  // Each of the first two waits for the other, so they pass only together; the third finds one of them finished.
  const meet = (me, other) => `touch ${board}/${me}; until test -e ${board}/${other}; do sleep 0.05; done`;
  const scenario = (WHO, run) => ({ env: { WHO }, steps: [launch(), { action: 'test', run, timeout: '60s' }] });
  const pair = (me, other) =>
    scenario(me, `${meet(me, other)}; test "$(curl -s localhost:3000)" = "hello ${me}"; sleep 1; touch ${board}/done`);
  const scenarios = { a: pair('a', 'b'), b: pair('b', 'a'), c: scenario('c', `test -e ${board}/done`) };
  const cwd = makeRepo({
    ...files,
    '.github/firstrun.yml': { defaults: { allow, filesystem: { 'allow-write': board } }, scenarios },
  });
  const result = await cliJson(['run', '--max-parallel', '2', '--scope', board], { cwd });
  expect(result.record.verdict).toBe('passed');
  expect(result.stderr).toMatch(/\[b\] +✓ test/);
  expect(result.stderr).toMatch(/✓ a +passed .*\n✓ b +passed .*\n✓ c +passed/);
});

test('without a sandbox or lsof, an app with no `ready` is stopped, and the remedy is named', async () => {
  const [PATH, word] = [scratch(), marker()];
  for (const name of ['git', 'bash', 'cat', 'ps', 'sleep'])
    symlinkSync(findProgram(name, process.env), join(PATH, name));
  const steps = [launch({ run: `sleep 600; : ${word}` })];
  const result = await runScenario({ allow, steps }, { env: { PATH }, args: ['--isolation', 'observed'] });
  expect(result.scenario).toMatchObject({ verdict: 'crashed', help: expect.stringContaining('Install lsof') });
  expect(processesWith(word)).toEqual([]);
});

describeWith(['lsof'], 'without a sandbox', () => {
  test('an app is found by its port', async () => {
    const { port, close } = await listenOnLoopback(createServer());
    await close();
    const steps = [launch(), { action: 'test', run: 'curl -sf localhost:$PORT' }];
    const result = await runScenario(
      { allow, steps, env: { PORT: port } },
      { files, args: ['--isolation', 'observed'] },
    );
    expect(result.step('launch').ready).toBe(`listening on port ${port}`);
    expect(result.code).toBe(0);
  });
});
