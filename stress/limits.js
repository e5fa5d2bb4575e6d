// Each step here also ends by itself, far above the cap, so that a limit which fails cannot harm the machine.
import assert from 'node:assert/strict';
import { scratch } from '../bench/workplace.js';
import { runWithoutLeak } from './hold.js';
import { Machine, script } from './machine.js';

const MOST_PROCESSES = 1500;
const MOST_MB = 400;

const forkEach = (command) => `for ((n = 0; n < ${MOST_PROCESSES}; n++)); do ${command} & echo "reached $n"; done`;
const FORKS = {
  flat: forkEach('sleep 60'),
  orphans: forkEach('setsid --fork sleep 60'),
  // 1,023 shells and their sleeps would be the whole tree.
  tree: 'split() { if (($1 > 0)); then split $(($1 - 1)) & split $(($1 - 1)) & wait; else sleep 5; fi; }; split 9',
};

const eachMB = (command) => `for ((n = 0; n < ${MOST_MB}; n++)); do ${command}; echo "reached $n"; sleep 0.005; done`;
const append = (file) => eachMB(`head -c 1000000 /dev/zero >>${file}`);
const fills = (shared) => ({
  clone: append('big'),
  beside: append('../big'),
  home: append('~/big'),
  tmp: append('/tmp/big'),
  'var-tmp': append('/var/tmp/big'),
  tools: append('/firstrun/tools/big'),
  resource: append('$FIRSTRUN_RESOURCE_DATA/big'),
  'allow-write': append(`${shared}/big`),
  shm: append('/dev/shm/big'),
  deleted: `exec 5>/tmp/gone; rm /tmp/gone; ${eachMB('head -c 1000000 /dev/zero >&5')}`,
  'empty-files': `cd /tmp; ${eachMB('touch $n-{1..245}')}`,
});

const grow = (MB) =>
  `node -e 'for (let n = 0, all = []; n < ${MB}; n++) { all.push(Buffer.alloc(1e6, 1)); fs.writeSync(1, "reached " + n + "\\n"); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5); }'`;
const growShell = (MB) =>
  `chunk=$(head -c 1000000 /dev/zero | tr '\\0' x); for ((n = 0; n < ${MB}; n++)); do all[n]=$chunk; echo "reached $n"; sleep 0.005; done`;
const ALLOCATIONS = {
  one: grow(MOST_MB),
  orphan: `setsid --fork ${grow(MOST_MB)}; sleep 10`,
  // Subshells are forks that start no program, so their pages must be counted one by one.
  forks: `for fork in 1 2 3 4; do (${growShell(MOST_MB / 4)}; sleep 5) & done; wait`,
  shm: append('/dev/shm/big'),
};

export async function forks() {
  const most = await assertAllStopped(FORKS, 'process-limit', { watchdog: { 'max-processes': 100 } });
  assert.ok(most < MOST_PROCESSES - 1, 'a step was stopped only when it had ended by itself');
  return `${Object.keys(FORKS).length} ways stopped; under a cap of 100 the worst reached ${most}`;
}

export async function disk() {
  const shared = scratch();
  const most = await assertAllStopped(fills(shared), 'disk-limit', {
    watchdog: { 'max-disk': '20MB' },
    filesystem: { 'allow-write': [shared] },
    resources: { data: { type: 'fs-directory', path: './data', access: 'write' } },
  });
  assert.ok(most < MOST_MB - 1, 'a step was stopped only when it had ended by itself');
  return `${Object.keys(fills()).length} ways stopped; under a cap of 20 MB the worst reached ${most} MB`;
}

export async function memory() {
  const most = await assertAllStopped(ALLOCATIONS, 'memory', { watchdog: { 'max-memory': '100MB' } });
  assert.ok(most < MOST_MB - 1, 'a step was stopped only when it had ended by itself');
  return `${Object.keys(ALLOCATIONS).length} ways stopped; under a cap of 100 MB the worst reached ${most} MB`;
}

/** Gives the furthest that any of them got. */
async function assertAllStopped(commands, trigger, settings) {
  const machine = new Machine();
  const steps = Object.entries(commands).map(([id, run]) =>
    script(id, `trap '' TERM; ${run}`, { 'continue-on-error': true }),
  );
  const { record } = await runWithoutLeak(machine, { main: { ...settings, steps } }, { files: { 'data/seed': '' } });
  const stopped = record.scenarios[0].steps.slice(0, -1);
  assert.deepEqual(
    stopped.map(({ id, status, watchdog }) => [id, status, watchdog.trigger]),
    steps.map(({ id }) => [id, 'failed', trigger]),
  );
  const logs = stopped.map((step) => machine.log(record, step));
  for (const log of logs) assert.ok(log.includes(`[Watchdog: ${trigger}]`), 'a log does not say why its step ended');
  await machine.assertNothingLeft();
  return Math.max(...logs.flatMap((log) => log.match(/(?<=^reached )\d+$/gm) ?? []).map(Number));
}
