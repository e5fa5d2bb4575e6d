import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';
import type { Gap } from '../report/gaps.ts';

const MAX_ENTRIES = 300_000;
const MAX_FILES = 200;
// What installs and builds make. An earlier step's output is not the repository's.
const MADE = new Set(['.git', 'node_modules', '.venv', 'target', '__pycache__']);
const CANDIDATE =
  /^[^.]+$|\.(?:exe|dll|so|dylib|node|bin|out|elf|run|pyd|appimage|\d+)$|(?:linux|darwin|x64|x86|amd64|arm64)[^.]*$/i;
// ELF, and Mach-O in its four forms.
const MAGIC = /^(?:7f454c46|feedfac[ef]|c[ef]faedfe|cafebabe000000)/;

/** The native programs and libraries in a checkout, or in one folder of it. */
export function findExecutables(tree: Tree, top = '.'): { files: string[]; gaps: Gap[] } {
  const files: string[] = [];
  const folders = [top];
  let entries = 0;
  for (const folder of folders) {
    for (const { name, kind } of tree.list(folder)) {
      if (++entries > MAX_ENTRIES || files.length >= MAX_FILES) return { files, gaps: [{ code: 'too-many-files' }] };
      if (kind === 'directory' && !MADE.has(name)) folders.push(posix.join(folder, name));
      if (kind !== 'file' || !CANDIDATE.test(name)) continue;
      const file = posix.join(folder, name);
      if (isExecutable(tree.readBytes(file, 64))) files.push(file);
    }
  }
  return { files, gaps: [] };
}

export function isExecutable(bytes: Buffer | undefined): boolean {
  if (bytes === undefined) return false;
  const start = bytes.subarray(0, 64);
  return MAGIC.test(start.toString('hex')) || (start.toString('latin1').startsWith('MZ') && start.includes(0));
}
