import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { toBytes } from '../../files/text.ts';
import type { ResourceContext, ResourceHandler } from '../handler.ts';
import { differences } from './differences.ts';
import type { Entry } from './entry.ts';
import { Pace } from './pace.ts';
import { restoreTree } from './restore.ts';
import { saveTree, scanTree } from './scan.ts';
import { copyVault, type Vault } from './vault.ts';

export type Snapshots = Pick<ResourceHandler, 'createCheckpoint' | 'rollbackTo' | 'dispose'>;

/** Checkpoints of the context's folder, which nothing else may write meanwhile. They cost nothing until the first. */
export function snapshots(
  context: Pick<ResourceContext, 'name' | 'folder' | 'store' | 'signal'>,
  wrap = (copies: Vault): Vault => copies,
): Snapshots {
  const root = toBytes(context.folder);
  const copies = join(context.store, 'files');
  const vault = wrap(copyVault(copies));
  const checkpoints = new Map<string, Entry>();
  let last: Entry | undefined;
  return {
    async createCheckpoint({ name }) {
      const pace = new Pace(context.signal);
      if (checkpoints.has(name)) throw new Error(`${context.name} already has a checkpoint ${name}`);
      mkdirSync(copies, { recursive: true, mode: 0o700 });
      const tree = await scanTree(root, last, vault, pace);
      await saveTree(root, tree, last, vault, pace);
      await vault.seal?.(name, tree);
      await letClockMove(context.store);
      last = tree;
      checkpoints.set(name, tree);
      return { name, method: vault.method };
    },
    async rollbackTo(name, beforeUndo) {
      const pace = new Pace(context.signal);
      const wanted = checkpoints.get(name);
      if (!wanted) throw new Error(`${context.name} has no checkpoint ${name}`);
      const now = await scanTree(root, last, vault, pace);
      const { undone, needed } = differences(now, wanted);
      beforeUndo(undone);
      await vault.open?.(name, needed);
      await letClockMove(context.store);
      const restored = await restoreTree(root, now, wanted, vault, pace);
      await letClockMove(context.store);
      last = restored;
      return { name, undone };
    },
    dispose: () => Promise.resolve({ problems: [] }),
  };
}

/** The file system's clock moves in ticks, and a change within the tick of the last one would keep its ctime. */
async function letClockMove(store: string): Promise<void> {
  const stamp = (): number => {
    writeFileSync(join(store, 'clock'), '.');
    return lstatSync(join(store, 'clock')).ctimeMs;
  };
  const first = stamp();
  for (let turn = 0; turn < 50 && stamp() === first; turn++) await sleep(1);
}
