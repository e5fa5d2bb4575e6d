import { webcrypto } from 'node:crypto';
import type { RegistryClient } from '../ecosystems/common/inspection.ts';
import type { Download } from '../ecosystems/common/package-store.ts';
import type { Tree } from '../files/tree.ts';
import { inParallel } from '../process/parallel.ts';
import { writeBelow } from './move-into.ts';

const MAX_FILE_BYTES = 200_000_000;
const WIDTH = 8;

/** Copies of the downloads whose checksum the registry confirms. */
export class ConfirmedCopies {
  /** No step can see it. */
  readonly folder: string;
  /** Whether a download was left for its size. */
  isCut = false;
  readonly #copied = new Set<string>();
  #budget: number;

  constructor(folder: string, maxBytes: number) {
    this.folder = folder;
    this.#budget = maxBytes;
  }

  get count(): number {
    return this.#copied.size;
  }

  /** Steps have had their hands on `store`, and may be changing it meanwhile. */
  async add(downloads: Download[], store: Tree, registry: RegistryClient, signal: AbortSignal): Promise<void> {
    const waiting = downloads.filter(({ path }) => !this.#copied.has(path));
    await inParallel(waiting, WIDTH, async ({ path, sha1Url }) => {
      signal.throwIfAborted();
      const room = Math.min(this.#budget, MAX_FILE_BYTES);
      const bytes = room > 0 ? store.readBytes(path, room + 1) : undefined;
      // What fails the check counts too, so that a HOME full of junk is not read to its end.
      this.#budget -= bytes?.length ?? 0;
      if (room <= 0 || (bytes?.length ?? 0) > room) this.isCut = true;
      if (bytes === undefined || bytes.length > room) return;
      const digest = Buffer.from(await webcrypto.subtle.digest('SHA-1', bytes as Uint8Array<ArrayBuffer>));
      const { status, body } = await registry.get(sha1Url, { maxBytes: 100_000 });
      // Older checksums have a file's name beside them.
      if (status !== 200 || /\b[\da-f]{40}\b/.exec(body.toString().toLowerCase())?.[0] !== digest.toString('hex'))
        return;
      writeBelow(this.folder, { [path]: bytes });
      this.#copied.add(path);
    });
  }
}
