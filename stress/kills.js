import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, watch } from 'node:fs';
import { join } from 'node:path';
import { assertNoProcesses, Machine, repository, script } from './machine.js';

const KILLS = 100;
const BETWEEN_CLEANS = 10;
const SERVER = `node -e "require('net').createServer().listen(3000)"`;
const SCENARIO = {
  allow: ['script', 'launch'],
  home: { files: { '.toolrc': './toolrc' } },
  steps: [
    script('print', 'sleep 600 & seq 1000'),
    script('write', 'touch file-{1..200}; : <>/dev/tcp/denied.stress.test/80 || true', { checkpoint: true }),
    { action: 'rollback', to: 'write' },
    { action: 'launch', run: SERVER },
    script('last', 'touch changed'),
  ],
};

export async function kills(seed) {
  const machine = new Machine();
  const cwd = repository({ main: SCENARIO }, { toolrc: 'colour = always\n' });
  const whole = { ms: -performance.now(), changes: 0 };
  await machine.json(['run'], cwd);
  whole.ms += performance.now();
  const stopCounting = onChange(machine, () => whole.changes++);
  await machine.json(['run'], cwd).finally(stopCounting);

  let records = 0;
  for (let turn = 0, killed = 0; killed < KILLS; turn++) {
    assert.ok(turn < 3 * KILLS, 'too many runs ended before their kill');
    const before = machine.entries('runs');
    const share = createHash('sha256').update(`${seed} ${turn}`).digest().readUInt32BE() / 2 ** 32;
    const run = machine.start(['run'], cwd);
    const kill = () => run.child.kill('SIGKILL');
    // Time alone would hardly ever meet a write to the store, so every other moment is one of those, often an early one.
    let changesLeft = Math.floor(share ** 2 * whole.changes);
    const cancel =
      turn % 2 === 0 ? after(share * whole.ms, kill) : onChange(machine, () => changesLeft-- === 0 && kill());
    const { signal } = await run.ended.finally(cancel);
    if (signal === null) await run.json();
    else killed++;

    await assertNoProcesses();
    for (const runId of machine.entries('runs').filter((name) => !before.includes(name) && !name.startsWith('.'))) {
      await assertReads(machine, runId);
      if (signal !== null) records++;
    }
    if (signal === null || killed % BETWEEN_CLEANS !== 0) continue;
    await machine.json([killed % (2 * BETWEEN_CLEANS) === 0 ? 'clean' : 'run'], cwd);
    await machine.assertNothingLeft();
  }
  assert.ok(records > KILLS / 2, `only ${records} kills came after a record was begun`);
  return `${KILLS} runs killed, ${records} of them with a record, each of which reads`;
}

async function assertReads(machine, runId) {
  const record = await machine.json(['report', runId]);
  const [{ verdict, steps }] = record.scenarios;
  const statuses = steps.map(({ status }) => status);
  assert.ok(['crashed', 'passed'].includes(record.verdict), `${runId} reads as ${record.verdict}`);
  assert.ok(!statuses.includes('running'), `a step of ${runId} reads as running`);
  if (verdict === 'passed')
    assert.deepEqual(
      statuses,
      SCENARIO.steps.map(() => 'passed'),
    );
  for (const { log } of steps.filter((step) => step.log)) {
    assert.ok(existsSync(join(machine.state, 'runs', runId, log)), `${runId} has lost ${log}`);
  }
  if (statuses[0] === 'passed') assert.equal(machine.log(record, steps[0]).match(/^\d+$/gm).length, 1000);
}

function after(ms, act) {
  const timer = setTimeout(() => act(), ms);
  return () => clearTimeout(timer);
}

/** Calls back for each change among the runs' folders, and in a new one. */
function onChange(machine, act) {
  const runs = join(machine.state, 'runs');
  const watchers = [
    watch(runs, (_, name) => {
      act();
      try {
        watchers.push(watch(join(runs, name), act));
      } catch {
        // It was renamed or removed.
      }
    }),
  ];
  return () => watchers.forEach((watcher) => watcher.close());
}
