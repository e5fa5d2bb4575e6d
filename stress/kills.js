import assert from 'node:assert/strict';
import { existsSync, realpathSync, watch } from 'node:fs';
import { join } from 'node:path';
import { remove } from '../bench/workplace.js';
import { fetch, mise, services, stored } from './killed-runs.js';
import { assertNoProcesses, Machine, repository } from './machine.js';
import { assertToolsWhole, PINNED, startMirror } from './mirror.js';
import { copyRealTools } from './real-tools.js';
import { seededShare } from './seed.js';

const ROUND = 10;
/** Each round of kills is of one kind, and leaves its remains to one run or `clean`. */
const ROUNDS = [fetch, stored, services, fetch, stored, services, fetch, stored, services, mise];
export const KILLS = 3 * ROUNDS.length * ROUND;
const SHORT = [1, 2, 3, 11, 12, 13, 21, 22, 23];
const MOST_TRIES = 8;

export async function kills({ seed, short, range: [first, last] }) {
  const all = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const numbers = all.filter((number) => !short || SHORT.includes(number));
  assert.ok(numbers.length > 0, 'the range holds no kill of the short form');
  const roundOf = (number) => Math.floor((number - 1) / ROUND);
  const mirror = await startMirror();
  const targets = new Map();
  const met = {};
  for (const [index, number] of numbers.entries()) {
    const round = roundOf(number);
    const kind = ROUNDS[round % ROUNDS.length];
    if (!targets.has(kind)) targets.set(kind, await prepare(kind, mirror));
    const target = targets.get(kind);
    try {
      const stage = await killOnce(target, seed, number);
      (met[kind.name] ??= {})[stage] = (met[kind.name][stage] ?? 0) + 1;
      if (roundOf(numbers[index + 1]) !== round) await recover(target, round % 2 === 1);
    } catch (error) {
      console.log(`At kill ${number}. Its round: kills --seed ${seed} --range ${round * ROUND + 1}-${number}`);
      throw error;
    }
  }
  const lines = Object.entries(met).map(([name, stages]) => {
    const counts = Object.entries(stages).map(([stage, count]) => `${stage} ${count}`);
    return `\n    ${name}: ${counts.sort().join(', ')}`;
  });
  return `${numbers.length} runs killed, at these stages:${lines.join('')}`;
}

/** A machine for one kind of run, with how long a whole one takes and how often it writes to the stores. */
async function prepare(kind, mirror) {
  const machine = new Machine(kind === services ? {} : { env: mirror.env });
  copyRealTools(machine, kind.stored);
  const files = { toolrc: 'colour = always\n', ...(kind === services ? {} : PINNED) };
  const cwd = repository({ main: kind.scenario }, files);
  // The first run fills the store.
  await machine.json(['run'], cwd);
  const target = { kind, machine, cwd, mirror, changes: 0 };
  forgetFetched(target);
  const stopCounting = onChange(machine, () => target.changes++);
  const started = performance.now();
  await machine.json(['run'], cwd).finally(stopCounting);
  return Object.assign(target, { ms: performance.now() - started });
}

/** Gives the stage at which the run was killed. Where a run ends before its moment, the next has an earlier one. */
async function killOnce(target, seed, number) {
  const { machine, cwd } = target;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    forgetFetched(target);
    const before = machine.entries('runs');
    const run = machine.start(['run'], cwd);
    const cancel = arm(target, number, seededShare(seed, number) * 0.9 ** (tries ** 2), () =>
      run.child.kill('SIGKILL'),
    );
    const { signal } = await run.ended.finally(cancel);
    if (signal === null) await run.json();
    await assertNoProcesses();
    assertToolsWhole(machine);
    if (signal === null) continue;
    const runId = machine.entries('runs').find((name) => !before.includes(name) && !name.startsWith('.'));
    return runId ? assertReads(target, runId) : 'before the record';
  }
  return assert.fail('every run ended before its kill');
}

/** Time alone would hardly ever meet a write to a store or a download, so those are moments too. */
function arm({ kind, machine, mirror, ms, changes }, number, share, kill) {
  if (kind.fetches && number % 5 === 3) {
    mirror.pause = { share, until: kill };
    return () => (mirror.pause = undefined);
  }
  if (number % (kind === services ? 5 : 2) === 0) {
    let changesLeft = Math.floor(share * changes);
    return onChange(machine, () => changesLeft-- === 0 && kill());
  }
  const timer = setTimeout(() => kill(), share * ms);
  return () => clearTimeout(timer);
}

async function recover({ machine, cwd }, byClean) {
  if (byClean) {
    await machine.json(['clean']);
    await machine.assertNothingLeft();
  }
  await machine.json(['run'], cwd);
  await machine.assertNothingLeft();
}

/** Takes out what a run has published, so that the next fetches it again. What a kill left stays. */
function forgetFetched({ kind, machine }) {
  const isLink = (name) => kind.fetches && new RegExp(`^${kind.fetches}@`).test(name);
  const links = machine.entries('tools/enforced').filter(isLink);
  const paths = links.map((link) => join(machine.tools, link));
  for (const path of new Set([...paths.map((link) => realpathSync(link)), ...paths])) remove(path);
}

/** Gives the stage that the record has reached. */
async function assertReads({ kind, machine }, runId) {
  const record = await machine.json(['report', runId]);
  const [{ verdict, steps, services: servers = [] }] = record.scenarios;
  const statuses = steps.map(({ status }) => status);
  assert.ok(['crashed', 'passed'].includes(record.verdict), `${runId} reads as ${record.verdict}`);
  assert.ok(!statuses.includes('running'), `a step of ${runId} reads as running`);
  assert.ok(!statuses.includes('failed'), `a step of ${runId} reads as failed`);
  if (verdict === 'passed')
    assert.deepEqual(
      statuses,
      kind.scenario.steps.map(() => 'passed'),
    );
  for (const { log } of [...steps, ...servers].filter((one) => one.log)) {
    assert.ok(existsSync(join(machine.state, 'runs', runId, log)), `${runId} has lost ${log}`);
  }
  if (statuses[0] === 'passed') assert.equal(machine.log(record, steps[0]).match(/^\d+$/gm).length, 1000);
  if (steps.length === 0) return 'before the steps';
  return steps.find(({ status }) => status !== 'passed')?.id ?? 'after the steps';
}

/** Calls back for each change among the folders of runs and of tools, and in a new one. */
function onChange(machine, act) {
  const watchers = [join(machine.state, 'runs'), machine.tools].map((folder) =>
    watch(folder, (_, name) => {
      act();
      try {
        watchers.push(watch(join(folder, name), act));
      } catch {
        // It was renamed or removed.
      }
    }),
  );
  return () => watchers.forEach((watcher) => watcher.close());
}
