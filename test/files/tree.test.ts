import { appendFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { MAX_FILE_BYTES, openTree } from '../../src/files/tree.ts';
import { scratch } from '../support/scratch.ts';

test('a file past the limit is named, not cut short', () => {
  const folder = scratch({ 'yarn.lock': '' });
  truncateSync(join(folder, 'yarn.lock'), MAX_FILE_BYTES + 1);
  expect(() => openTree(folder).read('yarn.lock', MAX_FILE_BYTES)).toThrow('yarn.lock is larger than 64MB');
});

test('a file is no folder, and a folder no file', () => {
  const tree = openTree(scratch({ 'folder/file': '' }));
  expect([tree.list('folder/file'), tree.read('folder')]).toEqual([[], undefined]);
});

test("a file's end is read by itself, however large the file", () => {
  const folder = scratch({ short: 'end', long: '' });
  truncateSync(join(folder, 'long'), MAX_FILE_BYTES + 1);
  appendFileSync(join(folder, 'long'), 'the end');
  const ends = ['short', 'long', 'none'].map((name) => openTree(folder).readEnd(name, 7)?.toString());
  expect(ends).toEqual(['end', 'the end', undefined]);
});
