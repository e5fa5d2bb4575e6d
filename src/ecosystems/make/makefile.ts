import { posix } from 'node:path';
import { decodeText } from '../../files/text.ts';
import type { Tree } from '../../files/tree.ts';
import type { Recipe } from '../command-rules.ts';

/** In the order in which GNU Make looks for them. */
export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
export const MAX_INCLUDES = 50;
const MAX_BYTES = 500_000;

export interface Makefiles {
  files: string[];
  /** Of all the files. */
  text: string;
  rules: Map<string, MakeRule[]>;
  defaultGoal: string | undefined;
}

interface MakeRule {
  file: string;
  line: number;
  needs: string[];
  commands: string[];
}

/** Make's variables stay as written. An included file's rules stand where it is included, which decides the default goal. */
export function readMakefiles(
  tree: Tree,
  first: string,
  directory: string,
  onTooMany?: (file: string) => void,
): Makefiles {
  const texts = new Map<string, string>();
  const rules = new Map<string, MakeRule[]>();
  let chosenGoal: string | undefined;
  const read = (file: string): void => {
    const bytes = texts.has(file) ? undefined : tree.readBytes(file, texts.size > MAX_INCLUDES ? 0 : MAX_BYTES);
    if (bytes === undefined) return;
    if (texts.size > MAX_INCLUDES) return onTooMany?.(file);
    const text = decodeText(bytes);
    texts.set(file, text);
    let current: MakeRule | undefined;
    const lines = text.split(/\r?\n/);
    for (const [index, line] of lines.entries()) {
      if (line.startsWith('\t')) current?.commands.push(asShell(line, lines[index - 1]?.endsWith('\\')));
      for (const name of /^[-s]?include\s+([^#]*)/.exec(line)?.[1]?.match(/\S+/g) ?? []) {
        // A .env that env-save writes differs from run to run, and holds no rule.
        if (!posix.basename(name).startsWith('.env')) read(posix.join(directory, name));
      }
      chosenGoal = /^\.DEFAULT_GOAL\s*[:?]?=\s*([\w./-]+)/.exec(line)?.[1] ?? chosenGoal;
      const [, targets, needs = '', inline] = /^([^\s:=#][^:=#]*)::?(?![:=])([^;]*)(?:;(.*))?/.exec(line) ?? [];
      if (targets === undefined) continue;
      current = { file, line: index + 1, needs: needs.split(/\s+/), commands: inline ? [asShell(inline)] : [] };
      for (const target of targets.trim().split(/\s+/)) {
        if (!rules.get(target)?.push(current)) rules.set(target, [current]);
      }
    }
  };
  read(first);
  const defaultGoal = chosenGoal ?? [...rules.keys()].find((name) => !/^\.|%/.test(name));
  return { files: [...texts.keys()], text: [...texts.values()].join('\n'), rules, defaultGoal };
}

/** The recipes of the goals and their prerequisites. It passes over the rules in `taken`, and adds to them. */
export function recipesFor({ rules }: Makefiles, goals: string[], taken = new Set<unknown>()): Recipe[] {
  const recipes: Recipe[] = [];
  const targets = new Set(goals);
  for (const target of targets) {
    if (taken.has(target)) continue;
    taken.add(target);
    for (const rule of rules.get(target) ?? []) {
      if (taken.has(rule)) continue;
      taken.add(rule);
      const { needs, commands, file, line } = rule;
      for (const need of needs) targets.add(need);
      if (commands.length > 0) recipes.push({ target, file, line, text: commands.join('\n') });
    }
  }
  return recipes;
}

function asShell(recipe: string, isContinued = false): string {
  const [prefix = ''] = (isContinued ? /^\s*/ : /^[\s@+-]*/).exec(recipe) ?? [];
  const ignored = prefix.includes('-') && !recipe.endsWith('\\') ? ' || true' : '';
  return (
    recipe
      .slice(prefix.length)
      .replaceAll(/\$[({]MAKE[)}]/g, 'make')
      .replaceAll('$$', '$') + ignored
  );
}
