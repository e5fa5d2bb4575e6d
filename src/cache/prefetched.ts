import { spawn, type StdioOptions } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { type Pack, type PackIndex, writePack } from './pack.ts';

const CHUNK_BYTES = 1 << 20;
/** The unit of `ulimit -f`. */
const BLOCK_BYTES = 512;

export interface Seal extends Pick<PackIndex, 'hosts' | 'downloadedBy'> {
  /** A store that only its manager has written to. */
  folder: string;
  managerVersion: string;
  maxBytes: number;
  /** From then on the folder may change. */
  onCopied?: () => void;
  signal: AbortSignal;
}

/** Saves a whole store. False where it is over `maxBytes`: an empty entry then tells later runs not to try again. */
export async function sealStore(path: string, seal: Seal): Promise<boolean> {
  const { folder, managerVersion, hosts, downloadedBy, maxBytes, signal } = seal;
  const script = `trap '' XFSZ; ulimit -f ${Math.floor(maxBytes / BLOCK_BYTES) + 1}; exec tar -cf - -b 512 .`;
  const fits = await writePack(path, async (file) => {
    const isWhole = await runTar(script, folder, ['ignore', file.fd, 'ignore'], signal);
    seal.onCopied?.();
    const { size } = await file.stat();
    if (size > maxBytes) return undefined;
    if (!isWhole) throw new Error('tar could not copy the store');
    return {
      hosts,
      downloadedBy,
      archives: [],
      seal: { sha256: await digest(file, size, signal), size, managerVersion },
    };
  });
  const empty = { sha256: `over ${maxBytes}`, size: 0, managerVersion };
  if (!fits) await writePack(path, () => Promise.resolve({ hosts: [], archives: [], seal: empty }));
  return fits;
}

/** Whether the entry only says that the store did not fit into `maxBytes`. */
export function isTooLarge({ index }: Pack, maxBytes: number): boolean {
  return index.seal?.sha256 === `over ${maxBytes}`;
}

/** Unpacks a store into `folder`, once for each opening. False where the entry is damaged: the folder is then of no use. */
export async function unsealStore({ file, index }: Pack, folder: string, signal: AbortSignal): Promise<boolean> {
  const { seal } = index;
  if (!seal?.size) return false;
  mkdirSync(folder, { recursive: true });
  const unpacking = runTar('exec tar -xf - -b 512 --no-same-owner', folder, [file.fd, 'ignore', 'ignore'], signal);
  const sha256 = await digest(file, seal.size, signal).finally(() => unpacking);
  return (await unpacking) && sha256 === seal.sha256;
}

// Node needs several times as long for tens of thousands of small files, and twice as long with a pipe between them.
function runTar(script: string, cwd: string, stdio: StdioOptions, signal: AbortSignal): Promise<boolean> {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
  const child = spawn('sh', ['-c', script], { cwd, env, signal, killSignal: 'SIGKILL', stdio });
  return new Promise((resolve) => {
    child.on('error', () => undefined).on('close', (code) => resolve(code === 0));
  });
}

async function digest(file: FileHandle, size: number, signal: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    signal.throwIfAborted();
    const { bytesRead } = await file.read(chunk, 0, Math.min(CHUNK_BYTES, size - offset), offset);
    if (bytesRead === 0) break;
    hash.update(chunk.subarray(0, bytesRead));
  }
  return hash.digest('hex');
}
