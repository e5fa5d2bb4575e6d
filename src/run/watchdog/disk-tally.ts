import { type BigIntStats, type Dir, lstatSync, opendirSync, readlinkSync, statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { errnoOf } from '../../errors/errors.ts';
import { namesIn } from '../../files/paths.ts';

/** What an empty file counts for, since a disk can run out of files as it can of blocks. */
export const LEAST_FILE_BYTES = 4096;
const SLICE_MS = 5;
// A small file that is counted twice matters less than the memory to know it again.
const REMEMBERED_FROM_BYTES = 65_536;
const MOST_REMEMBERED = 2_000_000;

/** One count of the disk space in files that were made or changed since some time. Nothing is counted twice. */
export class DiskTally {
  /** A folder could not be read, as one without permissions or with too long a path. */
  incomplete = false;
  readonly #since: bigint;
  readonly #signal: AbortSignal;
  readonly #seen = new Set<bigint>();
  readonly #devices = new Set<bigint>();
  #rested = performance.now();

  constructor(sinceMs: number, signal: AbortSignal) {
    this.#since = BigInt(sinceMs);
    this.#signal = signal;
  }

  /** Follows no link and enters no other file system. Stops past `enough`, as a step may write faster than this reads. */
  async below(roots: readonly string[], enough: number, since = this.#since): Promise<number> {
    let bytes = 0;
    // Latin-1 keeps the bytes of a name that is not UTF-8.
    const waiting = roots.map((root) => ({ path: Buffer.from(root).toString('latin1'), device: -1n }));
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const isRoot = next.device === -1n;
      for (const path of isRoot ? [next.path] : this.#entriesOf(next.path)) {
        const stats = this.#try(() => lstatSync(Buffer.from(path, 'latin1'), { bigint: true }));
        if (performance.now() - this.#rested > SLICE_MS) await this.#rest();
        if (bytes > enough || this.#signal.aborted) return bytes;
        if (!stats || (!isRoot && stats.isDirectory() && stats.dev !== next.device)) continue;
        if (isRoot) this.#devices.add(stats.dev);
        if (!this.#isNew(stats, isRoot)) continue;
        bytes += this.#bytesOf(stats, since);
        if (stats.isDirectory()) waiting.push({ path, device: stats.dev });
      }
    }
    return bytes;
  }

  /** Deleted files that these processes hold open, on the file systems that `below` has met. */
  async deleted(processes: readonly string[]): Promise<{ writable: number; readOnly: number }> {
    const bytes = { writable: 0, readOnly: 0 };
    for (const folder of processes) {
      for (const link of namesIn(`${folder}/fd`).map((fd) => `${folder}/fd/${fd}`)) {
        if (performance.now() - this.#rested > SLICE_MS) await this.#rest();
        try {
          if (!readlinkSync(link).endsWith(' (deleted)')) continue;
          const stats = statSync(link, { bigint: true });
          if (stats.nlink > 0n || !this.#devices.has(stats.dev) || !this.#isNew(stats)) continue;
          // The link's own mode is the descriptor's.
          bytes[lstatSync(link).mode & 0o200 ? 'writable' : 'readOnly'] += this.#bytesOf(stats);
        } catch {
          // It was closed in the meantime.
        }
      }
    }
    return bytes;
  }

  *#entriesOf(folder: string): Generator<string> {
    const dir: Dir | undefined = this.#try(() =>
      opendirSync(Buffer.from(folder, 'latin1'), { encoding: 'latin1', bufferSize: 256 }),
    );
    try {
      for (let entry; (entry = this.#try(() => dir?.readSync())); ) yield `${folder}/${entry.name}`;
    } finally {
      dir?.closeSync();
    }
  }

  #isNew(stats: BigIntStats, isRoot = false): boolean {
    const key = (stats.dev << 64n) | stats.ino;
    if (this.#seen.has(key)) return false;
    const mayRecur =
      isRoot || stats.isDirectory() || stats.nlink !== 1n || this.#bytesOf(stats) >= REMEMBERED_FROM_BYTES;
    if (mayRecur && this.#seen.size < MOST_REMEMBERED) this.#seen.add(key);
    return true;
  }

  #bytesOf({ ctimeMs, blocks }: BigIntStats, since = this.#since): number {
    return ctimeMs < since ? 0 : Math.max(LEAST_FILE_BYTES, Number(blocks) * 512);
  }

  #try<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (errnoOf(error) === 'EACCES' || errnoOf(error) === 'ENAMETOOLONG') this.incomplete = true;
      return undefined;
    }
  }

  async #rest(): Promise<void> {
    await nextTurn();
    this.#rested = performance.now();
  }
}
