import { posix } from 'node:path';
import { decodeText } from '../files/text.ts';
import type { Tree } from '../files/tree.ts';
import { type Call, moveTo } from '../plan/commands/deed.ts';
import { readOptions } from '../plan/commands/options.ts';

export interface Recipe {
  target: string;
  file: string;
  line: number;
  text: string;
}

const MAX_BYTES = 500_000;
const MAX_INCLUDES = 50;

/** For a call of make: the recipes of its goals and their prerequisites. Make's variables stay as written. */
export function recipesOf(
  { words: [path = '', ...args], directory: start }: Call,
  tree: Tree,
): { files: string[]; directory: string; recipes: Recipe[] } | undefined {
  if (!/^g?make$/.test(posix.basename(path))) return undefined;
  const options = readOptions(args, '-C --directory -f --file');
  const directory = moveTo(start, options.values('-C', '--directory')[0]);
  const file = [...options.values('-f', '--file'), 'GNUmakefile', 'makefile', 'Makefile']
    .map((name) => posix.join(directory, name))
    .find((name) => tree.kind(name) === 'file');
  if (file === undefined) return undefined;

  const { files, rules } = readMakefiles(tree, file, directory);
  const named = options.operands.filter((word) => !word.includes('='));
  const goals = new Set(
    named.length > 0 ? named : [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1),
  );
  const recipes: Recipe[] = [];
  for (const target of goals) {
    for (const { needs, commands, ...place } of rules.get(target) ?? []) {
      for (const need of needs) goals.add(need);
      if (commands.length > 0) recipes.push({ target, ...place, text: commands.join('\n') });
    }
  }
  return { files, directory, recipes };
}

interface MakeRule {
  file: string;
  line: number;
  needs: string[];
  commands: string[];
}

/** An included file's rules stand where it is included, which decides the default goal. */
function readMakefiles(
  tree: Tree,
  first: string,
  directory: string,
): { files: string[]; rules: Map<string, MakeRule[]> } {
  const files: string[] = [];
  const rules = new Map<string, MakeRule[]>();
  const read = (file: string): void => {
    const bytes = files.includes(file) || files.length > MAX_INCLUDES ? undefined : tree.readBytes(file, MAX_BYTES);
    if (bytes === undefined) return;
    files.push(file);
    let current: MakeRule | undefined;
    for (const [index, line] of decodeText(bytes).split(/\r?\n/).entries()) {
      if (line.startsWith('\t')) current?.commands.push(asShell(line));
      for (const name of /^[-s]?include\s+([^#]*)/.exec(line)?.[1]?.match(/\S+/g) ?? []) {
        // A .env that env-save writes differs from run to run, and holds no rule.
        if (!posix.basename(name).startsWith('.env')) read(posix.join(directory, name));
      }
      const [, targets, needs = '', inline] = /^([^\s:=#][^:=#]*)::?(?![:=])([^;]*)(?:;(.*))?/.exec(line) ?? [];
      if (targets === undefined) continue;
      current = { file, line: index + 1, needs: needs.split(/\s+/), commands: inline ? [asShell(inline)] : [] };
      for (const target of targets.trim().split(/\s+/)) {
        if (!rules.get(target)?.push(current)) rules.set(target, [current]);
      }
    }
  };
  read(first);
  return { files, rules };
}

function asShell(recipe: string): string {
  return recipe
    .replace(/^[\s@+-]+/, '')
    .replaceAll('$(MAKE)', 'make')
    .replaceAll('$$', '$');
}
