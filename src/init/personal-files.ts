import { join, posix } from 'node:path';
import { realPath } from '../files/paths.ts';
import { openTree, type Tree } from '../files/tree.ts';
import { isGitIgnored } from '../scenario/git-ignored.ts';

const PERSONAL = /^\.env|\.env$|compose\.override\./;

/** A checkout without its owner's own `.env` and Compose override, which no fresh clone has. */
export function openWithoutPersonalFiles(folder: string): Tree {
  const [tree, root] = [openTree(folder), realPath(folder) ?? folder];
  const isHidden = (path: string): boolean =>
    PERSONAL.test(posix.basename(path)) && tree.kind(path) === 'file' && isGitIgnored(root, join(root, path));
  return {
    ...tree,
    kind: (path) => (isHidden(path) ? undefined : tree.kind(path)),
    read: (path, limit) => (isHidden(path) ? undefined : tree.read(path, limit)),
    readBytes: (path, limit) => (isHidden(path) ? undefined : tree.readBytes(path, limit)),
  };
}
