import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Removes a link that lies on the way from `root` to its `path`, for a tree in which nothing runs meanwhile. */
export function removeLinkOn(root: string, path: string): void {
  let place = root;
  for (const name of path.split('/')) {
    place = join(place, name);
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) rmSync(place);
    if (!stats?.isDirectory()) return;
  }
}
