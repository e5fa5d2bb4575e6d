import { closeSync, constants, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { orUndefined } from '../errors/errors.ts';
import { checkBytes, MAX_MANIFEST_BYTES } from './limits.ts';
import { entriesIn, isInside, realPath } from './paths.ts';
import { decodeText } from './text.ts';

export { MAX_FILE_BYTES } from './limits.ts';

export interface TreeEntry {
  name: string;
  /** Links count as `other`, so a walk never loops. */
  kind: 'file' | 'directory' | 'other';
}

/** Read access to a checkout. Paths are relative to its root; whatever leads out of it does not exist. */
export interface Tree {
  kind(path: string): 'file' | 'directory' | undefined;
  /** Sorted by name; empty where `path` is no folder. */
  list(path: string): TreeEntry[];
  /** Undefined where there is no regular file. Throws `PastLimit` past `limit`, by default that of a manifest. */
  read(path: string, limit?: number): string | undefined;
  /** At most the first `limit` bytes. */
  readBytes(path: string, limit: number): Buffer | undefined;
}

export interface FolderTree extends Tree {
  /** At most the last `limit` bytes. */
  readEnd(path: string, limit: number): Buffer | undefined;
}

/** A step may have rearranged the folder, so links out of it, FIFOs and devices are never opened. */
export function openTree(folder: string): FolderTree {
  const root = realPath(folder) ?? folder;

  const locate = (path: string): string | undefined => {
    const real = realPath(join(root, path));
    return real !== undefined && isInside(root, real) ? real : undefined;
  };
  const kind: Tree['kind'] = (path) => {
    const real = locate(path);
    const stats = real === undefined ? undefined : statSync(real, { throwIfNoEntry: false });
    if (stats?.isFile()) return 'file';
    return stats?.isDirectory() ? 'directory' : undefined;
  };
  const readPart = (path: string, limit: number, part: 'start' | 'end'): Buffer | undefined => {
    const real = kind(path) === 'file' ? locate(path) : undefined;
    return real === undefined ? undefined : readRegularFile(root, real, limit, part);
  };

  return {
    kind,
    readBytes: (path, limit) => readPart(path, limit, 'start'),
    readEnd: (path, limit) => readPart(path, limit, 'end'),
    list: (path) => listFolder(locate(path)),
    read(path, limit = MAX_MANIFEST_BYTES) {
      const bytes = readPart(path, limit + 1, 'start');
      checkBytes(path, bytes?.length ?? 0, limit);
      return bytes && decodeText(bytes);
    },
  };
}

/** One folder of a tree. */
export function subtree(tree: Tree, folder: string): Tree {
  return {
    kind: (path) => tree.kind(join(folder, path)),
    list: (path) => tree.list(join(folder, path)),
    read: (path, limit) => tree.read(join(folder, path), limit),
    readBytes: (path, limit) => tree.readBytes(join(folder, path), limit),
  };
}

function listFolder(path: string | undefined): TreeEntry[] {
  const entries = path === undefined ? [] : entriesIn(path);
  return entries
    .map((entry): TreeEntry => {
      if (entry.isFile()) return { name: entry.name, kind: 'file' };
      return { name: entry.name, kind: entry.isDirectory() ? 'directory' : 'other' };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function readRegularFile(root: string, path: string, limit: number, part: 'start' | 'end'): Buffer | undefined {
  const fd = orUndefined(() => openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK));
  if (fd === undefined) return undefined;
  try {
    // A running process could have swapped a parent folder for a link since the path was checked.
    const opened = process.platform === 'linux' ? realPath(`/proc/self/fd/${fd}`) : path;
    const stats = fstatSync(fd);
    if (!stats.isFile() || opened === undefined || !isInside(root, opened)) return undefined;
    const buffer = Buffer.allocUnsafe(Math.min(stats.size, limit));
    return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, part === 'end' ? stats.size - buffer.length : 0));
  } finally {
    closeSync(fd);
  }
}
