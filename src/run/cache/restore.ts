import { join } from 'node:path';
import type { Pack } from '../../cache/pack.ts';
import { unsealStore } from '../../cache/prefetched.ts';
import { unpackArchives } from '../../cache/verified.ts';
import type { Store } from '../../ecosystems/common/package-store.ts';
import { openTree } from '../../files/tree.ts';
import type { EarlierFiles } from '../watchdog/disk-use.ts';

export interface Restored {
  pack: Pack;
  /** The packages that came out of it. */
  count: number;
  /** The ids of those that are archives. */
  served: Set<string>;
}

/** A tar file's smallest member has an eighth of a block. An archive also needs folders, and maybe a signpost. */
const MOST_GROWTH = { factor: 8, bytesPerArchive: 32_768 };

/** Unpacks an entry below `ready`, which is laid out as HOME is. */
export async function unpackEntry(pack: Pack, store: Store, ready: string, signal: AbortSignal): Promise<Restored> {
  const served =
    store.kind === 'verified' ? await unpackArchives(pack, store.archives, ready, signal) : new Set<string>();
  const folder = store.kind === 'verified' ? ready : join(ready, store.folder);
  if (store.kind === 'verified' || !(await unsealStore(pack, folder, signal)))
    return { pack, served, count: served.size };
  const tree = openTree(folder);
  const count = store.kind === 'confirmed' ? store.downloads(tree).length : (store.countIn?.(tree) ?? store.packages);
  return { pack, served, count };
}

/** What these files of an entry can take on disk at most. */
export function sparedFiles({ index }: Pack, paths: string[]): EarlierFiles {
  const mostBytes = index.archives.reduce(
    (sum, { size }) => sum + size + MOST_GROWTH.bytesPerArchive,
    (index.seal?.size ?? 0) * MOST_GROWTH.factor,
  );
  return { paths, mostBytes };
}
