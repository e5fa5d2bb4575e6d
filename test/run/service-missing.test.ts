import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findProgram } from '../../src/process/programs.ts';
import { cpuTimeOf } from '../../src/run/watchdog/process-use.ts';
import { runScenario, script } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const dial = (host, port) => `(: </dev/tcp/${host}/${port})`;
const REDIS = dial('127.0.0.1', 6379);
const POLL = `until ${REDIS} 2>/dev/null; do sleep 0.2; done`;
const listen = (port) => `node -e "net.createServer((socket) => socket.end()).listen(${port}, '127.0.0.1')"`;
const MISSING = { kind: 'missing-tool', cause: 'service-missing' };

/** Runs with a clock on which 45 s pass in 3. */
function runQuickly(scenario) {
  const clock = join(scratch(), 'clock.cjs');
  writeFileSync(clock, 'const now = performance.now.bind(performance); performance.now = () => now() * 15;');
  return runScenario(scenario, { env: { NODE_OPTIONS: `--require ${clock}` } });
}

describeWith(['perl'], 'a dial that is refused', () => {
  test.each([
    ['127.0.0.1', 5432, 'localhost', 'db: postgres'],
    ['::1', 6379, 'localhost', 'redis: redis'],
    ['mongo', 27017, 'mongo', 'mongo: mongodb'],
  ])('at %s:%d is blamed, with the lines that add the service', async (address, port, host, entry) => {
    const { scenario, step, stderr } = await runScenario(script(dial(address, port)));
    expect(scenario).toMatchObject({ code: 'exit-code', failure: MISSING, help: step('script').help, notices: [] });
    expect(step('script').refusedDials).toMatchObject([{ host, port, count: 1, isCause: true }]);
    expect(scenario.help).toContain(`services: { ${entry} }`);
    expect(scenario.help).toContain('allow: [install, service, script]');
    expect(stderr).toContain(`Cause (service-missing): nothing listened at ${host}:${port}`);
  });

  test('is blamed though long stack traces follow', async () => {
    const { scenario } = await runScenario(script(`${REDIS} || { yes '    at some.Frame' | head -20000; }`));
    expect(scenario.failure).toMatchObject(MISSING);
  });

  test('at a remote name, another port or an ignored one is no missing service', async () => {
    const dials = [dial('db.example', 5432), dial('127.0.0.1', 9000), dial('127.0.0.1', 3000), REDIS];
    const { scenario, step } = await runScenario(script(dials.join(' || '), { network: { ignore: 'localhost:6379' } }));
    expect([scenario.failure.kind, step('script').refusedDials]).toEqual(['repository', undefined]);
  });

  test("in a probe is recorded, and blamed neither for its own step's failure nor for the next's", async () => {
    const probe = `${REDIS} || echo skipping`;
    const steps = [probe, 'echo connection refused; false', `${probe}; false`].map((run, index) => ({
      action: 'script',
      run,
      'continue-on-error': index < 2,
    }));
    const { scenario } = await runScenario({ allow: ['script'], steps });
    expect(scenario.steps.map(({ refusedDials }) => refusedDials?.[0].count)).toEqual([1, undefined, 1]);
    expect(scenario.failure).toEqual({
      kind: 'repository',
      cause: 'unknown',
      evidence: expect.stringContaining('may be unrelated'),
    });
    expect(scenario.notices).toMatchObject([{ code: 'dial-refused', help: expect.stringContaining('redis: redis') }]);
  });

  test.each([
    ['has ended', `${listen(6379)} & ${POLL}; kill $!; wait; ${REDIS}`],
    ['was never reached', `node -e "net.createServer().listen(6379, () => setTimeout(process.exit, 3000, 1))"`],
  ])("is forgotten when the step's own server came, and %s", async (_, then) => {
    const run = `${REDIS} || sleep 1.5; ${then}`;
    const { scenario, step } = await runScenario(script(run));
    expect([scenario.failure.kind, step('script').refusedDials]).toEqual(['repository', undefined]);
  });

  test.each(['test', 'launch'])('again and again stops a %s that only waits', async (action) => {
    const { scenario, step } = await runQuickly({ allow: [action], steps: [{ action, run: POLL }] });
    expect(scenario).toMatchObject({ verdict: 'failed', code: 'service-missing', failure: MISSING });
    expect(step(action)).toMatchObject({
      reason: 'only waited for Redis at localhost:6379, where nothing listens',
      help: expect.stringMatching(/redis: redis.*ignore: \["localhost:6379"\]/s),
      watchdog: { trigger: 'service-missing' },
    });
  });

  test('in the background stops no step that goes on', async () => {
    const { code } = await runQuickly(script(`${POLL} & for n in {1..25}; do echo ok $n; sleep 0.2; done`));
    expect(code).toBe(0);
  });

  test('by an app that is ready stops neither it nor an idle step beside it', async () => {
    const steps = [
      { action: 'launch', run: `${POLL} & ${listen(3000)}` },
      { action: 'test', run: 'sleep 6' },
    ];
    const { code, step } = await runQuickly({ allow: ['launch', 'test'], steps });
    expect([code, step('launch').refusedDials[0].port]).toEqual([0, 6379]);
  });

  test.each([
    ['is never ready', { run: POLL, timeout: '4s' }, 'not-ready'],
    [
      'dies once it was ready',
      { run: `${listen(3000)} & until test -e go; do sleep 0.1; done; ${REDIS}` },
      'app-failed',
    ],
  ])('is blamed where an app %s', async (_, app, code) => {
    const steps = [
      { action: 'launch', ...app },
      { action: 'test', run: 'touch go; sleep 2' },
    ];
    const { scenario } = await runScenario({ allow: ['launch', 'test'], steps });
    expect(scenario).toMatchObject({ code, failure: MISSING, help: expect.stringContaining('redis: redis') });
  });

  test("by Firstrun's own look at `ready` does not count", async () => {
    const steps = [{ action: 'launch', run: 'sleep 600', ready: 'tcp://localhost:6379', timeout: '1s' }];
    const { step } = await runScenario({ allow: ['launch'], steps });
    expect([step('launch').code, step('launch').refusedDials]).toEqual(['not-ready', undefined]);
  });
});

test('without perl, steps run and no dial is seen', async () => {
  const PATH = scratch();
  for (const name of ['git', 'bash', 'cat', 'bwrap', 'nsenter', 'setsid', 'find'])
    symlinkSync(findProgram(name, process.env), join(PATH, name));
  const { step } = await runScenario(script(REDIS), { env: { PATH } });
  expect([step('script').code, step('script').refusedDials]).toEqual(['exit-code', undefined]);
});

test('CPU time includes that of children which have ended', () => {
  const used = () => cpuTimeOf({ processes: () => [`/proc/${process.pid}`, '/proc/0'] });
  const before = used();
  spawnSync(process.execPath, ['-e', 'for (let u; (u = process.cpuUsage()).user + u.system < 400_000; );']);
  expect(used() - before).toBeGreaterThanOrEqual(350);
});
