import { randomBytes } from 'node:crypto';
import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as z from 'zod';

const count = z.int().nonnegative();

const indexSchema = z.object({
  /** What the installs that filled it connected to. `named`: the lockfile has it. `usual`: it is a configured registry. */
  hosts: z.array(z.object({ host: z.string(), port: z.int(), named: z.boolean(), usual: z.boolean() })),
  archives: z.array(z.object({ id: z.string(), path: z.string(), offset: count, size: count })),
  /** The whole body is one tar file. */
  seal: z.object({ sha256: z.string(), size: count, managerVersion: z.string() }).optional(),
  /** Where later steps download too: the store's files, by a digest of the command that did. */
  downloadedBy: z.record(z.string(), z.array(z.string())).optional(),
});

export type PackIndex = z.infer<typeof indexSchema>;

/**
 * An entry of the cache, in one file, so that it appears at once and one `stat` sizes it: a body, an index in JSON, and
 * the index's length. While it is open, it does not matter that another process prunes or replaces it.
 */
export interface Pack {
  file: FileHandle;
  index: PackIndex;
}

const LENGTH_BYTES = 4;
const MAX_INDEX_BYTES = 50_000_000;

/** Undefined where it is missing or damaged. */
export async function openPack(path: string): Promise<Pack | undefined> {
  const file = await open(path).catch(() => undefined);
  if (file === undefined) return undefined;
  try {
    const end = (await file.stat()).size - LENGTH_BYTES;
    const length = (await readRange(file, end, LENGTH_BYTES)).readUInt32BE();
    if (length > Math.min(end, MAX_INDEX_BYTES)) throw new Error('no index is that long');
    return { file, index: indexSchema.parse(JSON.parse((await readRange(file, end - length, length)).toString())) };
  } catch {
    await file.close();
    return undefined;
  }
}

export async function readRange(file: FileHandle, offset: number, size: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, offset);
  return buffer.subarray(0, bytesRead);
}

/** `fill` appends the body and returns its index, or nothing to leave the entry as it is. Readers see the old entry or the new one. */
export async function writePack(
  path: string,
  fill: (file: FileHandle) => Promise<PackIndex | undefined>,
): Promise<boolean> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const draft = draftOf(path);
  const file = await open(draft, 'wx+', 0o600);
  try {
    const filled = await fill(file);
    if (filled === undefined) return false;
    const index = Buffer.from(JSON.stringify(filled));
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32BE(index.length);
    await file.appendFile(Buffer.concat([index, length]));
    await rename(draft, path);
    return true;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

export function draftOf(path: string): string {
  return `${path}.${randomBytes(6).toString('hex')}.tmp`;
}
