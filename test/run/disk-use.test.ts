import { execFileSync } from 'node:child_process';
import { closeSync, linkSync, openSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import { DiskTally } from '../../src/run/watchdog/disk-tally.ts';
import { DiskUse, diskUseIn } from '../../src/run/watchdog/disk-use.ts';
import { LimitWatch } from '../../src/run/watchdog/limit-watch.ts';
import { createWorkFolders, workFolders } from '../../src/sandbox/work-folders.ts';
import { scratch } from '../support/scratch.ts';

const MB = 1_000_000;
const { signal } = new AbortController();
const fill = (path, megabytes) => writeFileSync(path, Buffer.alloc(megabytes * MB, 1));
const inMB = async (bytes) => Math.round((await bytes) / MB);
const tally = (since = 0) => new DiskTally(since, signal);

afterEach(() => void jest.restoreAllMocks());

test('a file counts once and by its blocks, whatever its name, and a link leads nowhere', async () => {
  const [folder, outside] = [scratch({ 'in/sparse': '' }), scratch()];
  fill(join(folder, 'in/one'), 1);
  fill(Buffer.concat([Buffer.from(`${folder}/`), Buffer.from([0xff])]), 2);
  fill(join(outside, 'big'), 4);
  linkSync(join(folder, 'in/one'), join(folder, 'same'));
  symlinkSync(outside, join(folder, 'link'));
  truncateSync(join(folder, 'in/sparse'), 100 * MB);
  expect(await inMB(tally().below([folder, join(folder, 'in'), join(folder, 'missing')], Infinity))).toBe(3);
  expect(await tally(Date.now() + 1000).below([folder], Infinity)).toBe(0);
});

test('empty files count too, and counting stops once it is enough', async () => {
  const folder = scratch(Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [n, ''])));
  expect(await inMB(tally().below([folder], Infinity))).toBe(8);
  expect(await inMB(tally().below([folder], MB))).toBe(1);
});

test('deleted files count while they are open', async () => {
  const folder = scratch();
  const open = [
    [1, 'a'],
    [2, 'r'],
  ].flatMap(([megabytes, mode]) => {
    fill(join(folder, 'gone'), megabytes);
    const twice = [0, 1].map(() => openSync(join(folder, 'gone'), mode));
    rmSync(join(folder, 'gone'));
    return twice;
  });
  const count = tally();
  await count.below([folder], Infinity);
  const { writable, readOnly } = await count.deleted(['/proc/self']);
  for (const fd of open) closeSync(fd);
  expect([await inMB(writable), await inMB(readOnly)]).toEqual([1, 2]);
});

test('a path too long to read is known to be missing from the count', async () => {
  const folder = scratch();
  execFileSync('bash', ['-c', 'for n in {1..20}; do mkdir $0; cd $0; done', 'x'.repeat(250)], { cwd: folder });
  const count = tally();
  await count.below([folder], Infinity);
  execFileSync('rm', ['-rf', folder]);
  expect(count.incomplete).toBe(true);
});

test("what is not the step's own never counts: older files, other folders, another program's in a shared one", async () => {
  const [own, shared, elsewhere] = [scratch(), scratch(), scratch()];
  fill(join(own, 'older'), 3);
  await sleep(20);
  const use = new DiskUse({ own: [own], shared: [shared] }, 2 * MB);
  await sleep(20);
  let now = performance.now();
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const isOver = (written) => {
    now += 61_000;
    const step = scratch({ io: `wchar: ${written}\nwrite_bytes: ${written}\n` });
    return use.isOver({ processes: () => [step], memoryMounts: () => [], folders: () => [] }, signal);
  };
  fill(join(elsewhere, 'big'), 3);
  expect(await isOver(9 * MB)).toBe(false);
  fill(join(shared, 'big'), 3);
  expect([await isOver(MB), await isOver(3 * MB)]).toEqual([false, true]);
  fill(join(own, 'big'), 3);
  expect(await isOver(0)).toBe(true);
});

test('a command that ended before the first poll is judged all the same', async () => {
  const folders = workFolders(scratch(), 'repo');
  createWorkFolders(folders);
  const trips = [];
  const limits = new LimitWatch({ maxProcesses: 10, maxDiskBytes: MB }, diskUseIn(folders, [], MB), (trip) =>
    trips.push(trip.trigger),
  );
  await sleep(20);
  fill(join(folders.temp, 'big'), 2);
  // What other tests delete meanwhile could hide the growth.
  const later = performance.now() + 61_000;
  jest.spyOn(performance, 'now').mockReturnValue(later);
  await limits.lastLook(signal);
  expect(trips).toEqual(['disk-limit']);
});
