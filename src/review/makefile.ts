import { posix } from 'node:path';
import { decodeText } from '../files/text.ts';
import type { Tree } from '../files/tree.ts';
import { type Call, moveTo } from '../plan/commands/deed.ts';
import { readOptions } from '../plan/commands/options.ts';

export interface Recipe {
  target: string;
  line: number;
  text: string;
}

const MAX_BYTES = 500_000;

/** For a call of make: the recipes of its goals and their prerequisites. Make's variables stay as written. */
export function recipesOf(
  { words: [path = '', ...args], directory: start }: Call,
  tree: Tree,
): { file: string; directory: string; recipes: Recipe[] } | undefined {
  if (!/^g?make$/.test(posix.basename(path))) return undefined;
  const options = readOptions(args, '-C --directory -f --file');
  const directory = moveTo(start, options.values('-C', '--directory')[0]);
  const file = [...options.values('-f', '--file'), 'GNUmakefile', 'makefile', 'Makefile']
    .map((name) => posix.join(directory, name))
    .find((name) => tree.kind(name) === 'file');
  const bytes = file && tree.readBytes(file, MAX_BYTES);
  if (!file || !bytes) return undefined;

  const rules = readRules(decodeText(bytes));
  const named = options.operands.filter((word) => !word.includes('='));
  const goals = new Set(
    named.length > 0 ? named : [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1),
  );
  const recipes: Recipe[] = [];
  for (const target of goals) {
    for (const { line, needs, commands } of rules.get(target) ?? []) {
      for (const need of needs) goals.add(need);
      if (commands.length > 0) recipes.push({ target, line, text: commands.join('\n') });
    }
  }
  return { file, directory, recipes };
}

interface MakeRule {
  line: number;
  needs: string[];
  commands: string[];
}

function readRules(text: string): Map<string, MakeRule[]> {
  const rules = new Map<string, MakeRule[]>();
  let current: MakeRule | undefined;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (line.startsWith('\t'))
      current?.commands.push(
        line
          .replace(/^[\s@+-]+/, '')
          .replaceAll('$(MAKE)', 'make')
          .replaceAll('$$', '$'),
      );
    const [, targets, needs = '', inline] = /^([^\s:=#][^:=#]*)::?(?![:=])([^;]*)(?:;(.*))?/.exec(line) ?? [];
    if (targets === undefined) continue;
    current = { line: index + 1, needs: needs.split(/\s+/), commands: inline ? [inline] : [] };
    for (const target of targets.trim().split(/\s+/)) {
      if (!rules.get(target)?.push(current)) rules.set(target, [current]);
    }
  }
  return rules;
}
