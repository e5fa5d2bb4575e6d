import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';
import { matchesGlob } from './node/workspace.ts';

const MAX_FOLDERS = 20_000;
const FOREIGN = /^(\..*|node_modules|vendor|target|venv|site-packages|testdata)$/;

/** The project's own files below `directory`, nearest first. */
export function* filesBelow(tree: Tree, directory: string): Generator<string> {
  const folders = [directory];
  for (const folder of folders) {
    for (const { name, kind } of tree.list(folder)) {
      if (kind === 'file') yield posix.join(folder, name);
      else if (kind === 'directory' && !FOREIGN.test(name) && folders.length < MAX_FOLDERS) {
        folders.push(posix.join(folder, name));
      }
    }
  }
}

export function hasFileBelow(tree: Tree, directory: string, name: RegExp): boolean {
  for (const file of filesBelow(tree, directory)) if (name.test(posix.basename(file))) return true;
  return false;
}

/** The folders that a workspace's globs name, from the repository's root. */
export function expandFolders(tree: Tree, root: string, globs: string[]): string[] {
  const descend = (folders: string[], part: string): string[] =>
    folders.slice(0, MAX_FOLDERS).flatMap((folder) => {
      if (!/[*?[]/.test(part)) return posix.join(folder, part);
      const found = tree.list(folder).filter(({ name, kind }) => kind === 'directory' && matchesGlob(name, part));
      return found.map(({ name }) => posix.join(folder, name));
    });
  const all = globs.flatMap((glob) => glob.split('/').reduce(descend, [root]));
  return [...new Set(all)].filter((folder) => tree.kind(folder) === 'directory');
}
