import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { remove } from '../bench/workplace.js';
import { Machine, repository } from './machine.js';
import { assertToolsWhole, PINNED, startMirror, USE_TOOL } from './mirror.js';
import { copyRealTools } from './real-tools.js';
import { seededShare } from './seed.js';

const PROCESSES = 8;
const SCENARIO = { allow: ['install', 'script'], steps: [USE_TOOL] };
export const SMALL_DISK_BYTES = 256 * 2 ** 20;

export async function fetches({ short }) {
  const mirror = await startMirror();
  const cwd = repository({ main: SCENARIO }, PINNED);
  const rounds = [{}, { cut: 3 }, { isEmpty: true }].slice(short ? 1 : 0, short ? 2 : 3);
  for (const { cut = 0, isEmpty } of rounds) {
    const machine = new Machine({ env: mirror.env });
    if (!isEmpty) copyRealTools(machine, /^mise/);
    // No download ends before all have begun, so that every process races to publish. mise tries a cut one again.
    const held = [];
    const until = (response) =>
      new Promise((resolve) => {
        if (held.push({ response, resolve }) < PROCESSES) return;
        mirror.pause = undefined;
        for (const one of held.slice(0, cut)) one.response.destroy();
        for (const one of held) one.resolve();
      });
    mirror.pause = { share: 0.5, until };
    const records = await Promise.all(Array.from({ length: PROCESSES }, () => machine.json(['run'], cwd)));
    assert.equal(held.length, PROCESSES, 'the downloads did not overlap');
    assert.deepEqual(new Set(machine.entries('runs')), new Set(records.map(({ runId }) => runId)));
    assertToolsWhole(machine);
    await machine.assertNothingLeft();
    const folders = machine.entries('tools/enforced').flatMap((name) => /^(mise|node)\./.exec(name)?.[1] ?? []);
    assert.deepEqual(folders.sort(), ['mise', 'node'], 'a tool is not stored exactly once');
  }
  return `${PROCESSES} processes fetched one tool at once, and stored it once; rounds: ${rounds.length}`;
}

export async function fullDisk({ seed, short, smallDisk }) {
  const { blocks, bsize } = statfsSync(smallDisk);
  assert.equal(blocks * bsize, SMALL_DISK_BYTES, `${smallDisk} is not the small disk`);
  const mirror = await startMirror();
  const cwd = repository({ main: SCENARIO }, PINNED);
  const ballast = join(smallDisk, 'ballast');
  // In MB. The archive of Node.js has 3.5, and unpacks to 6.5 more. mise unpacks to over 100.
  const shortages = [
    { name: 'no byte left', room: () => 0 },
    { name: 'no room for the download', room: (share) => 0.2 + share },
    { name: 'no room to unpack', room: (share) => 4 + 2 * share },
    { name: 'no room for mise', room: (share) => 2 + 60 * share, isEmpty: true },
  ];
  const turns = short ? shortages : [...shortages, ...shortages, ...shortages];
  for (const [turn, { name, room, isEmpty }] of turns.entries()) {
    const machine = new Machine({ env: mirror.env, state: mkdtempSync(join(smallDisk, 'state-')) });
    if (!isEmpty) copyRealTools(machine, /^mise/);
    let isFilled = false;
    const until = () => {
      if (!isFilled) fill(ballast, room(seededShare(seed, 'room', turn)) * 1e6);
      isFilled = true;
    };
    mirror.pause = { share: 0.1 + 0.4 * seededShare(seed, 'byte', turn), until };
    const run = machine.start(['run'], cwd);
    const { code } = await run.ended;
    assert.ok(isFilled && code > 0, `with ${name}, the run ended with ${code}:\n${run.output.stderr}`);
    assertBlamesDisk(name, run.output);
    assertToolsWhole(machine);

    rmSync(ballast);
    mirror.pause = undefined;
    const [runId] = machine.entries('runs');
    const [stored] = (await machine.json(['report', runId])).scenarios;
    assert.notEqual(stored.verdict, 'passed');
    assert.equal(stored.failure?.kind ?? 'infrastructure', 'infrastructure');
    await machine.json(['run'], cwd);
    await machine.assertNothingLeft();
    remove(machine.state);
  }
  return `${turns.length} downloads met a full disk, which got the blame; each next run passed`;
}

function fill(ballast, bytesLeft) {
  // It ends with an error, when the disk is full.
  spawnSync('dd', ['if=/dev/zero', `of=${ballast}`, 'bs=1M', `count=${SMALL_DISK_BYTES / 2 ** 20}`]);
  execFileSync('truncate', ['-s', `-${Math.round(bytesLeft)}`, ballast]);
}

/** Where not even the record can be written, the command ends with an error in its place. */
function assertBlamesDisk(name, { stdout, stderr }) {
  const { error, scenarios: [{ failure }] = [{}] } = JSON.parse(stdout);
  const message = `with ${name}, the disk does not get the blame:\n${stderr}`;
  assert.ok(error ? error.code === 'storage' : failure.kind === 'infrastructure', message);
  assert.match(error?.message ?? failure.evidence, /disk.* is full|no space left/i, message);
  assert.match(stderr, /Free some space|free space/, message);
}
