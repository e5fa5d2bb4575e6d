import { posix } from 'node:path';
import { checkCount } from '../../files/limits.ts';
import { ancestry } from '../../files/paths.ts';
import type { Tree } from '../../files/tree.ts';

export interface Directive {
  verb: string;
  words: string[];
  line: number;
}

export const MAX_DIRECTIVES = 20_000;
const NO_VERSION = /^v0\.0\.0(?:-00010101000000-0{12})?$/;

/** The directives of a go.mod or go.work, with its blocks spread out. */
export function readDirectives(tree: Tree, file: string): Directive[] {
  const directives: Directive[] = [];
  let block: string | undefined;
  for (const [index, text] of (tree.read(file) ?? '').split('\n').entries()) {
    const tokens = text.replace(/\/\/.*/s, '').match(/"[^"]*"|`[^`]*`|[()]|[^\s()]+/g) ?? [];
    const words = tokens.map((token) => token.replace(/^(["`])(.*)\1$/, '$2'));
    const [verb, ...rest] = block === undefined ? words : [block, ...words];
    if (words[0] === ')') block = undefined;
    else if (rest[0] === '(') block = rest[1] === ')' ? undefined : verb;
    else if (verb !== undefined && rest.length > 0) directives.push({ verb, words: rest, line: index + 1 });
    checkCount(file, directives.length, MAX_DIRECTIVES, 'directives');
  }
  return directives;
}

export function withVerb(directives: Directive[], verb: string): Directive[] {
  return directives.filter((directive) => directive.verb === verb);
}

export function firstWord(directives: Directive[], verb: string): string | undefined {
  return directives.find((directive) => directive.verb === verb)?.words[0];
}

/** The folder of the go.work that Go finds from a directory. */
export function workFileFolder(tree: Tree, directory: string): string | undefined {
  return ancestry(directory).find((folder) => tree.kind(posix.join(folder, 'go.work')) === 'file');
}

/** The nearest go.work's folder, and the modules that it uses. Undefined for a module that it leaves out. */
export function goWorkspace(tree: Tree, directory: string): { root: string; members: string[] } | undefined {
  const root = workFileFolder(tree, directory);
  if (root === undefined) return undefined;
  const uses = withVerb(readDirectives(tree, posix.join(root, 'go.work')), 'use');
  const members = [...new Set(uses.map(({ words }) => posix.join(root, words[0] ?? '', '.')))];
  return root === directory || members.includes(directory) ? { root, members } : undefined;
}

/** Whether a member requires another at a version that stands for none, with nothing to replace it. */
export function requiresUnpublished(tree: Tree, { root, members }: { root: string; members: string[] }): boolean {
  const files = [posix.join(root, 'go.work'), ...members.map((folder) => posix.join(folder, 'go.mod'))];
  const directives = files.flatMap((file) => readDirectives(tree, file));
  const named = (verb: string): Set<string | undefined> =>
    new Set(withVerb(directives, verb).map(({ words }) => words[0]));
  const [own, replaced] = [named('module'), named('replace')];
  return withVerb(directives, 'require').some(
    ({ words: [name, version = ''] }) => own.has(name) && !replaced.has(name) && NO_VERSION.test(version),
  );
}
