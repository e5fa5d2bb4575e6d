import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeLinkOn } from '../files/links.ts';
import { realPath } from '../files/paths.ts';
import { removeTree } from '../files/remove.ts';
import type { Access } from '../scenario/access.ts';

/** Fills a HOME that no step has touched yet. */
export function stageHome(home: string, { files, directories }: Access['home']): void {
  for (const path of [...directories, ...files.map((file) => dirname(file.path))]) {
    mkdirSync(join(home, path), { recursive: true, mode: 0o700 });
  }
  for (const { path, content } of files) writeFileSync(join(home, path), content, { mode: 0o600, flag: 'wx' });
}

/** Fills a kept HOME again. */
export async function restageHome(home: string, { files }: Access['home']): Promise<void> {
  for (const { path } of files) {
    removeLinkOn(home, path);
    await removeTree(join(home, path));
  }
  stageHome(home, { files, directories: [] });
}

/** Takes the staged files out of a HOME that is being kept. */
export async function unstageHome(home: string, { files }: Access['home']): Promise<void> {
  const root = realPath(home);
  if (root === undefined) return;
  for (const { path } of files) {
    const file = join(root, path);
    // Where a step has moved or relinked the file's folder, the file could be anywhere in HOME.
    if (realPath(dirname(file)) !== dirname(file)) return removeTree(root);
    await removeTree(file).catch(() => removeTree(root));
  }
}
