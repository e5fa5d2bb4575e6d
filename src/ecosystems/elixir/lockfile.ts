import { checkCount, MAX_PACKAGES } from '../../files/limits.ts';
import type { Tree } from '../../files/tree.ts';
import { flatten, itemsOf, readTerms } from './terms.ts';

export type LockEntry = { name: string; line: number } & (
  | {
      source: 'hex';
      /** The package's name on Hex, where the dependency has another. */
      package: string;
      version: string;
      /** `mix`, `rebar3` or `make`. */
      buildTools: string[];
      repository: string;
      /** Old versions of Hex wrote only the first of the two. */
      checksums: number;
    }
  | { source: 'git'; url: string; commit: string }
);

/** Undefined where there is no such file. */
export function readLockfile(tree: Tree, file: string): LockEntry[] | undefined {
  const text = tree.read(file);
  if (text === undefined) return undefined;
  const terms = flatten(readTerms(file, text));
  const entries = terms.flatMap(({ kind, text: name, line }, at): LockEntry[] => {
    const tuple = terms[at + 1];
    if (kind !== 'key' || tuple?.kind !== '{') return [];
    const items = itemsOf(tuple.inner).map(([term]) => term);
    const [source, first = '', second = '', inner = '', , , repository = 'hexpm', outer = ''] = items.map(
      (term) => term?.text,
    );
    if (source === 'git') return [{ name, line, source, url: first, commit: second }];
    if (source !== 'hex') return [];
    const buildTools = items[4]?.inner.flatMap((tool) => (tool.kind === 'atom' ? tool.text : [])) ?? [];
    const checksums = [inner, outer].filter((sum) => /^[\da-f]{64}$/.test(sum)).length;
    return [{ name, line, source, package: first, version: second, buildTools, repository, checksums }];
  });
  checkCount(file, entries.length, MAX_PACKAGES, 'packages');
  return entries;
}
