import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CacheEntries } from '../../src/cache/entries.ts';
import { moveInto } from '../../src/cache/move-into.ts';
import { openPack, writePack } from '../../src/cache/pack.ts';
import { isTooLarge, sealStore, unsealStore } from '../../src/cache/prefetched.ts';
import { saveArchives, unpackArchives } from '../../src/cache/verified.ts';
import { openTree } from '../../src/files/tree.ts';
import { scratch } from '../support/scratch.ts';

const { signal } = new AbortController();
const archive = (path, content, origin = path) => ({
  origin,
  algorithm: 'sha256' as const,
  hash: createHash('sha256').update(content).digest('hex'),
  belongsAt: (one) => one === path,
  find: () => [{ from: path, to: path }],
});

async function withPack(path, work) {
  const pack = await openPack(path);
  return Promise.resolve(work(pack)).finally(() => pack.file.close());
}

describe('archives', () => {
  async function save(archives, home, maxBytes = 1e9) {
    const path = join(scratch(), 'entry');
    await saveArchives(path, {
      archives,
      home: openTree(home),
      earlier: undefined,
      hosts: [],
      maxBytes,
      signal,
      onTooLarge() {},
    });
    return path;
  }
  async function served(path, archives) {
    const folder = scratch();
    await withPack(path, (pack) => unpackArchives(pack, archives, folder, signal));
    return readdirSync(folder);
  }

  test('only a regular file of HOME with the right hash is saved', async () => {
    const large = 'x'.repeat(2_000_000);
    const home = scratch({ good: 'a', large, changed: 'B' });
    symlinkSync(join(scratch({ file: 'c' }), 'file'), join(home, 'link'));
    execFileSync('mkfifo', [join(home, 'fifo')]);
    const contents = { good: 'a', large, changed: 'b', link: 'c', fifo: '', missing: 'd' };
    const archives = Object.entries(contents).map(([path, content]) => archive(path, content));
    expect(await served(await save(archives, home), archives)).toEqual(['good', 'large']);
  });

  test('saving stops at the size limit, and nothing is written where nothing is sound', async () => {
    const archives = [archive('a', '12345'), archive('b', '67890')];
    const home = scratch({ a: '12345', b: '67890' });
    expect(await served(await save(archives, home, 7), archives)).toEqual(['a']);
    expect(readdirSync(join(await save(archives, home, 3), '..'))).toEqual([]);
  });

  test('an archive is not served to a path that is not its own, nor where another address shares its hash', async () => {
    const one = archive('a', 'same');
    const path = await save([one], scratch({ a: 'same' }));
    expect(await served(path, [{ ...one, belongsAt: () => false }])).toEqual([]);
    expect(await served(path, [one, archive('a', 'same', 'elsewhere')])).toEqual([]);
  });

  test('no cut of an entry opens', async () => {
    const path = await save([archive('a', 'text')], scratch({ a: 'text' }));
    for (let size = readFileSync(path).length - 1; size >= 0; size--) {
      truncateSync(path, size);
      expect(await openPack(path)).toBeUndefined();
    }
  });
});

describe('a sealed store', () => {
  const seal = (path, folder, maxBytes = 1e9) =>
    sealStore(path, { folder, managerVersion: '1', hosts: [], maxBytes, signal });

  test('comes back whole, unless a byte changed', async () => {
    const [path, folder] = [join(scratch(), 'entry'), scratch()];
    await seal(path, scratch({ 'a/b': 'genuine' }));
    expect(await withPack(path, (pack) => unsealStore(pack, folder, signal))).toBe(true);
    expect(readFileSync(join(folder, 'a/b'), 'utf8')).toBe('genuine');
    writeFileSync(path, readFileSync(path, 'latin1').replace('genuine', 'spoiled'), 'latin1');
    expect(await withPack(path, (pack) => unsealStore(pack, scratch(), signal))).toBe(false);
  });

  test('that is too large leaves a note, which holds only for that limit', async () => {
    const path = join(scratch(), 'entry');
    await seal(path, scratch({ a: 'x'.repeat(5000) }), 1000);
    await withPack(path, async (pack) => {
      expect([isTooLarge(pack, 1000), isTooLarge(pack, 2000)]).toEqual([true, false]);
      expect(await unsealStore(pack, scratch(), signal)).toBe(false);
    });
  });

  test('that is missing leaves nothing', async () => {
    const folder = scratch();
    await expect(seal(join(folder, 'entry'), join(folder, 'none'))).rejects.toThrow('tar could not copy');
    expect(readdirSync(folder)).toEqual([]);
  });
});

test('a graft replaces nothing and follows no link', () => {
  const [home, outside] = [scratch({ 'kept/file': 'old' }), scratch()];
  symlinkSync(outside, join(home, 'link'));
  moveInto(scratch({ 'kept/file': 'new', 'kept/more': '', 'link/file': '' }), home);
  expect(readFileSync(join(home, 'kept/file'), 'utf8')).toBe('old');
  expect(existsSync(join(home, 'kept/more'))).toBe(true);
  expect(readdirSync(outside)).toEqual([]);
});

describe('the shelf', () => {
  const family = `npm-linux-x64-${'a'.repeat(32)}`;
  const keyOf = (digit, isPrivate = false) => ({
    family,
    name: `${family}-${digit.repeat(32)}`,
    isPrivate,
    names: () => false,
    configures: () => false,
  });
  function remoteCache() {
    const folder = scratch();
    const keys = [];
    const upload = (key, path) => Promise.resolve(copyFileSync(path, join(folder, keys[keys.push(key) - 1])));
    const download = (prefixes, path) => {
      const key = prefixes.map((prefix) => keys.findLast((one) => one.startsWith(prefix))).find(Boolean);
      if (key) copyFileSync(join(folder, key), path);
      return Promise.resolve(key);
    };
    return { folder, keys, upload, download };
  }
  async function fill(shelf) {
    await writePack(shelf.path, () => Promise.resolve({ hosts: [], archives: [] }));
    await shelf.publish(signal);
  }
  async function finds(shelf, orOlder) {
    const pack = await shelf.find(orOlder, signal);
    await pack?.file.close();
    return pack !== undefined;
  }

  test("serves another lockfile's entry only on request, and shares no private one", async () => {
    const remote = remoteCache();
    await fill(new CacheEntries(scratch(), keyOf('1', true), remote));
    expect(remote.keys).toEqual([]);
    await fill(new CacheEntries(scratch(), keyOf('1'), remote));
    const next = new CacheEntries(scratch(), keyOf('2'), remote);
    expect([await finds(next, false), await finds(next, true)]).toEqual([false, true]);
  });

  test('outdoes a damaged remote entry with a new key', async () => {
    const remote = remoteCache();
    await fill(new CacheEntries(scratch(), keyOf('1'), remote));
    writeFileSync(join(remote.folder, remote.keys[0]), 'damaged');
    const second = new CacheEntries(scratch(), keyOf('1'), remote);
    expect(await finds(second, true)).toBe(false);
    await fill(second);
    expect(new Set(remote.keys).size).toBe(2);
    expect(await finds(new CacheEntries(scratch(), keyOf('1'), remote), false)).toBe(true);
  });

  test('keeps three entries of a family', async () => {
    const stateDir = scratch();
    for (const digit of '12345') await fill(new CacheEntries(stateDir, keyOf(digit), undefined));
    expect(readdirSync(join(stateDir, 'cache/packages'))).toHaveLength(3);
  });
});
