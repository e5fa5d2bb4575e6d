import { webcrypto } from 'node:crypto';
import type { RegistryClient } from '../ecosystems/common/inspection.ts';
import type { Download } from '../ecosystems/common/package-store.ts';
import type { Tree } from '../files/tree.ts';
import { inParallel } from '../process/parallel.ts';
import { writeBelow } from './move-into.ts';

const MAX_FILE_BYTES = 200_000_000;
const WIDTH = 8;

interface Confirmation {
  /** Steps have had their hands on it. */
  store: Tree;
  registry: RegistryClient;
  /** A folder that no step can see. */
  target: string;
  maxBytes: number;
  signal: AbortSignal;
}

/** Copies the downloads whose checksum the registry confirms. Returns how many, and whether any was left for its size. */
export async function copyConfirmed(
  downloads: Download[],
  { store, registry, target, maxBytes, signal }: Confirmation,
): Promise<{ count: number; isCut: boolean }> {
  const result = { count: 0, isCut: false };
  let budget = maxBytes;
  await inParallel(downloads, WIDTH, async ({ path, sha1Url }) => {
    signal.throwIfAborted();
    const room = Math.min(budget, MAX_FILE_BYTES);
    const bytes = room > 0 ? store.readBytes(path, room + 1) : undefined;
    // What fails the check counts too, so that a HOME full of junk is not read to its end.
    budget -= bytes?.length ?? 0;
    if (room <= 0 || (bytes?.length ?? 0) > room) result.isCut = true;
    if (bytes === undefined || bytes.length > room) return;
    const digest = Buffer.from(await webcrypto.subtle.digest('SHA-1', bytes as Uint8Array<ArrayBuffer>)).toString(
      'hex',
    );
    const { status, body } = await registry.get(sha1Url, { maxBytes: 100_000 });
    // Older checksums have a file's name beside them.
    if (status !== 200 || /\b[\da-f]{40}\b/.exec(body.toString().toLowerCase())?.[0] !== digest) return;
    writeBelow(target, { [path]: bytes });
    result.count++;
  });
  return result;
}
