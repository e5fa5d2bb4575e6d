// Every step here also ends by itself, so that a limit which fails cannot harm the machine.
import { expect, test } from '@jest/globals';
import { runRecordSchema } from '../../src/evidence/record.ts';
import { kernelHoldsProcesses } from '../../src/sandbox/process-ceiling.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { cliJson, runScenario, scenarioRepo, script } from '../support/cli.ts';
import { giveToOrdinaryUser, ORDINARY_USER, PODMAN_TOOLS, startPodman } from '../support/podman.ts';
import { marker, processesWith, until } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const watchdog = { 'max-processes': 30, 'max-disk': '5MB' };
const forks = (word = '') => `for n in $(seq 40); do sh -c 'sleep 30; : ${word}' & done; wait`;
// It keeps writing, as whatever else deletes files on this disk can put off the count.
const fills = (target) => `for n in $(seq 200); do head -c 1000000 /dev/zero ${target}; sleep 0.02; done`;
const each = (runs, rest = {}) =>
  Object.entries(runs).map(([id, run]) => ({ id, action: 'script', run, 'continue-on-error': true, ...rest }));
const triggers = ({ scenario }) => scenario.steps.map((step) => step.watchdog.trigger ?? step.status);

test.each(['enforced', 'observed'])('too many processes stop a step (%s), with the reason', async (isolation) => {
  const word = marker();
  const result = await runScenario(script(`trap '' TERM; ${forks(word)}`, { watchdog }), {
    args: ['--isolation', isolation],
  });
  expect(result.step('script')).toMatchObject({
    status: 'failed',
    attempts: 1,
    reason: 'had more than 30 processes and threads at once',
    help: expect.stringContaining('watchdog.max-processes'),
    watchdog: { trigger: 'process-limit', maxProcesses: 30, maxDiskBytes: 5_000_000 },
  });
  expect(result.scenario.failure.kind).toBe('policy');
  expect(result.scenario.isolation.limits.join()).toMatch(/processes, disk and memory \w+ polled/);
  expect(runRecordSchema.safeParse(result.record).error).toBeUndefined();
  await until(() => processesWith(word).length === 0);
});

test('threads, memory, deleted files and shared paths count, and each step starts at zero', async () => {
  const shared = scratch();
  const steps = each({
    threads: `UV_THREADPOOL_SIZE=40 node -e "fs.stat('.', () => setTimeout(() => {}, 30000))"`,
    home: fills('>>~/big'),
    shm: fills('>>/dev/shm/big'),
    deleted: `exec 5>gone; rm gone; ${fills('>&5')}`,
    shared: fills(`>>${shared}/big`),
    modest: 'head -c 4000000 /dev/zero >small; sleep 0.3',
  });
  const scenario = { allow: ['script'], watchdog, steps, filesystem: { 'allow-write': [shared] } };
  const result = await runScenario(scenario, { args: ['--scope', shared] });
  expect(triggers(result)).toEqual(['process-limit', ...Array(4).fill('disk-limit'), 'passed']);
  expect(result.step('home')).toMatchObject({
    reason: 'wrote more than 5MB of files',
    help: expect.stringContaining('watchdog.max-disk'),
  });
});

test('under an ordinary user the kernel refuses processes, and a locked folder hides nothing', async () => {
  const steps = each({
    ceiling: 'echo "ceiling $(ulimit -Hu)"',
    forks: forks(),
    locked: `mkdir -m 300 locked; ${fills('>>locked/big')}`,
  });
  const [cwd, stateDir, home] = [scenarioRepo({ allow: ['script'], watchdog, steps }), scratch(), scratch()];
  giveToOrdinaryUser(cwd, stateDir, home);
  const result = await cliJson(['run'], { cwd, stateDir, env: { HOME: home }, ...ORDINARY_USER });
  expect(triggers(result)).toEqual(['passed', 'process-limit', 'disk-limit']);
  expect(result.log('ceiling').includes('ceiling 60\n')).toBe(kernelHoldsProcesses(1000));
});

test("the kernel's limit is not used where it would not bind, or would count other programs", () => {
  const cases = [
    [1000, '5.14.0'],
    [1000, '6.1-rc1'],
    [1000, '5.13.9'],
    [1000, '4.19.0'],
    [0, '6.8.0'],
  ];
  expect(cases.map(([uid, kernel]) => kernelHoldsProcesses(uid, kernel))).toEqual([true, true, false, false, false]);
});

test.each([
  [{ 'max-disk': 500 }, /max-disk is .500., which is no size/],
  [{ 'max-disk': '5KB' }, /max-disk is .5KB., which is too small/],
  [{ 'max-memory': '4G' }, /max-memory is .4G., which is no size/],
  [{ 'max-processes': 0 }, /max-processes is .0./],
])('%j is refused', (written, message) => {
  const text = JSON.stringify({ scenarios: { main: { watchdog: written } } });
  expect(() => loadScenarios({ file: 'f.json', text }, { names: [] })).toThrow(message);
});

describeWith([...PODMAN_TOOLS, 'bwrap'], 'in a dev container', () => {
  test('processes, its own file system and its tmpfs count', async () => {
    const engine = startPodman();
    const runs = {
      forks: forks(),
      root: fills('>>/big'),
      shm: `head -c 9000000 /dev/zero >/dev/shm/big; sleep 30`,
      modest: 'sleep 0.3',
    };
    const resources = { dev: { type: 'devcontainer', access: 'write' } };
    const result = await runScenario(
      { allow: ['script'], watchdog, resources, steps: each(runs, { in: 'dev' }) },
      { files: { '.devcontainer/devcontainer.json': { image: engine.image } }, env: engine.env },
    );
    expect(triggers(result)).toEqual(['process-limit', 'disk-limit', 'disk-limit', 'passed']);
  });
});

test('a step that is stopped while it starts leaves nothing', async () => {
  const word = marker();
  const steps = [1, 3, 5, 8, 12, 20].flatMap((ms) =>
    each({ [`at-${ms}`]: `sleep 30; : ${word}` }, { timeout: `${ms}ms` }),
  );
  const result = await runScenario({ allow: ['script'], steps });
  expect(triggers(result)).toEqual(steps.map(() => 'wall-clock'));
  expect(steps.map(({ id }) => result.log(id)).join()).not.toContain('outlived');
  expect(processesWith(word)).toEqual([]);
});
