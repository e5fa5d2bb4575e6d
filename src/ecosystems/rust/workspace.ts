import { posix } from 'node:path';
import { ancestry } from '../../files/paths.ts';
import { expandFolders } from '../../files/search.ts';
import { peekToml, type Table } from '../../files/toml.ts';
import type { Tree } from '../../files/tree.ts';
import { entriesAt, textsAt, valueAt } from '../../files/values.ts';

const KINDS = ['dependencies', 'dev-dependencies', 'build-dependencies'];

/** As Cargo finds it: the nearest `[workspace]` that does not exclude the folder. */
export function cargoRoot(tree: Tree, directory: string): string {
  const root = ancestry(directory).find((folder) => {
    const workspace = peekToml(tree, posix.join(folder, 'Cargo.toml'))?.workspace;
    const isExcluded = textsAt(workspace, 'exclude').some((path) =>
      `${directory}/`.startsWith(posix.join(folder, path, '/')),
    );
    return workspace !== undefined && !isExcluded;
  });
  return root ?? directory;
}

export function cargoMembers(tree: Tree, root: string): string[] {
  const file = posix.join(root, 'Cargo.toml');
  const globs = textsAt(peekToml(tree, file), 'workspace', 'members');
  return expandFolders(tree, file, globs).filter((folder) => folder !== root && tree.kind(`${folder}/Cargo.toml`));
}

/** The members that Cargo leaves out at the workspace's root, unless it is given `--workspace`. */
export function otherMembers(tree: Tree, root: string): string[] {
  const file = posix.join(root, 'Cargo.toml');
  const manifest = peekToml(tree, file);
  const listed = textsAt(manifest, 'workspace', 'default-members');
  if (listed.length === 0 && manifest?.package === undefined) return [];
  const defaults = new Set(expandFolders(tree, file, listed));
  return cargoMembers(tree, root).filter((folder) => !defaults.has(folder) && cargoRoot(tree, folder) === root);
}

export function dependenciesOf(manifest: Table): [string, unknown][] {
  const tables = [manifest, valueAt(manifest, 'workspace'), ...entriesAt(manifest, 'target').map(([, table]) => table)];
  return tables.flatMap((table) => KINDS.flatMap((kind) => entriesAt(table, kind)));
}
