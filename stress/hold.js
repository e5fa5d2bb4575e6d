import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch } from '../bench/workplace.js';
import { eventually, Machine, repository, script } from './machine.js';

// Node opens a few on the first use of some feature, and keeps them.
const SLACK = 3;

let idle;

/**
 * Runs the scenarios with one more step at the very end, which waits while the runner's descriptors are counted:
 * once the runner has exited, a leak no longer shows. Gives the record, and the runner's peak memory.
 */
export async function runWithoutLeak(machine, scenarios, { files, args, settled = () => undefined } = {}) {
  idle ??= await held(new Machine(), { idle: { steps: [] } }, {}, descriptors);
  return held(machine, scenarios, { files, args }, async (pid) => {
    await eventually(settled, 60_000);
    await eventually(() => {
      const open = descriptors(pid);
      assert.ok(open <= idle.seen + SLACK, `the runner holds ${open} descriptors, and an idle one ${idle.seen}`);
    });
    return { peakMB: Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1000) };
  });
}

async function held(machine, scenarios, { files, args = [] }, look) {
  const signals = scratch();
  const [name, last] = Object.entries(scenarios).at(-1);
  const waiting = {
    ...last,
    allow: ['script'],
    filesystem: { 'allow-write': [signals, ...(last.filesystem?.['allow-write'] ?? [])] },
    steps: [...last.steps, script('hold', `touch ${signals}/held; until [ -e ${signals}/go ]; do sleep 0.05; done`)],
  };
  const scope = waiting.filesystem['allow-write'].flatMap((path) => ['--scope', path]);
  const run = machine.start(['run', ...scope, ...args], repository({ ...scenarios, [name]: waiting }, files));
  while (!existsSync(join(signals, 'held'))) {
    if (await Promise.race([run.ended, sleep(50)]))
      assert.fail(`the last step never ran: ${(await run.json()).verdict}`);
  }
  const seen = await look(run.child.pid);
  writeFileSync(join(signals, 'go'), '');
  return { record: await run.json(), seen };
}

function descriptors(pid) {
  return readdirSync(`/proc/${pid}/fd`).length;
}
