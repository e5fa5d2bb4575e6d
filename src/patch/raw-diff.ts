import type { Change } from './swap.ts';

/** The mode of a submodule or a nested repository. */
export const GITLINK = '160000';

const STATUSES: Record<string, Change['status']> = { A: 'added', D: 'deleted' };

/** Reads the output of git's `--raw -z --no-renames`. */
export function parseRawDiff(output: string): (Change & { modes: string[] })[] {
  return [...output.matchAll(/:(\d+) (\d+) \w+ \w+ ([A-Z])\0([^\0]+)\0/g)].map(
    ([, before = '', after = '', letter = '', path = '']) => ({
      path,
      status: STATUSES[letter] ?? 'modified',
      modes: [before, after],
    }),
  );
}
