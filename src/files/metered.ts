import { countText, MAX_MANIFEST_BYTES, PastLimit, sizeText } from './limits.ts';
import type { Tree } from './tree.ts';

export const MAX_LOOKUPS = 500_000;
export const MAX_TOTAL_BYTES = 100_000_000;

const sources = new WeakMap<Tree, Tree>();
const firstReadings = new WeakMap<Tree, Tree>();

/** A tree for one reading of a project. Links and globs let a few small files stand for any number of them. */
export function metered(tree: Tree, most = { lookups: MAX_LOOKUPS, bytes: MAX_TOTAL_BYTES }): Tree {
  let [lookups, bytes] = [0, 0];
  const refuse = (path: string, limit: string): PastLimit =>
    new PastLimit(path, `takes the project past ${limit}`, "Narrow the workspace's members and path dependencies.");
  const counted = (path: string): string => {
    if (++lookups > most.lookups) throw refuse(path, `${countText(most.lookups)} look-ups of files`);
    return path;
  };
  const reading: Tree = {
    kind: (path) => tree.kind(counted(path)),
    list: (path) => tree.list(counted(path)),
    readBytes: (path, limit) => tree.readBytes(counted(path), limit),
    read(path, limit = MAX_MANIFEST_BYTES) {
      const text = tree.read(counted(path), limit);
      // A project has one lockfile, which has its own limit.
      if (limit <= MAX_MANIFEST_BYTES) bytes += text?.length ?? 0;
      if (bytes > most.bytes) throw refuse(path, `${sizeText(most.bytes)} of manifests and settings`);
      return text;
    },
  };
  sources.set(reading, tree);
  return reading;
}

/**
 * The same tree for all readings of one checkout, by which detection can remember a workspace that each member asks about.
 * Not for what reads after a step has run.
 */
export function sharedReading(tree: Tree): Tree {
  const source = sources.get(tree) ?? tree;
  const first = firstReadings.get(source) ?? tree;
  firstReadings.set(source, first);
  return first;
}
