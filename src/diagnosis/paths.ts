import { posix } from 'node:path';
import type { Failed } from './rule.ts';

const WORD = /[\w@.+/-]+/g;

/** The words of a line that may be paths. */
export function pathWords(line: string): string[] {
  return (line.match(WORD) ?? []).map((word) => word.replace(/(?<=\w)\.$/, ''));
}

/** Where in the repository a path that a step printed may lie. A relative one may start in any of `folders`. */
export function inRepository({ target, step }: Failed, word: string, folders: string[] = []): string[] {
  // Wherever steps see the clone, its folder has this name and parent.
  const root = `/work/${target.name}/`;
  const paths = word.startsWith('/')
    ? word.includes(root)
      ? [posix.normalize(word.slice(word.indexOf(root) + root.length))]
      : []
    : [...folders, step?.directory ?? '.'].map((folder) => posix.join(folder, word));
  return [...new Set(paths)].filter((path) => !/^(?:\.\.?(?:\/|$)|\/)/.test(path));
}
