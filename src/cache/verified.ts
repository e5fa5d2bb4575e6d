import { createHash, webcrypto } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Archive } from '../ecosystems/common/package-store.ts';
import type { Tree } from '../files/tree.ts';
import { writeBelow } from './move-into.ts';
import { type Pack, type PackIndex, readRange, writePack } from './pack.ts';

const MAX_ARCHIVE_BYTES = 200_000_000;
/** Larger archives are hashed off the thread that serves the gate. */
const SMALL_BYTES = 1_000_000;

/** Puts the pack's archives that the lockfile asks for below `folder`, laid out as in HOME. Returns their ids. */
export async function unpackArchives(
  { file, index }: Pack,
  archives: Archive[],
  folder: string,
  signal: AbortSignal,
): Promise<Set<string>> {
  const kept = new Map(index.archives.map((one) => [one.id, one]));
  const wanted = byId(archives);
  // A manager that finds an archive by its hash would also take it for an entry whose address was never tried.
  const untried = new Set([...wanted].flatMap(([id, { hash }]) => (kept.has(id) ? [] : hash)));
  const served = new Set<string>();
  for (const [id, archive] of wanted) {
    signal.throwIfAborted();
    const one = kept.get(id);
    if (!one || untried.has(archive.hash) || one.size > MAX_ARCHIVE_BYTES || !archive.belongsAt(one.path)) continue;
    const bytes = await readRange(file, one.offset, one.size);
    if (!(await matches(archive, bytes))) continue;
    writeBelow(folder, { [one.path]: bytes, ...archive.signposts?.(bytes.length) });
    served.add(id);
  }
  return served;
}

export interface Harvest {
  archives: Archive[];
  /** Steps may be changing it meanwhile. */
  home: Tree;
  /** The pack that served the install, with the ids that it served. */
  earlier: { pack: Pack; served: Set<string> } | undefined;
  hosts: PackIndex['hosts'];
  maxBytes: number;
  /** Hears of each archive that is left out for its size. */
  onTooLarge(): void;
  signal: AbortSignal;
}

/** Saves the archives that the lockfile vouches for. False where HOME has none that the earlier pack lacked. */
export async function saveArchives(path: string, harvest: Harvest): Promise<boolean> {
  const { archives, home, earlier, hosts, maxBytes, signal } = harvest;
  const wanted = [...byId(archives)];
  const isNew = ([id, archive]: [string, Archive]): boolean =>
    !earlier?.served.has(id) && archive.find(home).some(({ from }) => home.kind(from) === 'file');
  if (!wanted.some(isNew)) return false;

  const kept = new Map(earlier?.pack.index.archives.map((one) => [one.id, one]));
  let budget = [...(earlier?.served ?? [])].reduce((left, id) => left - (kept.get(id)?.size ?? 0), maxBytes);
  const take = async (id: string, archive: Archive): Promise<{ path: string; bytes: Buffer } | undefined> => {
    const old = earlier?.served.has(id) && kept.get(id);
    if (earlier && old) {
      return { path: old.path, bytes: await readRange(earlier.pack.file, old.offset, old.size) };
    }
    for (const { from, to } of archive.find(home).filter((place) => archive.belongsAt(place.to))) {
      const room = Math.max(0, Math.min(budget, MAX_ARCHIVE_BYTES));
      const bytes = home.readBytes(from, room + 1);
      // What fails the check counts too, so that a HOME full of junk is not read to its end.
      budget -= bytes?.length ?? 0;
      if (bytes && bytes.length > room) harvest.onTooLarge();
      else if (bytes && (await matches(archive, bytes))) return { path: to, bytes };
    }
    return undefined;
  };
  return writePack(path, async (file) => {
    const index: PackIndex = { hosts, archives: [] };
    let offset = 0;
    for (const [id, archive] of wanted) {
      signal.throwIfAborted();
      const found = await take(id, archive);
      await (found ? file.appendFile(found.bytes) : breathe());
      if (found) index.archives.push({ id, path: found.path, offset, size: found.bytes.length });
      offset += found?.bytes.length ?? 0;
    }
    return index.archives.some(({ id }) => !earlier?.served.has(id)) ? index : undefined;
  });
}

// An origin can hold a token, so a pack has only its digest.
function byId(archives: Archive[]): Map<string, Archive> {
  return new Map(
    archives.map((one) => [createHash('sha256').update(`${one.hash} ${one.origin}`).digest('base64url'), one]),
  );
}

async function matches({ algorithm, hash }: Archive, bytes: Buffer): Promise<boolean> {
  if (bytes.length < SMALL_BYTES) return createHash(algorithm).update(bytes).digest('hex') === hash;
  const digest = await webcrypto.subtle.digest(algorithm.replace('sha', 'SHA-'), bytes as Uint8Array<ArrayBuffer>);
  return Buffer.from(digest).toString('hex') === hash;
}
