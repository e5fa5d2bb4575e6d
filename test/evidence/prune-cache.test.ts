import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { pruneCache } from '../../src/evidence/prune-cache.ts';
import { scratch } from '../support/scratch.ts';

const HOUR_MS = 3_600_000;
const pack = (digit, ending = '') => `packages/npm-linux-x64-${'a'.repeat(32)}-${digit.repeat(32)}.pack${ending}`;
const DRAFT = '.0123456789ab.tmp';

/** A state folder whose cache has 100 bytes at each path, last used that many hours ago. */
function prune(ages, { by = 'policy', maxBytes = 1e9, runBytes = 0, dryRun = false } = {}) {
  const stateDir = scratch(Object.fromEntries(Object.keys(ages).map((path) => [`cache/${path}`, 'x'.repeat(100)])));
  for (const [path, hours] of Object.entries<number>(ages)) {
    const time = new Date(Date.now() - hours * HOUR_MS);
    utimesSync(join(stateDir, 'cache', path), time, time);
  }
  const runs = {
    dryRun,
    removed: [],
    left: [],
    problems: [],
    deletedCount: 0,
    freedBytes: 0,
    remainingBytes: runBytes,
  };
  const cleaning = pruneCache(stateDir, { by, matches: () => true } as never, maxBytes, runs);
  const gone = cleaning.removed.map(({ runId, why }) => `${runId} ${why}`);
  return { ...cleaning, gone, files: readdirSync(join(stateDir, 'cache/packages')).length };
}

test('the cache gets the room that the runs leave, and the least used goes first', () => {
  expect(prune({ [pack('1')]: 1, [pack('2')]: 2 }, { maxBytes: 1000, runBytes: 850 })).toMatchObject({
    gone: ['cache/npm-aaaaaa-222222 cache-over-cap'],
    freedBytes: 100,
    remainingBytes: 950,
    files: 1,
  });
});

test("an unused entry and a killed writer's draft expire", () => {
  const { gone } = prune({ [pack('1')]: 169, [pack('2')]: 167, [pack('3', DRAFT)]: 1, [pack('4', DRAFT)]: 0 });
  expect(gone).toEqual(['cache/npm-aaaaaa-111111 expired', 'cache/npm-aaaaaa-333333 expired']);
});

test("--all takes the review's answers too, and leaves a live draft and what is not ours", () => {
  const ages = { [pack('1')]: 1, [pack('2', DRAFT)]: 0, 'packages/notes.txt': 999, 'review/npm-1/answer': 0 };
  const gone = ['cache/npm-aaaaaa-111111 asked', 'cache/review asked'];
  expect(prune(ages, { by: 'all' })).toMatchObject({ gone, files: 2, freedBytes: 4196 });
  expect(prune(ages, { by: 'all', dryRun: true })).toMatchObject({ gone, files: 3 });
  expect(prune(ages, { by: 'run', maxBytes: 0 })).toMatchObject({ gone: [], files: 3 });
});

test("the draft of a crate's answer counts, and goes with the answers", () => {
  const ages = { [pack('1')]: 1, [`review/crate-1-${'a'.repeat(64)}.json${DRAFT}`]: 1 };
  expect(prune(ages, { by: 'all' })).toMatchObject({ freedBytes: 4196, remainingBytes: 0 });
});
